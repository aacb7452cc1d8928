//! Finds the hardest technique that a puzzle needs.

use super::{BulkSolver, bulk::apply_effects, sweep};
use crate::{Grid, Rules, candidates::Candidates, logic::Technique};

/// Takes the same path as a [`StepSolver`](super::StepSolver), but applies in bulk the simple steps
/// that are too easy to raise the grade.
pub(crate) struct Grader {
    pub(super) solver: BulkSolver,
    toolkit: Technique,
    hardest_so_far: Technique,
}

impl Grader {
    /// `None` if the grid's digits clash.
    pub fn new(grid: &Grid, toolkit: Technique) -> Option<Self> {
        Self::with_rules(Rules::classic(grid.size()), grid, toolkit)
    }

    pub fn with_rules(rules: &Rules, grid: &Grid, toolkit: Technique) -> Option<Self> {
        Some(Self {
            solver: BulkSolver::with_rules(rules, grid)?,
            toolkit,
            hardest_so_far: Technique::LastCell,
        })
    }

    pub fn position(&self) -> &Candidates {
        self.solver.position()
    }

    /// Applies the simple steps that cannot raise the grade, then one more step. Returns that step's
    /// technique, or `None` if the grid is full or the toolkit is stuck.
    pub fn advance(&mut self) -> Option<Technique> {
        let technique = self.solver.advance(self.hardest_so_far, self.toolkit)?;
        self.hardest_so_far = self.hardest_so_far.max(technique);
        Some(technique)
    }

    /// Applies every single, and any other simple step that cannot raise the grade. From here on the
    /// grade is at least a naked single.
    pub fn apply_singles(&mut self) {
        self.hardest_so_far = self.hardest_so_far.max(Technique::NakedSingle);
        _ = self.solver.apply_simple_steps(self.hardest_so_far);
    }

    /// Advances to the end, and returns [`Self::hardest`]. Each time that a classic puzzle needs a harder
    /// chain, it looks ahead by sweeps, and stops if the techniques so far solve the rest.
    pub fn finish(&mut self) -> Option<Technique> {
        let (mut ahead, mut looked_with) = (None, Technique::XChain);
        while self.advance().is_some() {
            let position = self.position();
            if self.hardest_so_far > looked_with && position.rules().is_classic() {
                looked_with = self.hardest_so_far;
                let ahead: &mut Candidates = ahead.get_or_insert_with(|| position.clone());
                for cell in position.shape().cells() {
                    let lost = ahead.digits(cell) - position.options(cell);
                    apply_effects(ahead, lost.iter().map(|digit| ((cell, digit), false)));
                }
                if sweep::finishes(ahead, looked_with) {
                    return Some(looked_with);
                }
            }
        }
        self.hardest()
    }

    /// The hardest technique that was needed, or `None` if the grid is not solved.
    pub fn hardest(&self) -> Option<Technique> {
        self.position().is_full().then_some(self.hardest_so_far)
    }
}
