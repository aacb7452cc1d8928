//! Sets of positions within one house.

use std::ops;

use super::ones;

/// Some of a house's cells, each named by its position in the house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slots(pub(crate) u16);

impl Slots {
    pub fn only(slot: usize) -> Self {
        Self(1 << slot)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_single(self) -> bool {
        self.0.is_power_of_two()
    }

    pub fn is_pair(self) -> bool {
        Self(self.0 & self.0.wrapping_sub(1)).is_single()
    }

    pub fn at_most_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }

    /// Every set of some of these slots, but not of all.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        let smaller = move |subset: &Self| Some(Self(subset.0.checked_sub(1)? & self.0));
        std::iter::successors(smaller(&self), smaller)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.0.into())
    }
}

impl FromIterator<usize> for Slots {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Self {
        slots.into_iter().fold(Self::default(), |set, slot| set | Self::only(slot))
    }
}

impl ops::BitOr for Slots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::Sub for Slots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl ops::BitAnd for Slots {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
