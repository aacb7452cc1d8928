//! The board: cells, digits, houses, and grids made of them.

mod cell;
mod digit;
mod grid;
mod line;
mod shape;
mod size;
mod slots;
mod symbols;

pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use line::NotAGrid;
pub(crate) use shape::Crossing;
pub use shape::{Division, House, HouseKind, Shape};
pub use size::Size;
pub(crate) use slots::Slots;
pub use symbols::Symbols;

pub(crate) const MAX_SIDE: usize = 16;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
pub(crate) const MAX_HOUSES: usize = 3 * MAX_SIDE;

/// The positions of the set bits, lowest first.
pub(crate) fn ones(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let position = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(position)
    })
}

/// The oldest x86-64 processors, for which we build, have no instruction to count bits.
#[inline]
pub(crate) fn count_ones(bits: u16) -> usize {
    const ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 0);
        while byte < 256 {
            ones[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        ones
    };
    usize::from(ONES[usize::from(bits & 255)] + ONES[usize::from(bits >> 8)])
}
