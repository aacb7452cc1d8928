//! Choosing the step to show a player who is stuck.

use std::cell::OnceCell;

use super::{Evidence, Grounds, Hint};
use crate::{
    Cell, CellSet, Digit, Grid, Known, Level, Puzzle, Step, Technique,
    board::HouseKind,
    candidates::Candidates,
    logic::{
        found::{self, ENOUGH, GO_ON},
        order::{self, Levels},
        table,
    },
};

/// How many patterns of one technique are compared above the hard level. Up to it, all are.
const MOST_PATTERNS: usize = 24;
/// How far ahead to look for the placement that an elimination leads to.
const LOOK_AHEAD: usize = 8;

/// A resumable search for a hint. Each call tries one level, or from master on one technique. In a
/// variant, the first call looks for the way to the next digit.
pub(crate) struct HintSearch {
    puzzle: Puzzle,
    /// With the placed digits alone, and without what the player has ruled out.
    positions: Option<[Candidates; 2]>,
    ruled_out: Vec<(Cell, Digit)>,
    /// The cells whose notes show what is ruled out.
    noted: CellSet,
    levels: OnceCell<Levels>,
    seeks_digit: bool,
    /// The techniques that have yet to be tried.
    untried: &'static [Technique],
}

impl HintSearch {
    pub fn new(puzzle: &Puzzle, board: &Grid, claimed: &[(Cell, Digit)], noted: CellSet) -> Self {
        let mut ruled_out = Vec::new();
        let positions = Candidates::with_rules(puzzle.rules(), &puzzle.right_digits(board))
            .map(|position| position.with_clues(puzzle.clues()))
            .filter(|position| !position.is_full())
            .map(|bare| {
                let mut position = bare.clone();
                for &(cell, digit) in claimed {
                    if position.digits(cell).contains(digit)
                        && puzzle.solution()[cell] != Some(digit)
                    {
                        position.eliminate(cell, digit, &mut |_| ());
                        ruled_out.push((cell, digit));
                    }
                }
                [bare, position]
            });
        let untried = match puzzle.known() {
            Known::Rules => Technique::for_hints(puzzle.rules()),
            Known::Solution => puzzle.hardest_level().toolkit().and_easier(puzzle.rules()),
            Known::Nothing => &[],
        };
        let (seeks_digit, levels) = (!puzzle.rules().is_classic(), OnceCell::new());
        Self { puzzle: puzzle.clone(), positions, ruled_out, noted, levels, seeks_digit, untried }
    }

    /// Returns `None` while the search goes on, and `Some(None)` if there is no hint.
    pub fn advance(&mut self) -> Option<Option<Hint>> {
        let (Some([bare, position]), Some(next)) = (&self.positions, self.untried.first()) else {
            return Some(None);
        };
        let step = match next.level() {
            _ if std::mem::take(&mut self.seeks_digit) => self.towards_digit(position)?,
            None => Step::trial(position, self.puzzle.solution())?,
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
        let mut hint = Hint::new(step, position);
        hint.grounds = Grounds::find(&hint, bare, (&self.ruled_out, self.noted), || self.levels());
        if !self.puzzle.rules().is_classic() {
            if !hint.step.deduction.eliminations.is_empty() {
                hint.keep_to_grounds(bare, &self.ruled_out);
                hint.step.place_settled();
            }
            let mut after = position.clone();
            match hint.step.deduction.placement {
                // A player writes the digit, and notes nothing else.
                Some((cell, digit)) => after.place(cell, digit, &mut |_| ()),
                None => hint.step.apply_to(&mut after),
            }
            let next = self.towards_digit(&after).or_else(|| best_up_to(&after, Level::Hard));
            hint.next = next.filter(|it| it.technique().level() <= Some(Level::Hard)).map(Box::new);
        }
        Some(Some(hint))
    }

    fn levels(&self) -> Levels {
        *self.levels.get_or_init(|| self.puzzle.levels_to_explain())
    }

    /// In a variant: the plainest easy digit, or else the first step on the way to the next one.
    fn towards_digit(&self, position: &Candidates) -> Option<Step> {
        let easy = Level::Easy.toolkit().and_easier(position.rules());
        let steps = steps_of(position, easy, Level::Easy).into_iter();
        let digits = steps.filter(|step| step.deduction.placement.is_some());
        digits
            .min_by_key(|step| effort(step, position.grid()))
            .or_else(|| order::to_next_digit(position, self.levels())?.into_iter().next())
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
