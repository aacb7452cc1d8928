//! Making puzzles: fill a grid at random, dig clues out, and start again if the level is missed.

mod dig;
mod symmetry;

use serde::{Deserialize, Serialize};
pub use symmetry::Symmetry;

use crate::{CellSet, Grid, Level, Puzzle, Size, random::Random, search::Search};
use dig::Dig;

/// The rarest puzzles, hard 6×6s, take some thousands of digs.
const MAX_DIGS: u32 = 1_000_000;
/// On a small board, filling a grid costs nearly as much as digging it.
const DIGS_PER_GRID: u32 = 8;

/// What puzzle to make. One recipe gives one puzzle, on every platform; another release of the
/// engine may give a different one.
///
/// ```
/// use sparkdoku_engine::{Level, Recipe, Size, Symmetry};
///
/// let recipe = Recipe::new(Size::Six, Level::Easy, 1).with_symmetry(Symmetry::Mirror);
/// assert_eq!(recipe.generate(), recipe.generate());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    size: Size,
    /// `None` asks for a minimal puzzle.
    level: Option<Level>,
    symmetry: Symmetry,
    seed: u64,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum GenerateError {
    /// The generator gave up rather than search for ever.
    #[error("found no puzzle of that size, level and symmetry")]
    NotFound,
}

impl Recipe {
    /// A puzzle of exactly this level, with rotationally symmetric clues.
    pub fn new(size: Size, level: Level, seed: u64) -> Self {
        Self { level: Some(level), ..Self::minimal(size, seed) }
    }

    /// A puzzle of any level that has no clue to spare: taking one out, along with its symmetric
    /// partner, lets in a second solution.
    pub fn minimal(size: Size, seed: u64) -> Self {
        Self { size, level: None, symmetry: Symmetry::default(), seed }
    }

    /// The same recipe with another pattern of clues.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Makes the puzzle in one go. A [`Job`](crate::job::Job) makes it in slices.
    pub fn generate(self) -> Result<Puzzle, GenerateError> {
        let mut generator = Generator::new(self);
        loop {
            if let Some(result) = generator.advance() {
                return result;
            }
        }
    }
}

/// A recipe being worked on.
pub(crate) struct Generator {
    recipe: Recipe,
    random: Random,
    solution: Option<Grid>,
    holes: Vec<CellSet>,
    digs: u32,
    dig: Option<Dig>,
}

impl Generator {
    pub fn new(recipe: Recipe) -> Self {
        let holes = recipe.symmetry.orbits(recipe.size.shape());
        Self { recipe, random: Random::new(recipe.seed), solution: None, holes, digs: 0, dig: None }
    }

    /// How many digs have begun.
    pub fn attempts(&self) -> u32 {
        self.digs
    }

    /// Begins one dig or tries one hole, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        let Some(dig) = &mut self.dig else {
            if self.digs == MAX_DIGS {
                return Some(Err(GenerateError::NotFound));
            }
            self.dig = self.begin_dig();
            return None;
        };
        let puzzle = dig.advance()?;
        self.dig = None;
        let on_target = self.recipe.level.is_none_or(|level| {
            level.clues(self.recipe.size).contains(&puzzle.clues().filled().count())
                && puzzle.level() == Some(level)
        });
        on_target.then_some(Ok(puzzle))
    }

    fn begin_dig(&mut self) -> Option<Dig> {
        if self.digs.is_multiple_of(DIGS_PER_GRID) {
            let empty = Grid::empty(self.recipe.size);
            self.solution = Search::random(&empty, self.random.fork()).finish().first;
        }
        self.digs += 1;
        self.random.shuffle(&mut self.holes);
        Some(Dig::new(self.solution.clone()?, self.holes.clone(), self.recipe.level))
    }
}
