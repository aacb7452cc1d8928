//! Long work in slices, for callers that must stay responsive.
//!
//! Requests and replies can be serialised, so a job can run on a task pool or in a Web Worker.
//!
//! ```
//! use sparkdoku_engine::{Level, Recipe, Size, job::{Job, Reply, Request}};
//!
//! let recipe = Recipe::new(Size::Nine, Level::Medium, 3);
//! let mut job = Job::new(Request::Generate(recipe));
//! let reply = loop {
//!     if let Some(reply) = job.advance(10) {
//!         break reply;
//!     }
//! };
//! assert_eq!(reply, Reply::Generated(recipe.generate()));
//! ```

use serde::{Deserialize, Serialize};

use crate::{
    Assessment, Cell, Diagnosis, Digit, Exercise, Finding, GenerateError, Grid, Hint, Level,
    NotAPuzzle, Puzzle, Question, Recipe, RuleError, Setup, Size, Symmetry, Technique, Variant,
    check::Check,
    diagnosis::Diagnoser,
    generate::{Completion, Generator},
    logic::{Assessor, Graded, Grading, HintSearch},
    practice::ExerciseSearch,
    setting::{self, Study},
};

/// Work for the engine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {
    /// Make a puzzle.
    Generate(Recipe),
    /// Solve a setup and prove the solution unique, as [`Setup::check`] does.
    Check(Setup),
    /// Find a puzzle's level.
    Grade(Puzzle),
    /// Find a hint, as [`Puzzle::hint`] does, from a board and the candidates ruled out. In the
    /// cells of the set, the player's notes show what is ruled out, so the hint need not say why.
    Hint(Puzzle, Grid, Vec<(Cell, Digit)>, crate::CellSet),
    /// Find what is wrong with a grid, as [`Diagnosis::of`] does.
    Diagnose(Grid),
    /// Judge a digit entered on a board, as [`Puzzle::assess`] does.
    Assess(Puzzle, Grid, Cell, Digit),
    /// Find an exercise from a seed, as [`Exercise::new`] does.
    Exercise(Size, Technique, u64),
    /// Find an exercise from a seed, as [`Exercise::of_variant`] does.
    VariantExercise(Variant, u64),
    /// Find a lesson's worked example, as [`Exercise::for_lesson`] does.
    Example(Technique),
    /// Find, from a seed, a 9×9 of the technique's level that needs it. Unlike
    /// [`Recipe::for_technique`] it gives up within seconds, and the puzzle may need harder steps too.
    PuzzleWith(Technique, u64),
    /// Answer a setter's question about a setup, which need not be a puzzle.
    Study(Setup, Question),
    /// Add givens from a seed, as [`Setup::complete`] does.
    Complete(Setup, Level, Symmetry, u64),
}

/// The outcome of a [`Request`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    /// The outcome of [`Request::Generate`], [`Request::PuzzleWith`] or [`Request::Complete`].
    Generated(Result<Puzzle, GenerateError>),
    /// The outcome of [`Request::Check`].
    Checked(Result<Puzzle, NotAPuzzle>),
    /// The outcome of [`Request::Grade`].
    Graded(Option<Level>),
    /// The outcome of [`Request::Hint`].
    Hinted(Option<Hint>),
    /// The outcome of [`Request::Diagnose`].
    Diagnosed(Diagnosis),
    /// The outcome of [`Request::Assess`].
    Assessed(Assessment),
    /// The outcome of [`Request::Exercise`], [`Request::VariantExercise`] or [`Request::Example`].
    Exercise(Option<Exercise>),
    /// The outcome of [`Request::Study`].
    Studied(Result<Finding, RuleError>),
}

/// How far a job has come. Only generating has a measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// How many puzzles the generator has tried, counting the present one.
    pub attempts: u32,
}

/// A request being worked on. Dropping it cancels it.
pub struct Job(Work);

enum Work {
    Generate(Box<Generator>),
    Check(Box<Check>),
    Refuse(RuleError),
    Grade(Box<Grading>),
    Hint(Box<HintSearch>),
    Diagnose(Box<Diagnoser>),
    Assess(Box<Assessor>),
    Exercise(ExerciseSearch),
    PuzzleWith(ExerciseSearch),
    Study(Result<Study, RuleError>),
    Complete(Result<Box<Completion>, GenerateError>),
}

impl Job {
    /// Prepares the work without starting it.
    pub fn new(request: Request) -> Self {
        Self(match request {
            Request::Generate(recipe) => Work::Generate(Box::new(Generator::new(recipe))),
            Request::Check(setup) => setup.prepare().map_or_else(Work::Refuse, |rules| {
                Work::Check(Check::new(rules, setup.clues).into())
            }),
            Request::Study(setup, question) => Work::Study(setting::study(&setup, question)),
            Request::Complete(setup, level, symmetry, seed) => {
                Work::Complete(Completion::new(&setup, level, symmetry, seed).map(Box::new))
            }
            Request::Diagnose(grid) => Work::Diagnose(Box::new(Diagnoser::new(&grid))),
            Request::Assess(puzzle, board, cell, digit) => {
                Work::Assess(Box::new(Assessor::new(&puzzle, &board, cell, digit)))
            }
            Request::Exercise(size, technique, seed) => {
                Work::Exercise(ExerciseSearch::quick(size, technique, seed))
            }
            Request::VariantExercise(variant, seed) => {
                Work::Exercise(ExerciseSearch::of_variant(variant, seed))
            }
            Request::Example(technique) => Work::Exercise(ExerciseSearch::for_lesson(technique)),
            Request::PuzzleWith(technique, seed) => {
                Work::PuzzleWith(ExerciseSearch::for_puzzle(technique, seed))
            }
            Request::Grade(puzzle) => Work::Grade(Box::new(Grading::new(puzzle))),
            Request::Hint(puzzle, board, ruled_out, noted) => {
                Work::Hint(Box::new(HintSearch::new(&puzzle, &board, &ruled_out, noted)))
            }
        })
    }

    /// Does at most `budget` units of work, and returns the reply once there is one. A unit is
    /// a short stretch of search or one step of logic. How the work is sliced does not change the reply.
    pub fn advance(&mut self, budget: u32) -> Option<Reply> {
        (0..budget).find_map(|_| match &mut self.0 {
            Work::Generate(generator) => generator.advance().map(Reply::Generated),
            Work::Grade(grading) => grading.advance().map(|Graded(level)| Reply::Graded(level)),
            Work::Study(Ok(study)) => study().map(|finding| Reply::Studied(Ok(finding))),
            Work::Study(Err(error)) => Some(Reply::Studied(Err(*error))),
            Work::Complete(Ok(completion)) => completion.advance().map(Reply::Generated),
            Work::Complete(Err(error)) => Some(Reply::Generated(Err(*error))),
            Work::Diagnose(diagnoser) => diagnoser.advance().map(Reply::Diagnosed),
            Work::Assess(assessor) => assessor.advance().map(Reply::Assessed),
            Work::Exercise(search) => search.advance().map(Reply::Exercise),
            Work::PuzzleWith(search) => search
                .advance_to_puzzle()
                .map(|found| Reply::Generated(found.ok_or(GenerateError::NotFound))),
            Work::Hint(search) => search.advance().map(Reply::Hinted),
            Work::Refuse(error) => Some(Reply::Checked(Err(NotAPuzzle::BadRules(*error)))),
            Work::Check(check) => check.advance().map(Reply::Checked),
        })
    }

    /// How far the job has come.
    pub fn progress(&self) -> Progress {
        match &self.0 {
            Work::Generate(generator) => Progress { attempts: generator.attempts() },
            _ => Progress::default(),
        }
    }
}
