//! The clipboard, the share sheet, downloads, and files that the player picks or drops.

use std::{io, path::Path};

use wasm_bindgen::prelude::*;

use crate::platform::{MAX_FILE_BYTES, failure};

use super::{host, refusal};

/// Reading the clipboard would ask for permission, while the page hears of a paste anyway.
pub const REPORTS_PASTES: bool = true;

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
    let chosen = host::open_file(MAX_FILE_BYTES as u32).await.map_err(refusal)?;
    (!chosen.is_undefined()).then(|| within_limit(chosen.as_string())).transpose()
}

/// Reports whatever is pasted or dropped, and links that are followed while the page is open.
pub fn on_text(receive: impl Fn(io::Result<String>) + 'static) {
    let listener = Closure::new(move |text: Option<String>| receive(within_limit(text)));
    host::on_text(MAX_FILE_BYTES as u32, &listener);
    listener.forget();
}

/// A page is handed files, never paths.
pub fn read_text(_: &Path) -> io::Result<String> {
    Err(io::ErrorKind::Unsupported.into())
}

fn within_limit(text: Option<String>) -> io::Result<String> {
    text.ok_or_else(|| failure(tr!("file-too-large")))
}
