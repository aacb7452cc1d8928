//! The solver that reasons as a person does. It never guesses and never sees the solution.

mod hidden_single;
mod hidden_subset;
mod last_cell;
mod locked_candidates;
mod naked_single;
mod naked_subset;
mod step;
mod subsets;
mod technique;

pub use step::Step;
pub use technique::Technique;

use crate::{Grid, Level, board::Candidates};

/// Yields the easiest step of a toolkit, again and again, until none applies.
pub(crate) struct Solver {
    position: Candidates,
    toolkit: Level,
}

impl Solver {
    /// `None` if the grid's digits clash.
    pub fn new(grid: &Grid, toolkit: Level) -> Option<Self> {
        Some(Self { position: Candidates::new(grid)?, toolkit })
    }

    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }
}

impl Iterator for Solver {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.is_full() {
            return None;
        }
        let step = technique::easiest_step(&self.position, self.toolkit)?;
        for (cell, digit) in step.placements() {
            self.position.place(cell, digit, &mut |_| ());
        }
        for (cell, digit) in step.eliminations() {
            self.position.eliminate(cell, digit, &mut |_| ());
        }
        Some(step)
    }
}

/// The level of the hardest step on the way to the solution, if logic gets there.
pub(crate) fn level_of(clues: &Grid) -> Option<Level> {
    let mut solver = Solver::new(clues, Level::HARDEST)?;
    let hardest = solver.by_ref().map(|step| step.technique().level()).max();
    solver.position.is_full().then_some(hardest.unwrap_or(Level::Easy))
}
