//! The candidates of a 9×9 in five vectors.
//!
//! Everything here is inlined into one function for each instruction set. It uses loops where
//! closures would read better, because a closure is compiled without that instruction set.

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x4, u32x8};

use super::{
    bits::{self, BAND, CELLS},
    rules::*,
};
use crate::{Grid, Size};

const PAIRS: usize = 5;
const EVERYWHERE: [u32; 8] = [CELLS, CELLS, CELLS, 0, CELLS, CELLS, CELLS, 0];

/// The places of each digit, two digits to a vector. A filled cell is one with a single candidate.
#[derive(Clone, Copy)]
pub struct Board<S: Simd>([u32x8<S>; PAIRS]);

/// A digit's index in a cell's bit.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub bit: u32,
    pub digit: u32,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    DeadEnd,
    Solved,
    Open,
}

#[derive(Clone, Copy)]
struct Pass {
    is_dead_end: bool,
    has_changed: bool,
}

impl Pass {
    #[inline(always)]
    fn is_last(self) -> bool {
        self.is_dead_end | !self.has_changed
    }

    #[inline(always)]
    fn outcome<S: Simd>(self, open_cells: u32x8<S>) -> Outcome {
        match (self.is_dead_end, any(open_cells)) {
            (true, _) => Outcome::DeadEnd,
            (false, true) => Outcome::Open,
            (false, false) => Outcome::Solved,
        }
    }
}

impl<S: Simd> Board<S> {
    #[inline(always)]
    pub fn new(simd: S, grid: &Grid) -> Self {
        let values = grid.values::<{ 2 * 27 + BAND }>();
        let order = u8x32::load_array(simd, bits::FROM_READING);
        let mut lanes = [0; 8 * PAIRS];
        for band in 0..3 {
            let values = u8x32::from_slice(simd, &values[27 * band..][..BAND]).swizzle_dyn(order);
            let blanks = values.simd_eq(0);
            for digit in 0..9 {
                let places = values.simd_eq(digit as u8 + 1) | blanks;
                lanes[4 * digit + band] = places.to_bitmask() as u32 & CELLS;
            }
        }
        let mut board = Self([u32x8::splat(simd, 0); PAIRS]);
        for (pair, lanes) in board.0.iter_mut().zip(lanes.as_chunks().0) {
            *pair = u32x8::load_array(simd, *lanes);
        }
        board
    }

    /// The digits of a solved board.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        let simd = self.0[0].simd;
        // The cells whose value has each of its four bits set.
        let mut planes = [u32x4::splat(simd, 0); 4];
        for digit in 0..9 {
            let (low, high) = self.0[digit / 2].split();
            for (bit, plane) in planes.iter_mut().enumerate() {
                if (digit + 1) >> bit & 1 == 1 {
                    *plane |= [low, high][digit % 2];
                }
            }
        }
        let (order, zero) = (u8x32::load_array(simd, bits::TO_READING), u8x32::splat(simd, 0));
        let mut values = [0; 2 * 27 + BAND];
        for band in 0..3 {
            let mut sum = zero;
            for (bit, plane) in planes.iter().enumerate() {
                let has_bit = mask8x32::from_bitmask(simd, plane[band].into());
                sum |= has_bit.select(u8x32::splat(simd, 1 << bit), zero);
            }
            sum.swizzle_dyn(order).store_slice(&mut values[27 * band..][..BAND]);
        }
        Grid::from_values(Size::Nine, &values[..81])
    }

    /// Whether a house has a digit twice among its filled cells.
    #[inline(always)]
    pub fn has_clash(&self) -> bool {
        let [_, undecided] = self.cells_with_at_least();
        let mut clashes = u32x8::splat(undecided.simd, 0);
        for &places in &self.0 {
            clashes |= repeats(places & !undecided);
        }
        any(clashes)
    }

    /// Applies singles and locked candidates until they change nothing.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let [_, mut undecided] = self.cells_with_at_least();
        loop {
            let pass = self.pass(&mut undecided);
            if pass.is_last() {
                return pass.outcome(undecided);
            }
        }
    }

    /// The same on two boards, until either is done. Each step of a pass waits for the one before, so a
    /// processor does two passes side by side in little more than the time of one.
    #[inline(always)]
    pub fn propagate_both(&mut self, other: &mut Self) -> [Option<Outcome>; 2] {
        let ([_, mut first], [_, mut second]) =
            (self.cells_with_at_least(), other.cells_with_at_least());
        loop {
            let passes = [self.pass(&mut first), other.pass(&mut second)];
            if passes[0].is_last() | passes[1].is_last() {
                let outcomes = [passes[0].outcome(first), passes[1].outcome(second)];
                return [
                    passes[0].is_last().then_some(outcomes[0]),
                    passes[1].is_last().then_some(outcomes[1]),
                ];
            }
        }
    }

    /// Applies them once to the whole board, without a branch for any one cell or digit. `open_cells` is the
    /// cells with several candidates, before and after.
    #[inline(always)]
    fn pass(&mut self, open_cells: &mut u32x8<S>) -> Pass {
        let (simd, undecided) = (self.0[0].simd, *open_cells);
        let (zero, everywhere) = (u32x8::splat(simd, 0), u32x8::load_array(simd, EVERYWHERE));
        let before = *self;
        let mut open_rows = [zero; PAIRS];
        let mut taken = !undecided;
        for (places, open) in self.0.iter_mut().zip(&mut open_rows) {
            let naked_singles = *places & !undecided;
            *places &= !(rows_with_any(naked_singles) & undecided);
            *places = pair_columns_with_boxes(pair_rows_with_boxes(*places));
            // Pairing off turns the hidden singles of columns and boxes into those of rows.
            *open = rows_with_several(*places);
            taken |= *places & !*open;
        }
        taken |= swapped(taken);
        let mut changes = zero;
        for (pair, open) in open_rows.into_iter().enumerate() {
            self.0[pair] &= !(taken & open);
            changes |= self.0[pair] ^ before.0[pair];
        }
        let [filled, several] = self.cells_with_at_least();
        let mut scarcest = self.0[PAIRS - 1] | swapped(self.0[PAIRS - 1]);
        for &places in &self.0[..PAIRS - 1] {
            scarcest = scarcest.min(places);
        }
        let digits_without_place = scarcest.simd_eq(0).select(everywhere, zero);
        *open_cells = several;
        let is_dead_end = any(filled ^ everywhere | several & taken | digits_without_place);
        Pass { is_dead_end, has_changed: any(changes) }
    }

    /// The cells with at least one candidate, at least two, and so on, in both halves of a vector.
    #[inline(always)]
    fn cells_with_at_least<const N: usize>(&self) -> [u32x8<S>; N] {
        let mut counts = [u32x8::splat(self.0[0].simd, 0); N];
        for &places in &self.0 {
            for count in (1..N).rev() {
                counts[count] |= counts[count - 1] & places;
            }
            counts[0] |= places;
        }
        let mut sums = counts;
        for count in 0..N {
            sums[count] |= swapped(counts[count]);
            for part in 0..count {
                sums[count] |= counts[part] & swapped(counts[count - 1 - part]);
            }
        }
        sums
    }

    /// The cells that have two candidates, those that have three, and those that have more.
    #[inline(always)]
    pub fn open_cells(&self) -> [u128; 3] {
        let [_, two, three, more] = self.cells_with_at_least();
        [halves(two & !three)[0], halves(three & !more)[0], halves(more)[0]]
    }

    #[inline(always)]
    pub fn places(&self) -> [u128; 2 * PAIRS] {
        let mut places = [0; 2 * PAIRS];
        for (places, &pair) in places.as_chunks_mut().0.iter_mut().zip(&self.0) {
            *places = halves(pair);
        }
        places
    }

    /// The indices of a cell's candidates, as bits.
    #[inline(always)]
    pub fn digits(&self, bit: u32) -> u32 {
        let simd = self.0[0].simd;
        let (cell, zero) = (Self::only(simd, bit), u32x8::splat(simd, 0));
        let mut digits = zero;
        for (pair, &places) in self.0.iter().enumerate() {
            let flags = u32x8::load_array(simd, [1, 1, 1, 1, 2, 2, 2, 2]) << (2 * pair as u32);
            digits |= (places & cell).simd_eq(0).select(zero, flags);
        }
        (digits | swapped(digits)).as_array()[bit as usize / BAND % 4]
    }

    /// Places the candidate, and returns the board on which it is ruled out instead.
    #[inline(always)]
    pub fn split(&mut self, Candidate { bit, digit }: Candidate) -> Self {
        let simd = self.0[0].simd;
        let (cell, mut without) = (Self::only(simd, bit), *self);
        for pair in 0..PAIRS {
            let digits = u32x8::load_array(simd, [0, 0, 0, 0, 1, 1, 1, 1]) + 2 * pair as u32;
            let own = digits.simd_eq(digit).select(cell, u32x8::splat(simd, 0));
            without.0[pair] &= !own;
            self.0[pair] &= !cell | own;
        }
        without
    }

    /// One cell, for both digits.
    #[inline(always)]
    fn only(simd: S, bit: u32) -> u32x8<S> {
        let bands = u32x8::load_array(simd, [0, 1, 2, 3, 0, 1, 2, 3]);
        let cell = u32x8::splat(simd, 1 << (bit % BAND as u32));
        bands.simd_eq(bit / BAND as u32).select(cell, u32x8::splat(simd, 0))
    }
}

#[inline(always)]
fn any<S: Simd>(cells: u32x8<S>) -> bool {
    cells.simd_eq(0).any_false()
}

#[inline(always)]
fn halves<S: Simd>(pair: u32x8<S>) -> [u128; 2] {
    let [a, b, c, d] = pair.bitcast::<fearless_simd::u64x4<S>>().to_array();
    [u128::from(a) | u128::from(b) << 64, u128::from(c) | u128::from(d) << 64]
}
