//! The rules of Sudoku as bit operations, each on all three bands of two digits at once.
//!
//! A vector holds one digit in each half: three bands, as [`bits`](super::bits) lays them out,
//! and an empty lane. One twice as wide holds the same two digits of two boards.

use fearless_simd::{prelude::*, u8x16, u32x4, u32x8, u32x16};

use super::bits::{CELLS, FIRSTS, GUARDS, ROW, WHOLE_ROW};

/// The places of two digits, on one board or on two.
pub trait Pair<S: Simd>: SimdInt<S, Element = u32, Block = u32x4<S>> {
    /// Exchanges the two digits.
    fn swapped(self) -> Self;
}

impl<S: Simd> Pair<S> for u32x8<S> {
    #[inline(always)]
    fn swapped(self) -> Self {
        let (low, high) = self.split();
        high.combine(low)
    }
}

impl<S: Simd> Pair<S> for u32x16<S> {
    #[inline(always)]
    fn swapped(self) -> Self {
        let (first, second) = self.split();
        first.swapped().combine(second.swapped())
    }
}

/// All the cells of each row that has any of these.
#[inline(always)]
pub fn rows_with_any<S: Simd, P: Pair<S>>(cells: P) -> P {
    let carries = (cells + CELLS) & GUARDS;
    carries - (carries >> 9)
}

/// All the cells of each row that has two or more of these. No row may be empty.
#[inline(always)]
pub fn rows_with_several<S: Simd, P: Pair<S>>(cells: P) -> P {
    rows_with_any(cells & (cells - FIRSTS))
}

/// A digit pairs off a band's three rows with its three boxes. It can lie where a row crosses a box
/// only if the other two rows and boxes can still pair off. This covers pointing and claiming.
#[inline(always)]
pub fn pair_rows_with_boxes<S: Simd, P: Pair<S>>(places: P) -> P {
    const BOXES: u32 = 0b111 * FIRSTS;
    let boxes = (places | places >> 3 | places >> 6) & BOXES;
    // With a second copy alongside, a shift is a rotation.
    let here = boxes | boxes << 3;
    let below = here >> ROW | here << (2 * ROW);
    let can_pair = here & below >> 1 | below & here >> 1;
    let allowed = (can_pair >> (ROW + 1) | can_pair << (2 * ROW - 1)) & BOXES;
    places & (allowed * 0b001_001_001)
}

/// The same for the three columns and three boxes of each stack.
#[inline(always)]
pub fn pair_columns_with_boxes<S: Simd, P: Pair<S>>(places: P) -> P {
    let columns = (places | places >> ROW | places >> (2 * ROW)) & WHOLE_ROW;
    let here = columns | columns << 9;
    let (next, last) = (with_bands::<S, _, 1, 2, 0>(here), with_bands::<S, _, 2, 0, 1>(here));
    let can_pair = next & last >> 3 | last & next >> 3;
    places & ((can_pair >> 3 & WHOLE_ROW) * FIRSTS)
}

/// Not zero if a house has two of these cells.
#[inline(always)]
pub fn repeats<S: Simd>(cells: u32x8<S>) -> u32x8<S> {
    let in_row = cells & ((cells | GUARDS) - FIRSTS);
    let (top, middle, bottom) = (cells & WHOLE_ROW, cells >> ROW & WHOLE_ROW, cells >> (2 * ROW));
    let columns = top | middle | bottom;
    let in_column =
        top & middle | (top | middle) & bottom | columns & with_bands::<S, _, 1, 2, 0>(columns);
    let in_box = columns & (columns >> 3 | columns >> 6);
    in_row | in_column | in_box
}

/// Reorders each digit's bands.
#[inline(always)]
fn with_bands<S: Simd, P: Pair<S>, const A: u8, const B: u8, const C: u8>(places: P) -> P {
    let bytes = const {
        let (mut bytes, mut at) = ([0; 16], 0);
        while at < 16 {
            bytes[at] = [A, B, C, 3][at / 4] * 4 + at as u8 % 4;
            at += 1;
        }
        bytes
    };
    let block = u8x16::load_array(places.token(), bytes).bitcast();
    places.swizzle_dyn_within_blocks(P::block_splat(block).to_bytes())
}
