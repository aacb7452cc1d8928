//! PNG and JPEG files.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::picture::{flattened, is_too_small, within_working_size};
use crate::{MOST_BYTES, MOST_PIXELS, ScanError, Scanned};

/// Reads the bytes of a PNG or JPEG file.
pub fn scan_file(bytes: &[u8]) -> Result<Scanned, ScanError> {
    if bytes.len() > MOST_BYTES {
        return Err(ScanError::TooLarge);
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut decoder = reader.map_err(ImageError::from)?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(ScanError::TooLarge);
    }
    if is_too_small(width, height) {
        return Err(ScanError::NoGrid);
    }
    let orientation = decoder.orientation()?;
    let image = DynamicImage::from_decoder(decoder)?;
    let image = if image.has_alpha() { flattened(image.into_rgba8()) } else { image.into_rgb8() };
    // Turning is quicker once the picture is small.
    let mut image = DynamicImage::from(within_working_size(image));
    image.apply_orientation(orientation);
    super::scan(image.into_rgb8())
}

impl From<ImageError> for ScanError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Limits(_) => Self::TooLarge,
            other => Self::Damaged(other.to_string().trim().to_owned()),
        }
    }
}
