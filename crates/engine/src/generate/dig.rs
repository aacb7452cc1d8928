//! Taking clues out of one full grid, and putting back those that the puzzle cannot lose.

use super::{Goal, PROMISING_EFFORT};
use crate::{
    CellSet, DigitSet, Grid, Level, Puzzle, Size, Technique, logic::Solver, search::Search,
};

/// A search that takes more slices than this gives up, and the clues stay.
const MOST_SEARCH_SLICES: u32 = 300;

/// The effort of a puzzle that chains alone do not solve.
const BEYOND_HASTE: usize = 200;

pub(super) struct Dig {
    /// How near the clues have come to a rare goal.
    effort: usize,
    goal: Goal,
    solution: Grid,
    clues: Grid,
    /// Groups of cells that leave together, in the order to try them.
    holes: Vec<CellSet>,
    tried: usize,
    /// Where in the holes the second pass begins.
    second_pass: usize,
    /// The work on the hole in hand.
    trial: Option<Trial>,
}

enum Trial {
    /// Searching for a second solution that differs in the hole's `nth` cell. Any must differ in one.
    Doubting {
        nth: usize,
        search: Option<Box<Search>>,
        slices: u32,
    },
    /// Ruling out, in haste, that the puzzle is extreme. Counts the effort that it takes.
    Screening(Box<Solver>, usize),
    Grading(Box<Solver>),
}

enum Verdict {
    Restore,
    Dug,
    /// Dug, and the puzzle is now the one that was asked for.
    OnTarget,
}

/// How a dig ended.
pub(super) enum End {
    Hit(Box<Puzzle>),
    Miss,
    /// A miss that may have a hit close by.
    Near(Box<NearMiss>),
}

pub(super) struct NearMiss {
    pub clues: Grid,
    pub effort: usize,
}

impl Dig {
    pub fn new(clues: Grid, solution: Grid, holes: Vec<CellSet>, goal: Goal) -> Self {
        // What is rare on a 9×9 is rarer still if easy techniques chose the first holes.
        let is_rare = goal == Goal::Level(Level::Extreme)
            || matches!(goal, Goal::Technique(technique) if technique > Technique::NakedPair);
        let digs_blind = solution.size() == Size::Nine && is_rare;
        let second_pass = if digs_blind { 0 } else { holes.len() };
        Self { effort: 0, goal, clues, solution, second_pass, holes, tried: 0, trial: None }
    }

    /// Works on the next hole, and returns the end once it has come.
    ///
    /// The first pass digs as far as singles and subsets can follow. For a harder goal, a second
    /// pass goes on from there, where each further hole needs more, and stops once the goal is met.
    pub fn advance(&mut self) -> Option<End> {
        let Some(&hole) = self.holes.get(self.tried) else { return Some(self.judge()) };
        hole.iter().for_each(|cell| self.clues.set(cell, None));
        let verdict = match self.goal.toolkit() {
            Some(toolkit) if self.tried < self.second_pass => self.try_by_logic(toolkit, hole),
            _ => self.try_by_search(hole)?,
        };
        self.trial = None;
        match verdict {
            Verdict::OnTarget => return Some(End::Hit(self.puzzle().into())),
            Verdict::Dug => {}
            Verdict::Restore => {
                hole.iter().for_each(|cell| self.clues.set(cell, self.solution[cell]));
                if self.tried < self.second_pass && self.needs_second_pass() {
                    self.holes.push(hole);
                }
            }
        }
        self.tried += 1;
        None
    }

    fn needs_second_pass(&self) -> bool {
        self.goal.toolkit() > Some(Level::Hard.toolkit())
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.clues.clone(), self.solution.clone())
    }

    fn judge(&self) -> End {
        if self.second_pass == 0 {
            return End::Near(NearMiss { clues: self.clues.clone(), effort: self.effort }.into());
        }
        let puzzle = self.puzzle();
        let clues = self.clues.filled().count();
        let is_hit = !self.needs_second_pass()
            && match self.goal {
                Goal::Minimal => true,
                Goal::Level(level) => {
                    level.clues(self.clues.size()).contains(&clues) && puzzle.level() == Some(level)
                }
                Goal::Technique(technique) => puzzle.hardest_technique() == technique,
            };
        if is_hit { End::Hit(puzzle.into()) } else { End::Miss }
    }

    /// The toolkit solved the puzzle before this hole, so it still does if it can refill the hole.
    /// Nothing up to subsets assumes uniqueness, so that proves the solution unique with no search.
    fn try_by_logic(&self, toolkit: Technique, hole: CellSet) -> Verdict {
        let size = self.clues.size();
        let toolkit = match self.goal {
            Goal::Level(level) if self.clues.filled().count() < *level.clues(size).start() => {
                return Verdict::Restore;
            }
            // A 4×4's level is its number of clues, whichever singles solve it.
            Goal::Level(_) if size == Size::Four => Technique::NakedSingle,
            _ => toolkit.min(Level::Hard.toolkit()),
        };
        let refills = Solver::new(&self.clues, toolkit).is_some_and(|mut solver| {
            hole.iter().all(|cell| {
                while solver.grid()[cell].is_none() && solver.next().is_some() {}
                solver.grid()[cell].is_some()
            })
        });
        if refills { Verdict::Dug } else { Verdict::Restore }
    }

    /// Proves uniqueness, then grades a step at a time. `None` while there is more to do.
    fn try_by_search(&mut self, hole: CellSet) -> Option<Verdict> {
        match self.trial.get_or_insert(Trial::Doubting { nth: 0, search: None, slices: 0 }) {
            Trial::Doubting { nth, search, slices } => {
                let Some((cell, digit)) =
                    hole.iter().nth(*nth).and_then(|cell| Some((cell, self.solution[cell]?)))
                else {
                    let Some(toolkit) = self.goal.toolkit() else { return Some(Verdict::Dug) };
                    // A puzzle with this many clues is hardly ever the rare one, and grading takes time.
                    let is_crowded = self.clues.filled().count() * 5 > self.clues.size().area() * 2;
                    if self.second_pass == 0 && is_crowded {
                        return Some(Verdict::Dug);
                    }
                    let solver = Solver::new(&self.clues, toolkit)?.into();
                    self.trial = Some(if toolkit.level() == Some(Level::Extreme) {
                        Trial::Screening(solver, 0)
                    } else {
                        Trial::Grading(solver)
                    });
                    return None;
                };
                let shape = self.clues.shape();
                let around = || {
                    shape
                        .peers(cell)
                        .iter()
                        .filter_map(|peer| self.clues[peer])
                        .collect::<DigitSet>()
                };
                // Early holes are naked singles, which need no search.
                if search.is_none() && (shape.digits() - around()).len() == 1 {
                    *nth += 1;
                    return None;
                }
                let running =
                    search.get_or_insert_with(|| Search::avoiding(&self.clues, cell, digit).into());
                *slices += 1;
                if *slices > MOST_SEARCH_SLICES && self.goal != Goal::Minimal
                    || running.advance()?.count > 0
                {
                    return Some(Verdict::Restore);
                }
                (*nth, *search) = (*nth + 1, None);
                None
            }
            Trial::Screening(solver, effort) => {
                match solver.hasty_step() {
                    Some(size) => *effort += size,
                    None if solver.hardest().is_some() => {
                        self.effort = *effort;
                        return Some(Verdict::Dug);
                    }
                    None => {
                        self.trial = Some(Trial::Grading(
                            Solver::new(&self.clues, self.goal.toolkit()?)?.into(),
                        ))
                    }
                }
                None
            }
            Trial::Grading(solver) => solver.next().is_none().then(|| match solver.hardest() {
                None => Verdict::Restore,
                Some(hardest) if self.goal.is_met_by(hardest) => Verdict::OnTarget,
                Some(hardest) => {
                    // A harder puzzle is a nearer one.
                    let is_screened = self.goal.toolkit() > Some(Level::Master.toolkit());
                    if hardest > Technique::Claiming {
                        self.effort = hardest as usize
                            + if is_screened { BEYOND_HASTE } else { PROMISING_EFFORT };
                    }
                    Verdict::Dug
                }
            }),
        }
    }
}
