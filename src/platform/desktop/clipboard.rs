//! The system's clipboard.

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use arboard::Clipboard;

use crate::platform::failure;

/// Ctrl+V is a key like any other, and the game has to ask.
pub const REPORTS_PASTES: bool = false;

/// Under X11, what was copied lasts only as long as this does.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

pub async fn copy(text: String) -> io::Result<()> {
    with_clipboard(|clipboard| clipboard.set_text(text))
}

pub async fn paste() -> io::Result<String> {
    with_clipboard(Clipboard::get_text)
}

/// A desktop has no share sheet.
pub fn can_share() -> bool {
    false
}

pub async fn share(link: String) -> io::Result<()> {
    copy(link).await
}

/// Nothing arrives unasked but drops, which the window reports.
pub fn on_text(_: impl Fn(io::Result<String>)) {}

fn with_clipboard<T>(
    act: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
) -> io::Result<T> {
    let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = kept.take().map_or_else(Clipboard::new, Ok);
    clipboard.and_then(|clipboard| act(kept.insert(clipboard))).map_err(|error| match error {
        arboard::Error::ContentNotAvailable => failure(tr!("clipboard-empty")),
        other => {
            bevy::log::warn!("{other}");
            failure(tr!("clipboard-failed"))
        }
    })
}
