//! Choosing a QR code's mask. The `qrcode` crate chooses the same one, but that would be most
//! of the time that a sheet takes.

use qrcode::{
    Color,
    canvas::{Canvas, MaskPattern, MaskPattern::*},
};

const MASKS: [MaskPattern; 8] = [
    Checkerboard,
    HorizontalLines,
    VerticalLines,
    DiagonalLines,
    LargeCheckerboard,
    Fields,
    Diamonds,
    Meadow,
];

/// A module is a byte with one of these bits, or with neither outside the code. So `&` tells whether
/// some are alike, for the eight modules of a word at once.
const DARK: u8 = 1;
const LIGHT: u8 = 2;
const ALL_DARK: u64 = u64::from_le_bytes([DARK; 8]);
/// How many modules before and after each one the penalties look at.
const BEFORE: usize = 4;
const AFTER: usize = 10;

/// The modules, row by row, under the mask that is easiest to scan.
pub(super) fn best_masked(canvas: &Canvas, side: usize) -> Vec<Color> {
    let masked = MASKS.into_iter().map(|mask| {
        let mut canvas = canvas.clone();
        canvas.apply_mask(mask);
        canvas.into_colors()
    });
    masked.min_by_key(|colours| penalty(colours, side)).unwrap_or_default()
}

/// For long runs, false finder patterns, blocks of 2×2, and an uneven share of dark.
fn penalty(colours: &[Color], side: usize) -> usize {
    let stride = side + BEFORE;
    let (first, length) = (BEFORE * stride, side * stride);
    let mut modules = vec![0; first + length + (AFTER + 1) * stride];
    for (row, colours) in modules[first..].chunks_mut(stride).zip(colours.chunks(side)) {
        row.iter_mut().zip(colours).for_each(|(it, colour)| *it = colour.select(DARK, LIGHT));
    }
    let word = |at: usize| modules[at..].first_chunk().map_or(0, |it| u64::from_le_bytes(*it));
    let mut total = 0;
    for at in (first..first + length).step_by(8) {
        for step in [1, stride] {
            total += line_penalty(|nth| word(at.wrapping_add_signed(nth * step as isize)));
        }
        total +=
            3 * (word(at) & word(at + 1) & word(at + stride) & word(at + stride + 1)).count_ones();
    }
    let dark = colours.iter().filter(|&&it| it == Color::Dark).count();
    total as usize + (dark * 200 / colours.len()).abs_diff(100)
}

/// For the patterns that begin at eight modules. `at` gives those so many steps further along their lines.
fn line_penalty(at: impl Fn(isize) -> u64) -> u32 {
    let five_alike = at(0) & at(1) & at(2) & at(3) & at(4);
    let starts_run = five_alike & !at(-1);
    let has_space = !((at(-4) | at(-3) | at(-2) | at(-1)) & (at(7) | at(8) | at(9) | at(10)));
    let is_finder = at(0) & !at(1) & at(2) & at(3) & at(4) & !at(5) & at(6) & has_space & ALL_DARK;
    five_alike.count_ones() + 2 * starts_run.count_ones() + 40 * is_finder.count_ones()
}
