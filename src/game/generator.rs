//! Makes and checks puzzles on the task pool.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use sparkdoku_engine::{
    GenerateError, Level, NotAPuzzle, Puzzle, Setup,
    job::{Progress, Reply, Request},
};
use sparkdoku_model::game::PuzzleChoice;

use crate::app::{jobs::RunningJob, redraw::RedrawApp};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Generator>()
        .add_message::<JobDone>()
        .redraw_while(|generator: Res<Generator>| generator.progress().is_some());
}

/// Owns the job that the player is waiting for, which a new request cancels, and the one that makes
/// the next puzzle ahead of time.
#[derive(Resource, Default)]
pub struct Generator {
    awaited: Option<RunningJob>,
    since: Option<Instant>,
    /// Of the awaited puzzle.
    grade: Grade,
    /// The awaited puzzle, while its level is being found.
    ungraded: Option<Puzzle>,
    ahead: Option<(PuzzleChoice, RunningJob)>,
}

/// Whether a puzzle's level has been found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Grade {
    #[default]
    Unknown,
    /// `None` for a puzzle beyond every level.
    Known(Option<Level>),
}

#[derive(Message)]
pub enum JobDone {
    Puzzle(Box<Puzzle>, Option<Level>),
    Refused(NotAPuzzle),
    GaveUp(GenerateError),
}

impl Generator {
    /// Without a seed, takes the puzzle that was prepared, if it is of this kind.
    pub fn generate(&mut self, choice: &PuzzleChoice, seed: Option<u64>) {
        let prepared = self.ahead.take_if(|ahead| seed.is_none() && ahead.0 == *choice);
        let job = prepared.map_or_else(|| making(choice, seed), |(_, job)| job);
        self.wait_for(job, Grade::Known(Some(choice.level)));
    }

    /// Starts on a puzzle that may be asked for later.
    pub fn prepare(&mut self, choice: PuzzleChoice) {
        if self.ahead.as_ref().is_none_or(|ahead| ahead.0 != choice) {
            let job = making(&choice, None);
            self.ahead = Some((choice, job));
        }
    }

    pub fn is_prepared(&self) -> bool {
        self.ahead.as_ref().is_some_and(|(.., job)| job.is_finished())
    }

    /// Proves that the setup has one solution, and finds its level unless it is given.
    pub fn check(&mut self, setup: &Setup, grade: Grade) {
        let request = Request::Check(setup.clone());
        self.wait_for(RunningJob::start(request), grade);
    }

    pub fn cancel(&mut self) {
        self.awaited = None;
    }

    /// How far the awaited job has come and how long the wait has been, if there is one.
    pub fn progress(&self) -> Option<(Progress, Duration)> {
        Some((self.awaited.as_ref()?.progress(), self.since?.elapsed()))
    }

    fn wait_for(&mut self, job: RunningJob, grade: Grade) {
        (self.awaited, self.since, self.grade) = (Some(job), Some(Instant::now()), grade);
    }
}

fn making(choice: &PuzzleChoice, seed: Option<u64>) -> RunningJob {
    RunningJob::start(Request::Generate(choice.recipe(seed.unwrap_or_else(rand::random))))
}

pub(crate) fn poll(mut generator: ResMut<Generator>, mut done: MessageWriter<JobDone>) {
    let Some(reply) = RunningJob::poll(&mut generator.awaited) else { return };
    done.write(match (reply, generator.grade) {
        (Reply::Generated(Ok(puzzle)) | Reply::Checked(Ok(puzzle)), Grade::Known(level)) => {
            JobDone::Puzzle(puzzle.into(), level)
        }
        (Reply::Checked(Ok(puzzle)), Grade::Unknown) => {
            generator.ungraded = Some(puzzle.clone());
            generator.awaited = Some(RunningJob::start(Request::Grade(puzzle)));
            return;
        }
        (Reply::Graded(level), _) if let Some(puzzle) = generator.ungraded.take() => {
            JobDone::Puzzle(puzzle.into(), level)
        }
        (Reply::Checked(Err(reason)), _) => JobDone::Refused(reason),
        (Reply::Generated(Err(cause)), _) => JobDone::GaveUp(cause),
        _ => JobDone::GaveUp(GenerateError::NotFound),
    });
}
