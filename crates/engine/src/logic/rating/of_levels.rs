//! The ratings that the generated puzzles of each level have.

use std::ops::RangeInclusive;

use super::{MOST_FOR_EXPERT, Rating};
use crate::{Level, Size, logic::Technique};

/// What the longest chains cost, which is short of trial and error.
const MOST: u8 = 99;

impl Level {
    /// The ratings of classic puzzles. The levels overlap, and not every rating in between occurs.
    pub fn classic_ratings(self, size: Size) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            // Singles solve every 4×4.
            _ if size == Size::Four => (10, 15),
            Self::Easy => (10, 15),
            Self::Medium => (17, 28),
            Self::Hard => (20, 54),
            Self::Expert => (32, MOST_FOR_EXPERT),
            Self::Master => (43, MOST),
            Self::Extreme => (70, MOST),
        };
        Rating(least)..=Rating(most)
    }

    /// The ratings of variants, which have a step of their level and none of a higher one.
    pub fn variant_ratings(self) -> RangeInclusive<Rating> {
        let costs = |levels: RangeInclusive<Self>| {
            let techniques = Technique::FOR_VARIANTS.iter();
            let within =
                techniques.filter(move |it| it.level().is_some_and(|it| levels.contains(&it)));
            within.map(|it| it.least_cost())
        };
        let least = costs(self..=self).min().unwrap_or(MOST);
        // From master on, a chain costs more for its length.
        let most = costs(Self::Easy..=self).max().filter(|_| self < Self::Master).unwrap_or(MOST);
        Rating(least)..=Rating(most)
    }
}
