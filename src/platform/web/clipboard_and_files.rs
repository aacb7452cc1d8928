//! The clipboard, the share sheet, downloads, and files that the player picks or drops.

use std::{io, path::Path};

use wasm_bindgen::prelude::*;

use crate::platform::{Brought, MAX_FILE_BYTES, failure};

use super::{host, picture::Picture, refusal};

/// Reading the clipboard would ask for permission, while the page hears of a paste anyway.
pub const REPORTS_PASTES: bool = true;

pub async fn copy(text: String) -> io::Result<()> {
    host::copy(&text).await.map_err(refusal)
}

pub async fn paste() -> io::Result<Brought> {
    brought(host::paste().await.map_err(refusal)?)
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

/// Asks for a file. Resolves to its content, if the player chose one.
pub async fn open_file() -> io::Result<Option<Brought>> {
    let chosen = host::open_file(MAX_FILE_BYTES as u32).await.map_err(refusal)?;
    (!chosen.is_undefined()).then(|| brought(chosen)).transpose()
}

/// Reports whatever is pasted or dropped, and links that are followed while the page is open.
pub fn on_brought(receive: impl Fn(io::Result<Brought>) + 'static) {
    let listener = Closure::new(move |content: JsValue| receive(brought(content)));
    host::on_brought(MAX_FILE_BYTES as u32, &listener);
    listener.forget();
}

/// A page is handed files, never paths.
pub fn read_file(_: &Path) -> io::Result<Brought> {
    Err(io::ErrorKind::Unsupported.into())
}

fn brought(content: JsValue) -> io::Result<Brought> {
    match content.as_string() {
        Some(text) => Ok(Brought::Text(text)),
        None if content.is_null() => Err(failure(tr!("file-too-large"))),
        None => Ok(Brought::Picture(Picture(content))),
    }
}
