//! The value of `generate --rating`.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use sparkdoku_engine::Rating;

/// Both ends belong to it.
#[derive(Clone, Copy, Debug)]
pub struct RatingRange {
    least: Rating,
    most: Rating,
}

impl RatingRange {
    pub fn overlaps(self, other: Self) -> bool {
        self.least <= other.most && other.least <= self.most
    }

    pub fn spanning(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }
}

impl From<RangeInclusive<Rating>> for RatingRange {
    fn from(range: RangeInclusive<Rating>) -> Self {
        Self { least: *range.start(), most: *range.end() }
    }
}

impl From<Rating> for RatingRange {
    fn from(rating: Rating) -> Self {
        Self { least: rating, most: rating }
    }
}

impl FromStr for RatingRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rating = |text: &str| {
            let rating = text.trim().parse().ok().and_then(Rating::from_value);
            rating.ok_or(
                "expected a range such as 3.0-4.0, or one rating, in tenths from 1.0 to 10.0",
            )
        };
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        let (least, most) = (rating(least)?, rating(most)?);
        (least <= most).then_some(Self { least, most }).ok_or("expected the lower rating first")
    }
}

impl fmt::Display for RatingRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.least == self.most {
            true => write!(f, "{}", self.least),
            false => write!(f, "{} to {}", self.least, self.most),
        }
    }
}
