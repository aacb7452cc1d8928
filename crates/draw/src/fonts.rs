//! The font of PDFs and PNGs: Inter, with all its Latin, Greek and Cyrillic letters.

pub static REGULAR_FONT: &[u8] = include_bytes!("../fonts/Inter-Regular.ttf");
pub static SEMIBOLD_FONT: &[u8] = include_bytes!("../fonts/Inter-SemiBold.ttf");

/// From the middle of a numeral down to its baseline, as a share of the font's size.
pub const BASELINE: f32 = 0.36;
