//! Makes puzzles: fill a grid at random, dig clues out, and put back those that the puzzle needs.
//! If the result misses the goal, try again.
//!
//! | File | Job |
//! |---|---|
//! | [`fill`] | Makes the full grid |
//! | [`dig`] | Removes each group of clues in turn, and puts it back if a check fails |
//! | [`refill_check`] | The fast check: simple techniques can refill the group |
//! | [`uniqueness_check`], [`difficulty_check`] | The slow check: one solution, and not too hard |
//! | [`near_miss`] | For a rare goal, digs again from a puzzle that came close |
//! | [`hill_climb`] | For a technique that digging has not found, changes a few clues at a time |
//! | [`rounds`] | When to switch between digging and climbing, and when to give up |
//! | [`variant`] | Makes a variant, whose layout comes before its grid |
//!
//! A group is the one or two cells that the [`Symmetry`](crate::Symmetry) makes given or blank together. Changing any
//! tuned number in these files changes the puzzles that seeds give.

mod difficulty_check;
mod dig;
mod fill;
mod goal;
mod hill_climb;
mod mix;
mod near_miss;
mod offered;
mod recipe;
mod refill_check;
mod rounds;
mod uniqueness_check;
mod variant;

pub use recipe::{GenerateError, Recipe};

use crate::{CellSet, Puzzle, interrupt, random::Random};
use difficulty_check::Verdicts;
use dig::{Dig, Outcome};
use fill::FullGrids;
use goal::Goal;
use hill_climb::HillClimb;
use near_miss::NearMisses;
use rounds::Rounds;
pub(crate) use variant::Completion;
use variant::VariantGenerator;

/// A slice can be quicker than a look at the clock.
const SLICES_PER_CHECK: u32 = 16;

impl Recipe {
    /// Makes the puzzle in one go. A [`Job`](crate::job::Job) makes it in slices.
    pub fn generate(self) -> Result<Puzzle, GenerateError> {
        Generator::new(self).finish()
    }

    /// The same with the puzzle's [rating](Puzzle::rating), which making a variant has already shown.
    pub fn generate_rated(self) -> Result<(Puzzle, crate::Rating), GenerateError> {
        let mut generator = Generator::new(self);
        let puzzle = generator.finish()?;
        let known = match generator.0 {
            Work::Classic(_) => None,
            Work::Variant(generator) => generator.rating(),
        };
        let rating = known.unwrap_or_else(|| puzzle.rating());
        Ok((puzzle, rating))
    }
}

/// A recipe being worked on.
pub(crate) struct Generator(Work);

#[expect(
    clippy::large_enum_variant,
    reason = "an easy 9×9 is made in the time of a few allocations"
)]
enum Work {
    Classic(ClassicGenerator),
    Variant(Box<VariantGenerator>),
}

impl Generator {
    pub fn new(recipe: Recipe) -> Self {
        Self(match recipe.variants.is_empty() {
            true => Work::Classic(ClassicGenerator::new(recipe)),
            false => Work::Variant(VariantGenerator::new(recipe).into()),
        })
    }

    fn finish(&mut self) -> Result<Puzzle, GenerateError> {
        loop {
            if let Some(result) = (0..SLICES_PER_CHECK).find_map(|_| self.advance()) {
                return result;
            }
            interrupt::check();
        }
    }

    /// How many digs have begun.
    pub fn attempts(&self) -> u32 {
        match &self.0 {
            Work::Classic(generator) => generator.digs_begun,
            Work::Variant(generator) => generator.attempts(),
        }
    }

    /// Does one slice of work, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        match &mut self.0 {
            Work::Classic(generator) => generator.advance(),
            Work::Variant(generator) => generator.advance(),
        }
    }
}

struct ClassicGenerator {
    recipe: Recipe,
    random: Random,
    groups: Vec<CellSet>,
    full_grids: FullGrids,
    digs_begun: u32,
    dig: Option<Dig>,
    near_misses: NearMisses,
    verdicts: Verdicts,
    hill_climb: Option<HillClimb>,
}

impl ClassicGenerator {
    fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            random: Random::new(recipe.seed),
            groups: recipe.symmetry.groups(recipe.size.shape()),
            full_grids: FullGrids::new(recipe.size),
            digs_begun: 0,
            dig: None,
            near_misses: NearMisses::default(),
            verdicts: Verdicts::default(),
            hill_climb: None,
        }
    }

    fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        let Some(dig) = &mut self.dig else { return self.advance_between_digs() };
        let outcome = dig.advance(&mut self.verdicts)?;
        self.dig = None;
        match outcome {
            Outcome::Found(puzzle) => return Some(Ok(*puzzle)),
            Outcome::Missed => {}
            Outcome::MissedRareGoal { puzzle, score } => self.near_misses.offer(*puzzle, score),
        }
        None
    }

    /// Gives up, tries one change of the hill climb, or begins the next dig.
    fn advance_between_digs(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        let Recipe { size, goal, symmetry, .. } = self.recipe;
        if let Err(error) = offered::check(goal, size, symmetry) {
            return Some(Err(error));
        }
        let rounds = Rounds::new(goal, size);
        if rounds.are_over(self.digs_begun) {
            return Some(Err(GenerateError::NotFound));
        }
        let changes_due = rounds.changes_due(self.digs_begun);
        if let Goal::Technique(technique) = goal
            && changes_due > 0
        {
            let climb = self.hill_climb.get_or_insert_with(|| HillClimb::new(size, technique));
            if climb.changes() < changes_due {
                return climb.advance(&self.groups, &mut self.random).map(Ok);
            }
        }
        self.dig = self.begin_dig();
        None
    }

    fn begin_dig(&mut self) -> Option<Dig> {
        self.digs_begun += 1;
        self.random.shuffle(&mut self.groups);
        let goal = self.recipe.goal;
        self.near_misses.retry(&self.groups, goal).or_else(|| {
            let full = self.full_grids.for_dig(self.digs_begun, &mut self.random)?;
            Some(Dig::new(full.clone(), full.clone(), self.groups.clone(), goal))
        })
    }
}
