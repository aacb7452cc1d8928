//! The candidates that are left under a supposition, with a log by which to go back.

use super::places::{Places, unmarked_pairs};
use crate::{Cell, CellSet, Digit, DigitSet, Shape, board::MAX_CELLS, candidates::Candidates};

/// As in [`Places`], a cell that is given a digit keeps it as a candidate.
#[derive(Clone)]
pub(super) struct Supposition<'a> {
    position: &'a Candidates,
    shape: &'a Shape,
    pub has_unmarked_pairs: bool,
    places: Places,
    digits: [DigitSet; MAX_CELLS],
    losses: Vec<(Cell, DigitSet)>,
}

impl<'a> Supposition<'a> {
    pub fn new(position: &'a Candidates) -> Self {
        let shape = position.shape();
        Self {
            position,
            shape,
            has_unmarked_pairs: shape.cells().any(|it| unmarked_pairs(position, it).count() > 0),
            places: Places::new(position),
            digits: std::array::from_fn(|at| position.digits(Cell::from_index(at))),
            losses: Vec::new(),
        }
    }

    pub fn places(&self) -> &Places {
        &self.places
    }

    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// What has been ruled out, in order.
    pub fn losses(&self) -> &[(Cell, DigitSet)] {
        &self.losses
    }

    /// Becomes a copy of the other, without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        (self.places, self.digits) = (other.places.clone(), other.digits);
        self.losses.clone_from(&other.losses);
    }

    /// Undoes all but the first so many losses.
    pub fn go_back_to(&mut self, count: usize) {
        for &(cell, lost) in &self.losses[count..] {
            self.digits[cell.index()] = self.digits[cell.index()] | lost;
            self.places.toggle(cell, lost);
        }
        self.losses.truncate(count);
    }

    /// A single digit is [put](Self::put) in the cell.
    #[inline]
    pub fn narrow(&mut self, cell: Cell, digits: DigitSet) {
        match digits.single() {
            Some(digit) => self.put(cell, digit),
            None => self.keep(cell, digits),
        }
    }

    /// As [`Places::put`].
    pub fn put(&mut self, cell: Cell, digit: Digit) {
        self.keep(cell, digit.into());
        self.remove(digit, self.shape.peers(cell));
        if self.has_unmarked_pairs {
            for (pair, side) in unmarked_pairs(self.position, cell) {
                self.keep(pair.cells[1 - side], pair.partners[side][digit.index()]);
            }
        }
    }

    #[inline]
    pub fn remove(&mut self, digit: Digit, cells: CellSet) {
        let cells = cells & self.places.of(digit);
        if !cells.is_empty() {
            self.places.remove(digit, cells);
            for cell in cells.iter() {
                self.digits[cell.index()] = self.digits(cell) - digit.into();
                self.losses.push((cell, digit.into()));
            }
        }
    }

    #[inline]
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let lost = self.digits(cell) - digits;
        if !lost.is_empty() {
            self.digits[cell.index()] = self.digits(cell) & digits;
            self.places.toggle(cell, lost);
            self.losses.push((cell, lost));
        }
    }
}
