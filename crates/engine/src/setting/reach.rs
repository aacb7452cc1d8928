//! Follows a person's steps through a setup that may have several solutions.

use serde::{Deserialize, Serialize};

use super::sketch::{Sketch, Trial};
use crate::{Hint, Level, Step, candidates::Candidates, logic::StepSolver};

/// How far logic gets.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reach {
    /// How many steps it takes.
    pub steps: usize,
    /// How many digits they place.
    pub placed: usize,
    /// The first step with the hardest technique, and its index.
    pub hardest: Option<(usize, Step)>,
}

impl Reach {
    /// The summary of some [steps](crate::Setup::logical_steps).
    pub fn of(hints: &[Hint]) -> Self {
        let steps = || hints.iter().map(Hint::step);
        let hardest = steps().enumerate().rev().max_by_key(|(_, step)| step.technique());
        Self {
            steps: hints.len(),
            placed: steps().map(|step| step.placements().count()).sum(),
            hardest: hardest.map(|(at, step)| (at, step.clone())),
        }
    }

    /// The level of the hardest step.
    pub fn level(&self) -> Option<Level> {
        self.hardest.as_ref()?.1.technique().level()
    }
}

pub(super) struct Search {
    sketch: Sketch,
    /// The techniques need to know that there is a solution.
    trial: Trial,
    solver: Option<StepSolver>,
    hints: Vec<Hint>,
}

impl Search {
    pub fn new(sketch: Sketch) -> Self {
        Self { trial: Trial::new(&sketch, 2, u32::MAX), sketch, solver: None, hints: Vec::new() }
    }

    pub fn advance(&mut self) -> Option<Vec<Hint>> {
        let Some(solver) = &mut self.solver else {
            let count = self.trial.advance()?.map_or(0, |found| found.count);
            let position = Candidates::with_rules(&self.sketch.rules, &self.sketch.givens);
            self.solver = position.filter(|_| count > 0).map(|position| match count {
                1 => StepSolver::new(position, Level::HARDEST.toolkit()),
                _ => StepSolver::new(position, Level::Master.toolkit()).with_several_solutions(),
            });
            return self.solver.is_none().then(Vec::new);
        };
        let before = StepSolver::position(solver).clone();
        let Some(step) = solver.next() else { return Some(std::mem::take(&mut self.hints)) };
        self.hints.push(Hint::new(step, &before));
        None
    }
}
