//! The solver that reasons as a person does. It never guesses and never sees the solution.

#[cfg(test)]
mod conformance;
mod found;
mod hint;
mod rating;
mod step;
mod table;
mod techniques;
mod tools;
mod wording;

pub use hint::Hint;
pub(crate) use hint::find_hint;
pub use rating::Rating;
pub(crate) use rating::rate;
pub use step::{Link, Step};
pub use table::Technique;

use crate::{Grid, Level, board::Candidates};

/// Yields the easiest step of a toolkit, again and again, until none applies.
pub(crate) struct Solver {
    position: Candidates,
    /// The hardest technique allowed.
    toolkit: Technique,
    hardest: Option<Technique>,
}

impl Solver {
    /// `None` if the grid's digits clash.
    pub fn new(grid: &Grid, toolkit: Technique) -> Option<Self> {
        Some(Self { position: Candidates::new(grid)?, toolkit, hardest: None })
    }

    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// The hardest technique that the solve took, if it has reached the solution.
    pub fn hardest(&self) -> Option<Technique> {
        self.position.is_full().then(|| self.hardest.unwrap_or(Technique::LastCell))
    }

    /// Like `next`, but where logic is stuck, takes one digit from the solution.
    pub fn next_or_trial(&mut self, solution: &Grid) -> Option<Step> {
        self.next()
            .or_else(|| Step::trial(&self.position, solution).inspect(|step| self.take(step)))
    }

    fn take(&mut self, step: &Step) {
        step.apply_to(&mut self.position);
        self.hardest = self.hardest.max(Some(step.technique()));
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.is_full() {
            return None;
        }
        table::easiest_step(&self.position, self.toolkit).inspect(|step| self.take(step))
    }
}

/// How many links a hasty solve takes, which uses any chain rather than the easiest step. If it gets
/// to the solution at all, the puzzle is at most master, and that is far sooner known than its level.
pub(crate) fn chain_effort(clues: &Grid) -> Option<usize> {
    let (mut solver, mut links) = (Solver::new(clues, Technique::NakedPair)?, 0);
    loop {
        solver.by_ref().for_each(drop);
        let any = |technique: Technique| {
            found::smallest(technique.finder(), &solver.position, usize::MAX)
        };
        let chains = [
            Technique::InferenceChain,
            Technique::InferenceLoop,
            Technique::GroupedChain,
            Technique::AlsXz,
            Technique::AlsXyWing,
        ];
        match chains.into_iter().filter(|_| !solver.position.is_full()).find_map(any) {
            Some(chain) => {
                links += chain.size();
                chain.apply_to(&mut solver.position);
            }
            None => return solver.position.is_full().then_some(links),
        }
    }
}

/// The hardest technique on the way to the solution, if logic gets there.
pub(crate) fn hardest_of(clues: &Grid) -> Option<Technique> {
    let mut solver = Solver::new(clues, Level::HARDEST.toolkit())?;
    solver.by_ref().for_each(drop);
    solver.hardest()
}
