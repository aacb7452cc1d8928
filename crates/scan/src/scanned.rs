//! What a picture was read as, or why it was not.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, Grid, Setup};

/// The largest file that is read.
pub const MOST_BYTES: usize = 50_000_000;
/// The most pixels that a picture may have. Phones' cameras give up to 64 million by default.
pub const MOST_PIXELS: u64 = 65_000_000;
/// A picture is shrunk to this many pixels along its longer side before it is read.
pub const WORKING_SIDE: u32 = 2048;

/// The puzzle in a picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scanned {
    /// The text of one of Sparkdoku's QR codes, which is a link or a bare code.
    Link(String),
    /// A grid, which may have any number of solutions.
    Grid(Box<Reading>),
}

/// A grid as it was read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The printed digits, with any regions and cages. The rules are well formed, but the digits may clash.
    pub setup: Setup,
    /// The digits that a player has written in, right or wrong. No cell has both a clue and an entry.
    pub entries: Grid,
    /// The cells whose digit, cage or region a person should compare with the picture, in reading order.
    pub doubtful: Vec<Cell>,
    /// How many more whole grids the picture has.
    pub other_grids: usize,
    /// It is left out of the serialised form, and crosses to a browser's page as bytes.
    #[serde(skip)]
    pub photo: Photo,
}

/// The grid cut out of its picture, straight and upright. Its cells divide it evenly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Photo {
    /// The width and the height in pixels.
    pub side: usize,
    /// Red, green and blue of each pixel, row by row.
    pub rgb: Vec<u8>,
}

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ScanError {
    /// Nothing in it looks like a whole grid.
    #[error("no Sudoku grid was found in the picture; all of a 9x9 or 6x6 grid must be in view")]
    NoGrid,
    /// It has a grid that is neither 9×9 nor 6×6, or one that is partly out of view.
    #[error(
        "the grid in the picture has {rows} rows and {columns} columns in view; only whole 9x9 and 6x6 grids are read"
    )]
    OtherSize {
        /// The rows that were found.
        rows: usize,
        /// The columns that were found.
        columns: usize,
    },
    /// It is past [`MOST_BYTES`] or [`MOST_PIXELS`].
    #[error(
        "the picture is larger than the limit of {} megapixels and {} MB",
        MOST_PIXELS / 1_000_000,
        MOST_BYTES / 1_000_000
    )]
    TooLarge,
    /// The decoder's own words say why.
    #[error("the picture is damaged: {0}")]
    Damaged(String),
}

/// Whether a file that starts with these bytes is a PNG or a JPEG.
pub fn is_picture(start: &[u8]) -> bool {
    start.starts_with(b"\x89PNG") || start.starts_with(b"\xFF\xD8\xFF")
}
