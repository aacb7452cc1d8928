//! The part of a position that has changed, and so is worth searching again.

use std::ops;

use crate::{Digit, DigitSet, House, Shape};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope {
    /// One bit for each house.
    houses: u64,
    pub digits: DigitSet,
}

impl Scope {
    pub fn all(shape: &Shape) -> Self {
        Self { houses: u64::MAX, digits: shape.digits() }
    }

    pub fn has(self, house: House) -> bool {
        self.houses >> house.index() & 1 == 1
    }

    pub(super) fn add(&mut self, houses: [House; 3], digit: Digit) {
        let houses = houses.iter().fold(0, |all, house| all | 1 << house.index());
        *self |= Self { houses, digits: digit.into() };
    }
}

impl ops::BitOrAssign for Scope {
    fn bitor_assign(&mut self, other: Self) {
        self.houses |= other.houses;
        self.digits = self.digits | other.digits;
    }
}
