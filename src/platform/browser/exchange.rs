//! The clipboard, the share sheet, downloads, and files that the player picks or drops.

use std::io;

use wasm_bindgen::prelude::*;
use web_sys::js_sys::Uint8Array;

use super::{host, refusal};
use crate::platform::{MAX_FILE_BYTES, text_of};

/// Reading the clipboard would ask for permission, while the page hears of a paste anyway.
pub const REPORTS_PASTES: bool = true;

/// Enough to tell that a file is too large.
const MOST_BYTES: u32 = MAX_FILE_BYTES as u32 + 1;

pub async fn copy(text: String) -> io::Result<()> {
    host::copy(&text).await.map_err(refusal)
}

pub async fn paste() -> io::Result<String> {
    Ok(host::paste().await.map_err(refusal)?.as_string().unwrap_or_default())
}

pub fn can_share() -> bool {
    host::can_share()
}

pub async fn share(link: String) -> io::Result<()> {
    host::share(&link).await.map_err(refusal)
}

/// Downloads the bytes. The browser does not say whether the player kept them.
pub async fn save_file(name: String, bytes: Vec<u8>) -> io::Result<bool> {
    host::save_file(&name, &bytes);
    Ok(true)
}

/// Asks for a file. Resolves to its text, if the player chose one.
pub async fn open_file() -> io::Result<Option<String>> {
    let chosen = host::open_file(MOST_BYTES).await.map_err(refusal)?;
    chosen.dyn_into().ok().map(|bytes: Uint8Array| text_of(&bytes.to_vec())).transpose()
}

/// Reports whatever is pasted or dropped, and links that are followed while the page is open.
pub fn on_text(receive: impl Fn(io::Result<String>) + 'static) {
    let listener = Closure::new(move |bytes: Uint8Array| receive(text_of(&bytes.to_vec())));
    host::on_bytes(MOST_BYTES, &listener);
    listener.forget();
}
