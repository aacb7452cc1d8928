//! The WebAssembly module that `web/page/sparkdoku-scan-worker.js` runs.

#[cfg(target_arch = "wasm32")]
mod module {
    use sparkdoku_scan::{Scanned, scan_pixels};
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(getter_with_clone)]
    pub struct Reply {
        /// A `Result<Scanned, ScanError>` as JSON.
        pub result: String,
        /// The bytes of a reading's photo, which is square.
        pub photo: Vec<u8>,
    }

    #[wasm_bindgen]
    pub fn scan(width: u32, height: u32, rgba: Vec<u8>) -> Result<Reply, JsError> {
        let scanned = scan_pixels(width, height, rgba);
        let result = serde_json::to_string(&scanned)?;
        let photo = if let Ok(Scanned::Grid(it)) = scanned { it.photo.rgb } else { Vec::new() };
        Ok(Reply { result, photo })
    }
}

fn main() {}
