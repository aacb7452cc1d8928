//! Gets puzzles from the engine on the async task pool, so that the window keeps drawing.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use sparkdoku_engine::{
    Grid, NotAPuzzle, Puzzle, Recipe,
    job::{Job, Progress, Reply, Request},
};

use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Generator>().add_message::<JobDone>();
}

/// In a browser the task pool shares the page's thread, so a slice must fit in a frame.
const SLICE: Duration = Duration::from_millis(10);

/// Owns the one job in hand. A new request cancels the old.
#[derive(Resource, Default)]
pub struct Generator(Option<Running>);

struct Running {
    task: Task<Reply>,
    progress: Arc<Mutex<Progress>>,
    started: Instant,
}

#[derive(Message)]
pub enum JobDone {
    Puzzle(Box<Puzzle>),
    Refused(NotAPuzzle),
    GaveUp,
}

impl Generator {
    pub fn generate(&mut self, recipe: Recipe) {
        self.start(Request::Generate(recipe));
    }

    /// Solves these clues, and proves that they have one solution.
    pub fn check(&mut self, clues: Grid) {
        self.start(Request::Check(clues));
    }

    pub fn cancel(&mut self) {
        self.0 = None;
    }

    /// How far the job has come and how long it has taken, if there is one.
    pub fn progress(&self) -> Option<(Progress, Duration)> {
        let running = self.0.as_ref()?;
        let progress = *running.progress.lock().unwrap_or_else(PoisonError::into_inner);
        Some((progress, running.started.elapsed()))
    }

    fn start(&mut self, request: Request) {
        let progress = Arc::default();
        let task = AsyncComputeTaskPool::get().spawn(serve(request, Arc::clone(&progress)));
        self.0 = Some(Running { task, progress, started: Instant::now() });
    }
}

/// Dropping the task stops this at its next await.
async fn serve(request: Request, progress: Arc<Mutex<Progress>>) -> Reply {
    let mut job = Job::new(request);
    loop {
        let slice = Instant::now();
        while slice.elapsed() < SLICE {
            if let Some(reply) = job.advance(4) {
                return reply;
            }
        }
        *progress.lock().unwrap_or_else(PoisonError::into_inner) = job.progress();
        platform::let_a_frame_draw().await;
    }
}

pub(crate) fn poll(mut generator: ResMut<Generator>, mut done: MessageWriter<JobDone>) {
    let Some(reply) = generator.0.as_mut().and_then(|running| check_ready(&mut running.task))
    else {
        return;
    };
    generator.0 = None;
    done.write(match reply {
        Reply::Generated(Ok(puzzle)) | Reply::Checked(Ok(puzzle)) => JobDone::Puzzle(puzzle.into()),
        Reply::Checked(Err(reason)) => JobDone::Refused(reason),
        _ => JobDone::GaveUp,
    });
}
