//! Choosing the step to show a player who is stuck.

use super::{Evidence, Hint};
use crate::{
    Cell, Digit, Grid, Known, Level, Puzzle, Step, Technique,
    board::HouseKind,
    candidates::Candidates,
    logic::{
        found::{self, ENOUGH, GO_ON},
        table,
    },
};

/// How many patterns of one technique are compared above the hard level. Up to it, all are.
const MOST_PATTERNS: usize = 24;
/// How far ahead to look for the placement that an elimination leads to.
const LOOK_AHEAD: usize = 8;

/// A resumable search for a hint. Each call tries one level, or from master on one technique.
pub(crate) struct HintSearch {
    solution: Grid,
    position: Option<Candidates>,
    /// The techniques that have yet to be tried.
    untried: &'static [Technique],
}

impl HintSearch {
    pub fn new(puzzle: &Puzzle, board: &Grid, ruled_out: &[(Cell, Digit)]) -> Self {
        let solution = puzzle.solution().clone();

        let position = Candidates::with_rules(puzzle.rules(), &puzzle.right_digits(board))
            .map(|position| position.with_clues(puzzle.clues()))
            .filter(|position| !position.is_full())
            .map(|mut position| {
                for &(cell, digit) in ruled_out {
                    if position.digits(cell).contains(digit) && solution[cell] != Some(digit) {
                        position.eliminate(cell, digit, &mut |_| ());
                    }
                }
                position
            });
        let untried = match puzzle.known() {
            Known::Rules => Technique::for_hints(puzzle.rules()),
            Known::Solution => puzzle.hardest_level().toolkit().and_easier(puzzle.rules()),
            Known::Nothing => &[],
        };
        Self { solution, position, untried }
    }

    /// Returns `None` while the search goes on, and `Some(None)` if there is no hint.
    pub fn advance(&mut self) -> Option<Option<Hint>> {
        let (Some(position), Some(next)) = (&self.position, self.untried.first()) else {
            return Some(None);
        };
        let step = match next.level() {
            None => Step::trial(position, &self.solution)?,
            Some(level) if level >= Level::Master => {
                self.untried.split_off_first()?.best_step(position)?
            }
            Some(level) => {
                let techniques = self.untried.split_off(
                    ..self.untried.partition_point(|t| t.level().is_some_and(|l| l <= level)),
                )?;
                most_useful(position, techniques, level)?
            }
        };
        Some(Some(Hint::new(step, position)))
    }
}

/// The step that a search would choose, if it is of this level or a lower one.
pub(super) fn best_up_to(position: &Candidates, hardest: Level) -> Option<Step> {
    hardest
        .toolkit()
        .and_easier(position.rules())
        .chunk_by(|first, second| first.level() == second.level())
        .find_map(|techniques| most_useful(position, techniques, techniques[0].level()?))
}

/// Prefers a step that places a digit or uncovers a single, then one that the next single needs,
/// and among equals the one that is easiest to see.
fn most_useful(position: &Candidates, techniques: &[Technique], level: Level) -> Option<Step> {
    let mut steps = steps_of(position, techniques, level);
    steps.sort_by_cached_key(|step| effort(step, position.grid()));
    let immediate = steps
        .iter()
        .position(|step| step.deduction.placement.is_some() || has_single_after(position, [step]));
    let chosen = immediate.or_else(|| {
        let needed = needed_for_next_single(position, steps.first()?, level)?;
        steps.iter().position(|step| step.eliminations().any(|removed| needed.contains(&removed)))
    });
    (!steps.is_empty()).then(|| steps.swap_remove(chosen.unwrap_or(0)))
}

/// Sorts the steps of a level by how hard they are to see and to check.
fn effort(step: &Step, board: &Grid) -> impl Ord + use<> {
    let Evidence { blockers, earlier } = Evidence::of(step, board);
    let is_in_line =
        step.houses().next().map(|house| board.size().shape().kind(house) != HouseKind::Box);
    let mut houses_to_scan: Vec<_> = blockers.iter().map(|&(_, house)| house).collect();
    houses_to_scan.dedup();
    let pattern = (
        step.deduction.placement.is_none(),
        super::variant::needs_hidden_window(step, board),
        step.cells().len(),
    );
    // Above the hard level there is no evidence to compare, and the table's order stands.
    let detail = (step.technique().level() <= Some(Level::Hard)).then_some((
        !earlier.is_empty(),
        step.technique(),
        is_in_line,
        houses_to_scan.len(),
    ));
    (pattern, detail)
}

fn steps_of(position: &Candidates, techniques: &[Technique], level: Level) -> Vec<Step> {
    let mut steps = Vec::new();
    for &technique in techniques {
        let most = if level <= Level::Hard { usize::MAX } else { steps.len() + MOST_PATTERNS };
        found::each(technique.finder(), position, |deduction, _| {
            steps.push(Step::new(technique, position, deduction));
            if steps.len() < most { GO_ON } else { ENOUGH }
        });
        // A small step that leads to a digit is good enough: later techniques are harder to see.
        if steps.iter().any(|step| {
            step.cells().len() <= 4
                && (step.deduction.placement.is_some() || has_single_after(position, [step]))
        }) {
            break;
        }
    }
    steps
}

fn has_single_after<'a>(position: &Candidates, steps: impl IntoIterator<Item = &'a Step>) -> bool {
    let mut has_single = false;
    let mut after = position.clone();
    for (cell, digit) in steps.into_iter().flat_map(Step::eliminations) {
        after.eliminate(cell, digit, &mut |choice| has_single |= !position.is_made(choice));
    }
    has_single
}

/// Solves on to the next single, and returns the eliminations that this single depends on.
fn needed_for_next_single(
    position: &Candidates,
    first: &Step,
    level: Level,
) -> Option<Vec<(Cell, Digit)>> {
    let (mut ahead, mut path) = (position.clone(), vec![first.clone()]);
    while !has_single_after(position, &path) {
        (path.len() < LOOK_AHEAD).then_some(())?;
        path.last()?.apply_to(&mut ahead);
        path.push(
            table::easiest_step(&ahead, level.toolkit())
                .filter(|step| step.deduction.placement.is_none())?,
        );
    }
    // The last step is needed, and so is any that cleared the cells or houses of a needed one.
    let mut needed = vec![path.pop()?];
    for step in path.into_iter().rev() {
        let prepares = |later: &Step| {
            step.eliminations().any(|(cell, digit)| {
                let in_house =
                    later.houses().any(|house| position.shape().members(house).contains(cell));
                later.cells().contains(cell)
                    || in_house && later.digits().contains(digit)
                    || later.eliminations().any(|(other, _)| other == cell)
            })
        };
        if needed.iter().any(prepares) {
            needed.push(step);
        }
    }
    Some(needed.iter().flat_map(Step::eliminations).collect())
}
