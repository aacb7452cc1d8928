//! Solves a puzzle one explained step at a time.

use super::BulkSolver;
use crate::{
    Grid,
    candidates::Candidates,
    logic::{Step, Technique},
};

/// Yields the toolkit's easiest step, again and again, until none applies.
pub(crate) struct StepSolver {
    solver: BulkSolver,
    toolkit: Technique,
    has_one_solution: bool,
}

impl StepSolver {
    pub fn new(position: Candidates, toolkit: Technique) -> Self {
        Self { solver: BulkSolver::at(position), toolkit, has_one_solution: true }
    }

    /// Leaves out the techniques that assume one solution.
    pub fn with_several_solutions(self) -> Self {
        Self { has_one_solution: false, ..self }
    }

    pub fn position(&self) -> &Candidates {
        self.solver.position()
    }

    /// Like `next`, but takes one digit from the solution if no technique applies.
    pub fn next_or_trial(&mut self, solution: &Grid) -> Option<Step> {
        self.next().or_else(|| {
            Step::trial(self.solver.position(), solution)
                .inspect(|step| step.apply_to(&mut self.solver.position))
        })
    }
}

impl Iterator for StepSolver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let is_left_out = |it: Technique| !self.has_one_solution && it.assumes_one_solution();
        let (technique, deduction) = self.solver.easiest_deduction(is_left_out, self.toolkit)?;
        let step = Step::new(technique, self.solver.position(), deduction);
        step.apply_to(&mut self.solver.position);
        Some(step)
    }
}
