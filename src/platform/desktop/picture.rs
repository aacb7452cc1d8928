//! Pictures from files and from the clipboard, and reading them on the task pool.

use std::{io, path::Path};

use sparkdoku_scan::{
    MOST_BYTES, MOST_PIXELS, ScanError, Scanned, is_picture, scan_file, scan_pixels,
};

/// Pictures that cannot be read here. The player is told that, and not that a text has no puzzle.
const OTHER_EXTENSIONS: [&str; 8] = ["avif", "bmp", "gif", "heic", "heif", "tif", "tiff", "webp"];

pub enum Picture {
    File(Vec<u8>),
    Pixels { width: u32, height: u32, rgba: Vec<u8> },
}

/// A desktop's file dialog cannot take a photo.
pub fn has_camera() -> bool {
    false
}

pub async fn take_photo() -> io::Result<Option<Picture>> {
    Ok(None)
}

pub(super) fn is_picture_file(path: &Path, start: &[u8]) -> bool {
    let extension = path.extension().unwrap_or_default();
    is_picture(start) || OTHER_EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it))
}

/// Holds its thread until it is done, so it belongs on the I/O pool, where no hint waits for it.
pub async fn scan(picture: Picture) -> io::Result<Result<Scanned, ScanError>> {
    Ok(match picture {
        Picture::File(bytes) if bytes.len() > MOST_BYTES => Err(ScanError::TooLarge),
        Picture::File(bytes) => scan_file(&bytes),
        Picture::Pixels { width, height, .. } if width as u64 * height as u64 > MOST_PIXELS => {
            Err(ScanError::TooLarge)
        }
        Picture::Pixels { width, height, rgba } => scan_pixels(width, height, rgba),
    })
}
