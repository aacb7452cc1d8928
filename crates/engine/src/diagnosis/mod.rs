//! Why a grid that someone has typed is not a puzzle, and what would mend it.

mod mend;
mod slips;
mod undecided;

use serde::{Deserialize, Serialize};

use crate::{
    CellSet, Grid, NotAPuzzle, Puzzle,
    search::{Search, Solutions},
};
pub use mend::Mend;
use slips::Slips;
use undecided::Undecided;

/// What a grid is, and if it is not a puzzle, where to look.
///
/// ```
/// use sparkdoku_engine::{Diagnosis, Grid};
///
/// let typed: Grid = "123....4........".parse()?;
/// let Diagnosis::NoSolution(mends) = typed.diagnose() else { unreachable!() };
/// assert!(mends[0].apply(&typed).count_solutions(1) > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It has exactly one solution.
    Unique(Box<Puzzle>),
    /// These cells differ between its solutions.
    Several(CellSet),
    /// The best mend for each given that could be the one slip, likeliest first. There are none if
    /// no one slip explains it.
    NoSolution(Vec<Mend>),
}

impl Grid {
    /// Finds out what is wrong with the grid, if anything is. A [`Job`](crate::job::Job) does so in
    /// slices.
    pub fn diagnose(&self) -> Diagnosis {
        let mut doctor = Doctor::new(self);
        loop {
            if let Some(diagnosis) = doctor.advance() {
                return diagnosis;
            }
        }
    }
}

/// A diagnosis being made.
pub(crate) struct Doctor {
    grid: Grid,
    stage: Stage,
}

#[expect(clippy::large_enum_variant, reason = "there is one for a whole diagnosis")]
enum Stage {
    Counting(Search),
    Several(Undecided),
    NoSolution(Slips),
}

impl Doctor {
    pub fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), stage: Stage::Counting(Search::new(grid, 2)) }
    }

    pub fn advance(&mut self) -> Option<Diagnosis> {
        match &mut self.stage {
            Stage::Several(undecided) => undecided.advance(&self.grid).map(Diagnosis::Several),
            Stage::NoSolution(slips) => slips.advance(&self.grid).map(Diagnosis::NoSolution),
            Stage::Counting(search) => {
                let solutions = search.advance()?.clone();
                self.stage = match (
                    Puzzle::from_search(self.grid.clone(), solutions.clone()),
                    solutions.first,
                ) {
                    (Ok(puzzle), _) => return Some(Diagnosis::Unique(puzzle.into())),
                    (Err(NotAPuzzle::MultipleSolutions), Some(one)) => {
                        Stage::Several(Undecided::new(&self.grid, one))
                    }
                    _ => Stage::NoSolution(Slips::new(&self.grid)),
                };
                None
            }
        }
    }
}

/// One of the many searches of a diagnosis. On a large board a few can take long, and are left
/// unanswered.
struct Probe {
    search: Search,
    slices_left: u32,
}

impl Probe {
    fn new(search: Search) -> Self {
        Self { search, slices_left: 100 }
    }

    /// Giving up counts as finding nothing.
    fn advance(&mut self) -> Option<Solutions> {
        self.slices_left -= 1;
        self.search.advance().cloned().or_else(|| (self.slices_left == 0).then(Solutions::default))
    }
}
