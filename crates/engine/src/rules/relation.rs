//! What two digits must have to do with each other.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Relation {
    Equal,
    /// The first is the smaller.
    Less,
    /// The first is the smaller, or they are equal.
    AtMost,
    /// The first is the place exactly when the second is the digit.
    Index {
        place: u16,
        digit: u16,
    },
    Difference(u16),
    /// They differ by this much or more.
    Apart(u16),
    Ratio(u16),
    Sum(u16),
    NotDifference(u16),
    NotRatio(u16),
    NotSum(u16),
}

impl Relation {
    pub fn allows(self, first: u16, second: u16) -> bool {
        match self {
            Self::Equal => first == second,
            Self::Less => first < second,
            Self::AtMost => first <= second,
            Self::Index { place, digit } => (first == place) == (second == digit),
            Self::Difference(value) => first.abs_diff(second) == value,
            Self::Apart(value) => first.abs_diff(second) >= value,
            Self::Ratio(value) => first.min(second) * value == first.max(second),
            Self::Sum(value) => first + second == value,
            Self::NotDifference(value) => !Self::Difference(value).allows(first, second),
            Self::NotRatio(value) => !Self::Ratio(value).allows(first, second),
            Self::NotSum(value) => !Self::Sum(value).allows(first, second),
        }
    }
}
