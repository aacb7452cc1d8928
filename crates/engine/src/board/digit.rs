//! Digits and sets of digits.

use std::{num::NonZeroU8, ops};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{MAX_SIDE, ones};

/// What a cell holds: a number from 1 to 16, whichever symbol shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 16.
    #[inline]
    pub fn new(value: u8) -> Option<Self> {
        NonZeroU8::new(value).filter(|_| usize::from(value) <= MAX_SIDE).map(Self)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_SIDE);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The value, counted from 1.
    pub fn get(self) -> u8 {
        self.0.get()
    }

    /// The value counted from 0, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.get() - 1)
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a digit is from 1 to 16"))
    }
}

/// A set of digits, which iterates in rising order. `|`, `&` and `-` combine sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Digit>", from = "Vec<Digit>")]
pub struct DigitSet(pub(crate) u16);

impl DigitSet {
    /// Whether the digit is in the set.
    pub fn contains(self, digit: Digit) -> bool {
        !(self & digit.into()).is_empty()
    }

    /// How many digits the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no digit.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The digits, in rising order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        ones(self.0.into()).map(Digit::from_index)
    }

    pub(crate) fn at_most_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) == 0
    }

    /// How many of the set's digits are below this one, if it is in the set.
    pub(crate) fn rank(self, digit: Digit) -> Option<usize> {
        self.contains(digit).then(|| Self(self.0 & ((1 << digit.index()) - 1)).len())
    }

    /// The digits whose values are in the range, which may be empty or reach past any board.
    pub(crate) fn between(least: i32, greatest: i32) -> Self {
        let up_to = |value: i32| (1u32 << value.clamp(0, MAX_SIDE as i32)) - 1;
        Self((up_to(greatest) & !up_to(least - 1)) as u16)
    }

    /// The value of the smallest digit. The set must not be empty.
    pub(crate) fn least(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the largest digit, or 0.
    pub(crate) fn greatest(self) -> i32 {
        (u16::BITS - self.0.leading_zeros()) as i32
    }

    pub(crate) fn sum(self) -> i32 {
        self.iter().map(|digit| i32::from(digit.get())).sum()
    }

    /// The set's digit, if it has exactly one.
    pub fn single(self) -> Option<Digit> {
        self.0.is_power_of_two().then(|| Digit::from_index(self.0.trailing_zeros() as usize))
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), |set, digit| set | digit.into())
    }
}

impl From<Vec<Digit>> for DigitSet {
    fn from(digits: Vec<Digit>) -> Self {
        digits.into_iter().collect()
    }
}

impl From<DigitSet> for Vec<Digit> {
    fn from(digits: DigitSet) -> Self {
        digits.iter().collect()
    }
}

impl ops::BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
