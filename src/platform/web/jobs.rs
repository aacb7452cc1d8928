//! The engine's jobs and the converter's, done in Web Workers.

use std::{future, io};

use sparkdoku_converter as converter;
use sparkdoku_engine::job::{Progress, Reply, Request};
use wasm_bindgen::prelude::*;

use super::{host, refusal};

/// Dropping it cancels the job.
struct Started(u32);

impl Drop for Started {
    fn drop(&mut self) {
        host::end_job(self.0);
    }
}

pub async fn serve(request: Request, report: impl Fn(Progress) + 'static) -> Reply {
    let listener =
        Closure::new(move |progress: String| serde_json::from_str(&progress).map_or((), &report));
    let job =
        Started(host::start_job(&serde_json::to_string(&request).unwrap_or_default(), &listener));
    match host::await_job(job.0)
        .await
        .as_string()
        .and_then(|reply| serde_json::from_str(&reply).ok())
    {
        Some(reply) => reply,
        // The worker has failed, which the page tells the player.
        None => future::pending().await,
    }
}

/// Fails if the converter cannot be downloaded.
pub async fn convert(request: converter::Conversion) -> io::Result<converter::Converted> {
    let reply = host::convert(&serde_json::to_string(&request)?).await.map_err(refusal)?;
    Ok(serde_json::from_str(&reply.as_string().unwrap_or_default())?)
}
