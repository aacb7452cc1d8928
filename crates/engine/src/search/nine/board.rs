//! The candidates of a 9×9 in five vectors.
//!
//! Everything here is inlined into one function for each instruction set. It uses loops where
//! closures would read better, because a closure is compiled without that instruction set.

use fearless_simd::{mask8x32, prelude::*, u8x32, u32x4, u32x8, u32x16};

use super::{
    bits::{self, BAND, CELLS},
    pass::{PAIRS, Pass, cells_with_at_least, pass},
    rules::{Pair, repeats},
};
use crate::{Grid, Size};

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

/// What a pass has led to. `None` if another pass may do more.
#[inline(always)]
fn outcome(has_failed: bool, has_changed: bool, is_open: bool) -> Option<Outcome> {
    match (has_failed, has_changed, is_open) {
        (true, _, _) => Some(Outcome::DeadEnd),
        (false, true, _) => None,
        (false, false, true) => Some(Outcome::Open),
        (false, false, false) => Some(Outcome::Solved),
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
        let [_, undecided] = cells_with_at_least(&self.0);
        let mut clashes = u32x8::splat(undecided.simd, 0);
        for &places in &self.0 {
            clashes |= repeats(places & !undecided);
        }
        any(clashes)
    }

    /// Applies singles and locked candidates until they change nothing.
    #[inline(always)]
    pub fn propagate(&mut self) -> Outcome {
        let [_, mut open_cells] = cells_with_at_least(&self.0);
        loop {
            let Pass { faults, changes } = pass(&mut self.0, &mut open_cells);
            if let Some(outcome) = outcome(any(faults), any(changes), any(open_cells)) {
                return outcome;
            }
        }
    }

    /// The same on two boards, until either is done. Each step of a pass waits for the one before, so a
    /// processor does both in little more than the time of one.
    #[inline(always)]
    pub fn propagate_both(&mut self, other: &mut Self) -> [Option<Outcome>; 2] {
        let mut both = [u32x16::splat(self.0[0].simd, 0); PAIRS];
        for (pair, both) in both.iter_mut().enumerate() {
            *both = self.0[pair].combine(other.0[pair]);
        }
        let [_, mut open_cells] = cells_with_at_least(&both);
        loop {
            let Pass { faults, changes } = pass(&mut both, &mut open_cells);
            let ([first_fails, second_fails], [first_changes, second_changes]) =
                (any_of_each(faults), any_of_each(changes));
            if first_fails | second_fails | !first_changes | !second_changes {
                for (pair, both) in both.into_iter().enumerate() {
                    (self.0[pair], other.0[pair]) = both.split();
                }
                let [first_is_open, second_is_open] = any_of_each(open_cells);
                return [
                    outcome(first_fails, first_changes, first_is_open),
                    outcome(second_fails, second_changes, second_is_open),
                ];
            }
        }
    }

    /// The cells that have two candidates, those that have three, and those that have more.
    #[inline(always)]
    pub fn open_cells(&self) -> [u128; 3] {
        let [_, two, three, more] = cells_with_at_least(&self.0);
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
        (digits | digits.swapped()).as_array()[bit as usize / BAND % 4]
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
fn any_of_each<S: Simd>(both: u32x16<S>) -> [bool; 2] {
    let empty_lanes = both.simd_eq(0).to_bitmask();
    [empty_lanes as u8 != u8::MAX, (empty_lanes >> 8) as u8 != u8::MAX]
}

#[inline(always)]
fn halves<S: Simd>(pair: u32x8<S>) -> [u128; 2] {
    let [a, b, c, d] = pair.bitcast::<fearless_simd::u64x4<S>>().to_array();
    [u128::from(a) | u128::from(b) << 64, u128::from(c) | u128::from(d) << 64]
}
