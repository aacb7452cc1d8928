//! Finding an exercise: solve fresh puzzles, and stop where the technique is due.

use super::{Exercise, bank, disguise};
use crate::{
    Level, Recipe, Size, Symmetry, Technique, board::Candidates, logic::Solver, random::Random,
};

/// Far more than the rarest 9×9 position takes.
const MOST_PUZZLES: u32 = 5_000_000;
/// Whatever is not in the bank turns up within some hundreds.
const MOST_PUZZLES_AT_ONCE: u32 = 20_000;

pub(crate) struct ExerciseSearch {
    size: Size,
    technique: Technique,
    random: Random,
    uses_bank: bool,
    puzzles_left: u32,
}

impl ExerciseSearch {
    pub fn quick(size: Size, technique: Technique, seed: u64) -> Self {
        Self {
            uses_bank: size == Size::Nine,
            puzzles_left: MOST_PUZZLES_AT_ONCE,
            ..Self::afresh(size, technique, seed)
        }
    }

    pub(super) fn afresh(size: Size, technique: Technique, seed: u64) -> Self {
        Self {
            size,
            technique,
            random: Random::new(seed),
            uses_bank: false,
            puzzles_left: MOST_PUZZLES,
        }
    }

    /// Tries one position or one puzzle, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Option<Exercise>> {
        let is_possible = match self.size {
            Size::Four => self.technique.level() == Some(Level::Easy),
            size => size == Size::Nine && self.technique.level().is_some(),
        };
        if !is_possible || self.puzzles_left == 0 {
            return Some(None);
        }
        self.puzzles_left -= 1;
        match bank::pick(self.technique, &mut self.random).filter(|_| self.uses_bank) {
            Some(stored) => self.disguised(&stored),
            None => self.in_a_fresh_puzzle(),
        }
        .map(Some)
    }

    pub(super) fn finish(mut self) -> Option<Exercise> {
        std::iter::repeat_with(|| self.advance()).flatten().next().flatten()
    }

    fn disguised(&mut self, stored: &Candidates) -> Option<Exercise> {
        let position = disguise::shuffled(stored, &mut self.random)?;
        let solution = crate::Puzzle::new(position.grid().clone()).ok()?.solution().clone();
        Exercise::of(&position, solution, self.technique)
    }

    fn in_a_fresh_puzzle(&mut self) -> Option<Exercise> {
        let (technique, level, seed) =
            (self.technique, self.technique.level()?, self.random.seed());
        let recipe = match level {
            Level::Easy => Recipe::new(self.size, level, seed),
            _ => Recipe::minimal(self.size, seed).with_symmetry(Symmetry::None),
        };
        let puzzle = recipe.generate().ok()?;
        // A single that is left lying would draw the eye from anything harder.
        let is_too_easy = |other: Technique| {
            other.level() < Some(level) || other < technique.min(Technique::Pointing)
        };
        let mut solver = Solver::new(puzzle.clues(), level.toolkit())?;
        loop {
            let position = solver.position.clone();
            let step = solver.next()?;
            if !is_too_easy(step.technique())
                && let Some(exercise) =
                    Exercise::of(&position, puzzle.solution().clone(), technique)
            {
                return Some(exercise);
            }
            // Singles are set with no candidates shown, so they must not rest on an elimination.
            (technique > Technique::NakedSingle || step.placements().next().is_some())
                .then_some(())?;
        }
    }
}
