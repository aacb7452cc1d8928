//! Everything that differs between the desktop and the browser. Both modules offer the same items,
//! so no feature needs a `cfg`.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "browser/mod.rs")]
mod current;

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

pub use current::{
    HAS_PAGE, REPORTS_PASTES, Store, announce_ready, can_share, copy, let_a_frame_draw, mirror,
    on_command, on_text, open_file, own_address, paste, save_file, serve, share, sleep, start,
    today, window,
};

use crate::words;

pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// Only a desktop names files by their paths.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    text_of(&bytes)
}

fn text_of(bytes: &[u8]) -> io::Result<String> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(words::FILE_TOO_LARGE));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}
