//! Engine jobs, done on the task pool.

use std::time::{Duration, Instant};

use sparkdoku_engine::job::{Job, Progress, Reply, Request};

/// Jobs take turns, so that a quick one never waits for a long one.
const SLICE: Duration = Duration::from_millis(10);

pub async fn serve(request: Request, report: impl Fn(Progress)) -> Reply {
    let mut job = Job::new(request);
    loop {
        let slice = Instant::now();
        while slice.elapsed() < SLICE {
            if let Some(reply) = job.advance(1) {
                return reply;
            }
        }
        report(job.progress());
        super::let_a_frame_draw().await;
    }
}
