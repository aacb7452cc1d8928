//! The system's clipboard.

use std::{
    io,
    sync::{Mutex, PoisonError},
};

use arboard::Clipboard;

use crate::platform::{Brought, Picture, failure};

/// Ctrl+V is a key like any other, and the game has to ask.
pub const REPORTS_PASTES: bool = false;

/// Under X11, what was copied lasts only as long as this does.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

pub async fn copy(text: String) -> io::Result<()> {
    with_clipboard(|clipboard| clipboard.set_text(text))
}

/// Text comes first, since a spreadsheet's cells come with a picture of them.
pub async fn paste() -> io::Result<Brought> {
    with_clipboard(|clipboard| match clipboard.get_text() {
        Ok(text) if !text.is_empty() => Ok(Brought::Text(text)),
        _ => clipboard.get_image().map(|image| {
            let (width, height) = (image.width as u32, image.height as u32);
            Brought::Picture(Picture::Pixels { width, height, rgba: image.bytes.into_owned() })
        }),
    })
}

/// A desktop has no share sheet.
pub fn can_share() -> bool {
    false
}

pub async fn share(link: String) -> io::Result<()> {
    copy(link).await
}

/// Nothing arrives unasked but drops, which the window reports.
pub fn on_brought(_: impl Fn(io::Result<Brought>)) {}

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
