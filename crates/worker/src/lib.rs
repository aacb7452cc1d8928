//! The engine's jobs for `web/page/worker.js`. Everything that crosses to JavaScript is JSON.

use sparkdoku_engine::job::Job;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Work(Job);

#[wasm_bindgen]
impl Work {
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsError> {
        Ok(Self(Job::new(serde_json::from_str(request)?)))
    }

    /// Does a little of the work, and returns the reply once there is one.
    pub fn advance(&mut self) -> Result<Option<String>, JsError> {
        Ok(self.0.advance(4).as_ref().map(serde_json::to_string).transpose()?)
    }

    pub fn progress(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.progress())?)
    }
}
