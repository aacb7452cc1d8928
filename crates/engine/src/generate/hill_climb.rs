//! Hill climbing towards a puzzle for a technique that digging seldom finds.
//!
//! A climb starts from random clues on which the technique has a pattern, and adds and removes a few
//! at a time. It first keeps the changes after which the pattern outlasts more of the easier
//! techniques, then those after which it solves more of the grid. The clues may have several
//! solutions until the end, which saves a search at every change.

use super::fill::fill;
use crate::{CellSet, Grid, Puzzle, Size, Technique, logic::BulkSolver, random::Random};

/// A climb that tries this many changes for each group with no progress is stuck, and starts again.
const STALLED_CHANGES_PER_GROUP: usize = 75;
/// More than one, so that a clue can move. Few, so that the pattern often survives the change.
const MAX_GROUPS_CHANGED: usize = 3;
/// A change may score this much below the best and still be kept, so the climb can leave a local peak.
const ALLOWED_SETBACK: isize = 3;
/// New clues come from one solution. Choosing another adds variety, but costs a search.
const CHANGES_PER_SOLUTION: u32 = 16;

// A climb starts with about as many clues as a hard puzzle has: this share of the groups, plus a
// random amount below the spread.
const START_PER_CENT_UP_TO_NINE: usize = 30;
const START_PER_CENT_ABOVE_NINE: usize = 38;
const START_PER_CENT_SPREAD: usize = 10;

/// How near some clues are to the goal. A better score sorts later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    NoPattern,
    /// The pattern is still there when the techniques up to this one are stuck.
    Outlasts(Technique),
    /// Nothing easier applies. Holds how many cells the technique then fills, minus how many stay blank.
    Needed(isize),
    Solves,
}

pub(super) struct HillClimb {
    technique: Technique,
    clues: Grid,
    solution: Grid,
    best: Score,
    changes: u32,
    changes_since_progress: usize,
}

impl HillClimb {
    pub fn new(size: Size, technique: Technique) -> Self {
        Self {
            technique,
            clues: Grid::empty(size),
            solution: Grid::empty(size),
            best: Score::NoPattern,
            changes: 0,
            changes_since_progress: 0,
        }
    }

    /// How many changes it has tried.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Tries one change, and returns the puzzle once there is one.
    pub fn advance(&mut self, groups: &[CellSet], random: &mut Random) -> Option<Puzzle> {
        if self.changes_since_progress > STALLED_CHANGES_PER_GROUP * groups.len() {
            (self.clues, self.best) = (Grid::empty(self.clues.size()), Score::NoPattern);
            self.changes_since_progress = 0;
        }
        if self.changes.is_multiple_of(CHANGES_PER_SOLUTION) {
            self.solution = fill(&self.clues, random)?;
        }
        self.changes += 1;
        self.changes_since_progress += 1;
        let clues = self.changed_clues(groups, random);
        match (score(&clues, self.technique), self.best) {
            // A technique that assumes uniqueness can fill a grid that has several solutions.
            (Score::Solves, _) => {
                return Puzzle::new(clues)
                    .ok()
                    .filter(|it| it.hardest_technique() == self.technique);
            }
            (Score::NoPattern, _) => {}
            (now, best) if now > best => {
                (self.clues, self.best, self.changes_since_progress) = (clues, now, 0);
            }
            (Score::Needed(now), Score::Needed(best)) if now >= best - ALLOWED_SETBACK => {
                self.clues = clues;
            }
            (now, best) if now == best => self.clues = clues,
            _ => {}
        }
        None
    }

    fn changed_clues(&self, groups: &[CellSet], random: &mut Random) -> Grid {
        let mut clues = self.clues.clone();
        let changed: Vec<CellSet> = if self.best == Score::NoPattern {
            let least = if clues.size() > Size::Nine {
                START_PER_CENT_ABOVE_NINE
            } else {
                START_PER_CENT_UP_TO_NINE
            };
            let per_cent = least + random.below(START_PER_CENT_SPREAD);
            groups.iter().copied().filter(|_| random.below(100) < per_cent).collect()
        } else {
            let count = 1 + random.below(MAX_GROUPS_CHANGED);
            (0..count).map(|_| groups[random.below(groups.len())]).collect()
        };
        for cell in changed.into_iter().flat_map(CellSet::iter) {
            clues.set(cell, self.solution[cell].filter(|_| clues[cell].is_none()));
        }
        clues
    }
}

fn score(clues: &Grid, technique: Technique) -> Score {
    let mut score = Score::NoPattern;
    let Some(mut solver) = BulkSolver::new(clues) else { return score };
    let easier = &Technique::GRADED[..technique.rank()];
    // Singles and locked candidates are applied together, so they count as one toolkit.
    let first = easier.len().saturating_sub(1).min(Technique::Claiming.rank());
    for &toolkit in &easier[first..] {
        let has_changed = solver.solve_with(toolkit) || score == Score::NoPattern;
        if solver.position().blanks() == 0 || has_changed && !solver.has_pattern(technique) {
            return score;
        }
        score = Score::Outlasts(toolkit);
    }
    let before = solver.position().blanks();
    solver.solve_with(technique);
    match solver.position().blanks() {
        0 => Score::Solves,
        left => Score::Needed((before - left) as isize - left as isize),
    }
}
