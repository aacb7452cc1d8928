//! Solves a puzzle one explained step at a time.

use crate::{
    Grid,
    candidates::Candidates,
    logic::{Step, Technique, table},
};

/// Yields the toolkit's easiest step, again and again, until none applies.
pub(crate) struct StepSolver {
    position: Candidates,
    toolkit: Technique,
}

impl StepSolver {
    pub fn new(position: Candidates, toolkit: Technique) -> Self {
        Self { position, toolkit }
    }

    pub fn position(&self) -> &Candidates {
        &self.position
    }

    /// Like `next`, but takes one digit from the solution if no technique applies.
    pub fn next_or_trial(&mut self, solution: &Grid) -> Option<Step> {
        self.next().or_else(|| {
            Step::trial(&self.position, solution).inspect(|step| step.apply_to(&mut self.position))
        })
    }
}

impl Iterator for StepSolver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.is_full() {
            return None;
        }
        let step = table::easiest_step(&self.position, self.toolkit)?;
        step.apply_to(&mut self.position);
        Some(step)
    }
}
