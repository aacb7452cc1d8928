//! Reads a Sudoku from a photo or a screenshot.

#![warn(missing_docs)]

#[cfg(feature = "reader")]
mod reader;
mod scanned;

#[cfg(feature = "reader")]
pub use reader::*;
pub use scanned::{
    MOST_BYTES, MOST_PIXELS, Photo, Reading, ScanError, Scanned, WORKING_SIDE, is_picture,
};
