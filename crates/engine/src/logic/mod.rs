//! The solver that reasons as a person does. It never guesses and never sees the solution.

#[cfg(test)]
mod conformance;
mod found;
mod hint;
mod rating;
#[cfg(test)]
mod soundness;
mod step;
mod table;
mod techniques;
mod tools;
mod wording;

pub use hint::Hint;
pub(crate) use hint::HintSearch;
pub use rating::Rating;
pub(crate) use rating::rate;
pub use step::{Link, Step};
pub use table::Technique;

use crate::{Grid, Level, board::Candidates};

/// Yields the easiest step of a toolkit, again and again, until none applies.
#[derive(Clone)]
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

    /// Takes singles and pairs, then the first pattern of any of the techniques rather than the easiest
    /// step, and returns its size. Whether they solve a puzzle is far sooner known than its level.
    pub fn hasty_step(&mut self, techniques: &[Technique]) -> Option<usize> {
        self.toolkit = Technique::NakedPair;
        self.by_ref().for_each(drop);
        if self.position.is_full() {
            return None;
        }
        let pattern = techniques.iter().find_map(|technique| {
            found::smallest(technique.finder(), &self.position, usize::MAX)
        })?;
        pattern.apply_to(&mut self.position);
        Some(pattern.size())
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

/// The hardest technique on the way to the solution, if logic gets there.
pub(crate) fn hardest_of(clues: &Grid) -> Option<Technique> {
    let mut solver = Solver::new(clues, Level::HARDEST.toolkit())?;
    solver.by_ref().for_each(drop);
    solver.hardest()
}
