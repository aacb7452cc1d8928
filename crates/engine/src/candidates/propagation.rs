//! Applies singles and locked candidates in bulk, for callers that need the result and not the steps.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch, prelude::*, u16x16};

use super::{Candidates, Choice};
use crate::{
    Digit, DigitSet, House,
    board::{Crossing, MAX_SIDE, Slots},
};

/// The choices that are down to one answer or none. Each comes down to one once, and to none once.
#[derive(Clone, Default)]
pub(crate) struct Forced(ArrayVec<Choice, { 2 * Choice::COUNT }>);

impl Forced {
    pub fn push(&mut self, choice: Choice) {
        self.0.push(choice);
    }

    /// Replaces the list with the position's forced choices.
    pub fn gather(&mut self, position: &Candidates) {
        self.0.clear();
        let shape = position.shape();
        for cell in shape.cells() {
            if position.digits(cell).at_most_one() & position.grid()[cell].is_none() {
                self.push(Choice::DigitFor(cell));
            }
        }
        for house in shape.houses() {
            for digit in position.scarce_digits(house).iter() {
                self.push(Choice::PlaceFor(house, digit));
            }
        }
    }

    /// Makes every forced choice that is allowed, and those that follow. The error is a choice that
    /// has no answer left.
    pub fn apply_singles(
        &mut self,
        position: &mut Candidates,
        allowed: impl Fn(Choice) -> bool,
    ) -> Result<(), Choice> {
        while let Some(choice) = self.0.pop() {
            if position.is_made(choice) || !allowed(choice) {
                continue;
            }
            let Some((cell, digit)) = position.answer(choice, 0) else {
                self.0.clear();
                return Err(choice);
            };
            position.place(cell, digit, &mut |choice| self.push(choice));
        }
        Ok(())
    }

    /// Makes every single, pointing and claiming, until none is left.
    pub fn apply_simple_steps(&mut self, position: &mut Candidates) -> Result<(), Choice> {
        loop {
            self.apply_singles(position, |_| true)?;
            if position.is_full() || !self.apply_locked_candidates(position) {
                return Ok(());
            }
        }
    }

    /// Returns whether any candidate was removed.
    fn apply_locked_candidates(&mut self, position: &mut Candidates) -> bool {
        let rules = position.rules().clone();
        let (shape, mut changed) = (rules.shape(), false);
        for &[block, line] in shape.crossings() {
            let (a, b) = (position.digits_outside(block), position.digits_outside(line));
            let open = position.missing(block.house) & position.missing(line.house);
            for digit in (((a - b) | (b - a)) & open).iter() {
                for side in [block, line] {
                    let outside = position.places(side.house, digit) - side.shared;
                    for cell in shape.cells_at(side.house, outside) {
                        position.eliminate_on(shape, cell, digit, &mut |choice| self.push(choice));
                    }
                }
                changed = true;
            }
        }
        changed
    }
}

impl Candidates {
    /// The digits that have a place in the house outside its overlap with another.
    #[inline]
    pub fn digits_outside(&self, side: Crossing) -> DigitSet {
        let places = self.places_by_digit(side.house);
        dispatch!(Level::baseline(), simd => occupied(u16x16::load_array(simd, places) & !side.shared.0))
    }

    /// The house's missing digits that have one place or none.
    #[inline]
    pub fn scarce_digits(&self, house: House) -> DigitSet {
        let places = self.places_by_digit(house);
        self.missing(house)
            - dispatch!(Level::baseline(), simd => {
                let places = u16x16::load_array(simd, places);
                occupied(places & (places - 1))
            })
    }

    /// Whether each of the house's missing digits can be given a cell of its own. Guessing takes
    /// millions of tries to find that twelve digits don't fit in eleven cells.
    pub fn has_room_in(&self, house: House) -> bool {
        let mut holders = [None; MAX_SIDE];
        self.missing(house)
            .iter()
            .all(|digit| self.assign(house, digit, &mut holders, &mut Slots::default()))
    }

    /// Assigns the digit a cell, and reassigns other digits if it must (an augmenting path).
    fn assign(
        &self,
        house: House,
        digit: Digit,
        holders: &mut [Option<Digit>; MAX_SIDE],
        visited: &mut Slots,
    ) -> bool {
        while let Some(slot) = (self.places(house, digit) - *visited).iter().next() {
            *visited = *visited | Slots::only(slot);
            if holders[slot].is_none_or(|holder| self.assign(house, holder, holders, visited)) {
                holders[slot] = Some(digit);
                return true;
            }
        }
        false
    }
}

/// The digits whose lane is not empty.
#[inline(always)]
fn occupied<S: Simd>(places: u16x16<S>) -> DigitSet {
    DigitSet(!places.simd_eq(0).to_bitmask() as u16)
}
