//! The WebAssembly module that `web/page/converter-worker.js` runs. It is apart from the library,
//! since the game would otherwise export this function too, and so hold all that it calls.

/// The request and the reply are JSON.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn answer(request: &str) -> Result<String, wasm_bindgen::JsError> {
    Ok(serde_json::to_string(&sparkdoku_converter::answer(serde_json::from_str(request)?))?)
}

fn main() {}
