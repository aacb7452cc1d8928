//! Solves a puzzle one explained step at a time.

use crate::{
    Grid,
    candidates::Candidates,
    logic::{Step, Technique},
};

/// Yields the toolkit's easiest step, again and again, until none applies.
pub(crate) struct StepSolver {
    position: Candidates,
    toolkit: Technique,
    has_one_solution: bool,
}

impl StepSolver {
    pub fn new(position: Candidates, toolkit: Technique) -> Self {
        Self { position, toolkit, has_one_solution: true }
    }

    /// Leaves out the techniques that assume one solution.
    pub fn with_several_solutions(self) -> Self {
        Self { has_one_solution: false, ..self }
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
        let techniques = self.toolkit.and_easier(self.position.rules()).iter();
        let mut techniques =
            techniques.filter(|it| self.has_one_solution || !it.assumes_one_solution());
        let step = techniques.find_map(|technique| technique.best_step(&self.position))?;
        step.apply_to(&mut self.position);
        Some(step)
    }
}
