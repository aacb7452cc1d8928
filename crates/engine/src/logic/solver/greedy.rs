//! A quick check of whether a few hard techniques solve a puzzle.

use super::{BulkSolver, Grader};
use crate::{DigitSet, Grid, logic::Technique};

/// The techniques up to this one are cheap enough to apply before every hard pattern.
const CHEAP_TOOLKIT: Technique = Technique::NakedPair;

/// Takes the first pattern that it finds rather than the easiest or smallest. That is far faster than
/// grading, but does not give the puzzle's level.
pub(crate) struct GreedySolver {
    solver: BulkSolver,
    techniques: &'static [Technique],
}

impl GreedySolver {
    /// `None` if the grid's digits clash.
    pub fn new(grid: &Grid, techniques: &'static [Technique]) -> Option<Self> {
        Some(Self { solver: BulkSolver::new(grid)?, techniques })
    }

    /// Continues from the position that the grader has reached.
    pub fn after(grader: &Grader, techniques: &'static [Technique]) -> Self {
        Self { solver: grader.solver.clone(), techniques }
    }

    /// Applies the cheap techniques, then one hard pattern. Returns that pattern's size, or `None` if
    /// the grid is full or the techniques are stuck.
    pub fn advance(&mut self) -> Option<usize> {
        self.solver.solve_with(CHEAP_TOOLKIT);
        if self.is_solved() {
            return None;
        }
        let pattern = self.techniques.iter().find_map(|&it| self.solver.first_pattern(it))?;
        pattern.apply_to(&mut self.solver.position);
        Some(pattern.size())
    }

    /// Applies the cheap techniques, and returns each cell's digit or candidates. Puzzles that agree in
    /// these are solved alike from here on.
    pub fn first_hard_position(&mut self) -> Vec<DigitSet> {
        self.solver.solve_with(CHEAP_TOOLKIT);
        let position = &self.solver.position;
        position.shape().cells().map(|cell| position.options(cell)).collect()
    }

    pub fn is_solved(&self) -> bool {
        self.solver.position.is_full()
    }
}
