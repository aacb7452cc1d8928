//! Finding an exercise: solve new puzzles, and stop where the technique is the next step.
//! Rare techniques use a stored position instead.

mod example;
mod shuffle;
mod stored;
mod variants;

use crate::{
    Exercise, Level, Puzzle, Recipe, Size, Symmetry, Technique, Variant, candidates::Candidates,
    logic::StepSolver, random::Random,
};

/// Far more puzzles than the rarest 9×9 position needs.
const MAX_PUZZLES: u32 = 5_000_000;
/// A technique with no stored position appears within a few hundred puzzles.
const MAX_PUZZLES_QUICK: u32 = 20_000;
/// For a variant, whose puzzles take longer to make, and for the few stored positions.
const MAX_PUZZLES_SLOW: u32 = 60;

impl Exercise {
    /// An exercise on a 4×4 or a 9×9, within a second or so. For a rare technique it is one that
    /// [`Self::search`] once found, relabelled and shuffled. `None` if the size has no such position.
    pub fn new(size: Size, technique: Technique, seed: u64) -> Option<Self> {
        ExerciseSearch::quick(size, technique, seed).finish()
    }

    /// The 9×9 that the technique's lesson works through. It is always the same.
    pub fn for_lesson(technique: Technique) -> Option<Self> {
        ExerciseSearch::for_lesson(technique).finish()
    }

    /// A first exercise on a variant's rule, on a 6×6 or for windoku a 4×4. Of a variant with cages,
    /// lines or the like, it has just one, unless the lesson is about fog or about the marks that are missing.
    pub fn of_variant(variant: Variant, seed: u64) -> Option<Self> {
        ExerciseSearch::of_variant(variant, seed).finish()
    }

    /// Looks for a position in fresh puzzles, which for a rare technique takes minutes.
    pub fn search(size: Size, technique: Technique, seed: u64) -> Option<Self> {
        ExerciseSearch::in_new_puzzles(size, technique, seed).finish()
    }
}

pub(crate) struct ExerciseSearch {
    size: Size,
    technique: Technique,
    random: Random,
    uses_stored: bool,
    is_wanted: fn(&Exercise) -> bool,
    /// For the first lesson on a variant, which has its own size and technique.
    variant: Option<Variant>,
    puzzles_left: u32,
}

impl ExerciseSearch {
    pub fn quick(size: Size, technique: Technique, seed: u64) -> Self {
        Self {
            uses_stored: size == Size::Nine,
            puzzles_left: MAX_PUZZLES_QUICK,
            ..Self::in_new_puzzles(size, technique, seed)
        }
    }

    pub fn for_puzzle(technique: Technique, seed: u64) -> Self {
        let is_quick = Technique::GRADED.contains(&technique) && !stored::has(technique);
        let puzzles_left = if is_quick { MAX_PUZZLES_QUICK } else { MAX_PUZZLES_SLOW };
        Self { puzzles_left, ..Self::quick(Size::Nine, technique, seed) }
    }

    pub fn for_lesson(technique: Technique) -> Self {
        Self { is_wanted: example::suits_lesson, ..Self::quick(Size::Nine, technique, 1) }
    }

    pub fn of_variant(variant: Variant, seed: u64) -> Self {
        Self { variant: Some(variant), ..Self::quick(Size::Nine, Technique::LastCell, seed) }
    }

    fn in_new_puzzles(size: Size, technique: Technique, seed: u64) -> Self {
        Self {
            size,
            technique,
            random: Random::new(seed),
            uses_stored: false,
            is_wanted: |_| true,
            variant: None,
            puzzles_left: MAX_PUZZLES,
        }
    }

    /// Tries one position or one puzzle, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Option<Exercise>> {
        let is_possible = match self.size {
            Size::Four => matches!(self.technique, Technique::LastCell | Technique::HiddenSingle),
            size => size == Size::Nine && self.technique.has_exercises(),
        };
        if !is_possible || self.puzzles_left == 0 {
            return Some(None);
        }
        self.puzzles_left -= 1;
        if let Some(variant) = self.variant {
            return variants::first_lesson(variant, &mut self.random).map(Some);
        }
        match stored::pick(self.technique, &mut self.random).filter(|_| self.uses_stored) {
            Some(stored) => self.shuffle_stored(&stored),
            None => self.find_in_new_puzzle(),
        }
        .filter(self.is_wanted)
        .map(Some)
    }

    /// Tries one puzzle, and returns the result once there is one: a puzzle of the technique's level
    /// in which, at some point, nothing easier applies.
    pub fn advance_to_puzzle(&mut self) -> Option<Option<Puzzle>> {
        let technique = self.technique;
        let Some(level) = technique.level().filter(|_| self.puzzles_left > 0) else {
            return Some(None);
        };
        self.puzzles_left -= 1;
        let puzzle = match stored::pick(technique, &mut self.random) {
            Some(stored) => Puzzle::new(self.shuffle_stored(&stored)?.clues()).ok()?,
            None => self.new_puzzle(level)?,
        };
        let start = Candidates::with_rules(puzzle.rules(), puzzle.clues())?;
        let mut steps = StepSolver::new(start, level.toolkit());
        let is_needed = steps.any(|step| step.technique() == technique);
        (is_needed && puzzle.is_solved_with(level)).then_some(Some(puzzle))
    }

    fn finish(mut self) -> Option<Exercise> {
        std::iter::repeat_with(|| self.advance()).flatten().next().flatten()
    }

    fn shuffle_stored(&mut self, stored: &Candidates) -> Option<Exercise> {
        let position = shuffle::shuffled(stored, &mut self.random)?;
        let solution = Puzzle::new(position.grid().clone()).ok()?.solution().clone();
        Exercise::of(&position, solution, self.technique)
    }

    fn find_in_new_puzzle(&mut self) -> Option<Exercise> {
        let (technique, level) = (self.technique, self.technique.level()?);
        let puzzle = self.new_puzzle(level)?;
        // A single that is still open would distract from a harder technique.
        let is_too_easy = |other: Technique| {
            other.level() < Some(level) || other < technique.min(Technique::Pointing)
        };
        let mut solver = StepSolver::new(
            Candidates::with_rules(puzzle.rules(), puzzle.clues())?,
            level.toolkit(),
        );
        loop {
            let position = solver.position().clone();
            let step = solver.next()?;
            if !is_too_easy(step.technique())
                && let Some(exercise) =
                    Exercise::of(&position, puzzle.solution().clone(), technique)
            {
                return Some(exercise);
            }
            // Exercises on singles show no candidates, so they must not depend on an elimination.
            let is_single =
                technique <= Technique::LastCellOfASum || technique == Technique::NakedSingle;
            (!is_single || step.placements().next().is_some()).then_some(())?;
        }
    }

    fn new_puzzle(&mut self, level: Level) -> Option<Puzzle> {
        if !Technique::CLASSIC.contains(&self.technique) {
            return variants::puzzle_for(self.technique, &mut self.random);
        }
        let recipe = match level {
            Level::Easy => Recipe::new(self.size, level, self.random.seed()),
            _ => Recipe::minimal(self.size, self.random.seed()).with_symmetry(Symmetry::None),
        };
        recipe.generate().ok()
    }
}
