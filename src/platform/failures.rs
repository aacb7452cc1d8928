//! Why a file, the clipboard or the browser failed, in the player's words.

use std::io::{self, ErrorKind};

use bevy::log::warn;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Worded(String);

/// An error whose cause is in the player's words already.
pub fn failure(cause: impl Into<String>) -> io::Error {
    io::Error::other(Worded(cause.into()))
}

/// The `$cause` of a message. The system's own text is in English and for programmers, so it is only logged.
pub fn cause_of(error: &io::Error) -> String {
    if let Some(Worded(cause)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return cause.clone();
    }
    warn!("{error}");
    let cause = match error.kind() {
        ErrorKind::StorageFull if super::IS_WEB => tr!("quota-full"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("disk-full"),
        ErrorKind::NotFound | ErrorKind::NotADirectory => tr!("file-missing"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!("file-forbidden"),
        ErrorKind::IsADirectory => tr!("file-is-folder"),
        _ => tr!("device-failed"),
    };
    cause.into()
}
