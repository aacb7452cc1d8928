//! The engine's jobs and the converter's, done on the task pool.

use std::{
    io,
    time::{Duration, Instant},
};

use bevy::tasks::futures_lite::future::yield_now;
use sparkdoku_converter as converter;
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
        yield_now().await;
    }
}

/// Holds its thread until it is done, so it belongs on the I/O pool, where no hint waits for it.
pub async fn convert(request: converter::Conversion) -> io::Result<converter::Converted> {
    Ok(converter::answer(request))
}
