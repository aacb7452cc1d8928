//! Levels of difficulty.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Grid, Size,
    names::{self, UnknownName},
};

/// The smallest toolkit of techniques that solves a puzzle. Each level adds to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// The last cell of a house, and hidden singles.
    Easy,
    /// Naked singles, pointing and claiming.
    Medium,
    /// Naked and hidden pairs, triples and quads.
    Hard,
    /// Fish, wings, single-digit patterns, unique rectangles and BUG+1.
    Expert,
    /// Colouring, chains and almost locked sets.
    Master,
    /// Chains of almost locked sets, and forcing chains.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] =
        &[Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme];

    /// The levels at which puzzles of this size can be made. 4×4 and 6×6 have the first three, and a
    /// size that is [only played](Size::GENERATED) has none.
    pub fn offered(size: Size) -> &'static [Self] {
        match size {
            Size::Four | Size::Six => &Self::ALL[..3],
            _ if Size::GENERATED.contains(&size) => Self::ALL,
            _ => &[],
        }
    }

    pub(crate) const HARDEST: Self = Self::ALL[Self::ALL.len() - 1];

    /// How many clues a generated puzzle of this level may have.
    pub(crate) fn clues(self, size: Size) -> RangeInclusive<usize> {
        match (size, self) {
            (Size::Four, Self::Easy) => 8..=8,
            (Size::Four, Self::Medium) => 6..=6,
            (Size::Four, Self::Hard) => 4..=4,
            (_, Self::Easy) => (size.area() * 44).div_ceil(100)..=size.area() / 2,
            _ => 0..=size.area(),
        }
    }

    pub(crate) fn has_too_few(self, clues: &Grid) -> bool {
        let fewest = *self.clues(clues.size()).start();
        fewest > 0 && clues.filled().count() < fewest
    }

    pub(crate) fn of_smallest_board(clues: usize) -> Self {
        let enough = |level: &Self| clues >= *level.clues(Size::Four).start();
        Self::ALL.iter().copied().find(enough).unwrap_or(Self::Hard)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
            Self::Extreme => "extreme",
        })
    }
}

impl FromStr for Level {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}
