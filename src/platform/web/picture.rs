//! The camera, and reading a picture in a Web Worker.

use std::io;

use sparkdoku_scan::{MOST_BYTES, MOST_PIXELS, Photo, ScanError, Scanned, WORKING_SIDE};
use wasm_bindgen::prelude::*;

use super::{host, refusal};

/// A `Blob`, whose bytes never enter the game's memory.
pub struct Picture(pub(super) JsValue);

pub fn has_camera() -> bool {
    host::has_camera()
}

/// `None` if the player took none.
pub async fn take_photo() -> io::Result<Option<Picture>> {
    let photo = host::take_photo().await.map_err(refusal)?;
    Ok((!photo.is_undefined()).then_some(Picture(photo)))
}

/// Fails if the reader cannot be downloaded.
pub async fn scan(picture: Picture) -> io::Result<Result<Scanned, ScanError>> {
    let reply = host::scan(picture.0, MOST_BYTES as u32, MOST_PIXELS as u32, WORKING_SIDE).await;
    let reply: host::ScanReply = reply.map_err(refusal)?.unchecked_into();
    let mut result = serde_json::from_str(&reply.result())?;
    if let Ok(Scanned::Grid(reading)) = &mut result {
        let rgb = reply.photo();
        reading.photo = Photo { side: (rgb.len() / 3).isqrt(), rgb };
    }
    Ok(result)
}
