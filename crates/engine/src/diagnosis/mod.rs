//! Why a grid that someone has typed is not a puzzle, and what would fix it.

mod fix;
mod typos;
mod undecided;

use serde::{Deserialize, Serialize};

use crate::{
    CellSet, Grid, NotAPuzzle, Puzzle,
    search::{Search, Solutions},
};
pub use fix::Fix;
use typos::TypoSearch;
use undecided::UndecidedSearch;

/// What a grid is, and if it is not a puzzle, where to look.
///
/// ```
/// use sparkdoku_engine::{classic, Diagnosis, Grid};
///
/// let typed: Grid = "123....4........".parse()?;
/// let Diagnosis::NoSolution(fixes) = Diagnosis::of(&typed) else { unreachable!() };
/// assert!(classic::count_solutions(&fixes[0].apply(&typed), 1) > 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Diagnosis {
    /// It has exactly one solution.
    Unique(Box<Puzzle>),
    /// These cells differ between its solutions.
    Several(CellSet),
    /// The fixes of each given that could be the only typo, likeliest first. A given has several if they
    /// lead to different solutions. It is empty if no single typo explains the grid.
    NoSolution(Vec<Fix>),
}

impl Diagnosis {
    /// Finds out what is wrong with classic clues, if anything is. A [`Job`](crate::job::Job) does so in
    /// slices.
    pub fn of(clues: &Grid) -> Self {
        let mut diagnoser = Diagnoser::new(clues);
        loop {
            if let Some(diagnosis) = diagnoser.advance() {
                return diagnosis;
            }
        }
    }
}

/// A diagnosis being made.
pub(crate) struct Diagnoser {
    grid: Grid,
    stage: Stage,
}

#[expect(clippy::large_enum_variant, reason = "there is one for a whole diagnosis")]
enum Stage {
    Counting(Search),
    Several(UndecidedSearch),
    NoSolution(TypoSearch),
}

impl Diagnoser {
    pub fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), stage: Stage::Counting(Search::new(grid, 2)) }
    }

    pub fn advance(&mut self) -> Option<Diagnosis> {
        match &mut self.stage {
            Stage::Several(undecided) => undecided.advance(&self.grid).map(Diagnosis::Several),
            Stage::NoSolution(typos) => typos.advance(&self.grid).map(Diagnosis::NoSolution),
            Stage::Counting(search) => {
                let solutions = search.advance()?.clone();
                self.stage = match (
                    Puzzle::from_search(
                        self.grid.clone(),
                        crate::Rules::classic(self.grid.size()),
                        solutions.clone(),
                    ),
                    solutions.first,
                ) {
                    (Ok(puzzle), _) => return Some(Diagnosis::Unique(puzzle.into())),
                    (Err(NotAPuzzle::MultipleSolutions), Some(solution)) => {
                        Stage::Several(UndecidedSearch::new(&self.grid, solution))
                    }
                    _ => Stage::NoSolution(TypoSearch::new(&self.grid)),
                };
                None
            }
        }
    }
}

/// A diagnosis makes many searches. On a large board a few are very slow, and this cuts them short.
const MAX_SLICES: u32 = 100;

/// A search that gives up after [`MAX_SLICES`].
struct BoundedSearch {
    search: Search,
    slices_left: u32,
}

impl BoundedSearch {
    fn new(search: Search) -> Self {
        Self { search, slices_left: MAX_SLICES }
    }

    /// Giving up counts as finding nothing.
    fn advance(&mut self) -> Option<Solutions> {
        self.slices_left -= 1;
        self.search.advance().cloned().or_else(|| (self.slices_left == 0).then(Solutions::default))
    }
}
