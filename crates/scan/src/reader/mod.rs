use crate::{ScanError, Scanned};

/// Reads the bytes of a PNG or JPEG file.
#[cfg(not(target_arch = "wasm32"))]
pub fn scan_file(_bytes: &[u8]) -> Result<Scanned, ScanError> {
    Err(ScanError::NoGrid)
}

/// Reads red, green, blue and alpha, row by row.
pub fn scan_pixels(_width: u32, _height: u32, _rgba: Vec<u8>) -> Result<Scanned, ScanError> {
    Err(ScanError::NoGrid)
}
