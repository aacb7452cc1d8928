//! What a puzzle must be for the generator to stop.

use serde::{Deserialize, Serialize};

use crate::{Level, Size, Technique};

/// The rarest puzzles, hard 6×6s, take some thousands of digs.
const MAX_DIGS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Goal {
    Level(Level),
    Technique(Technique),
    Minimal,
}

impl Goal {
    /// Whether so few puzzles meet it that the generator should climb from its near misses.
    pub fn is_rare(self, size: Size) -> bool {
        size == Size::Nine
            && (self == Self::Level(Level::Extreme)
                || matches!(self, Self::Technique(technique) if technique > Technique::NakedPair))
    }

    /// The hardest technique that the puzzle may need, if there is a limit.
    pub fn toolkit(self) -> Option<Technique> {
        match self {
            Self::Level(level) => Some(level.toolkit()),
            Self::Technique(technique) => Some(technique),
            Self::Minimal => None,
        }
    }

    pub fn is_met_by(self, hardest: Technique) -> bool {
        self == Self::Technique(hardest)
            || hardest.level().is_some_and(|level| self == Self::Level(level))
    }

    /// How long a proof of uniqueness may take before the clues just stay. A puzzle that search finds
    /// hard is hardly ever one that the easier toolkits solve.
    pub fn most_search_slices(self) -> Option<u32> {
        Some(match self.toolkit()?.level() {
            Some(Level::Extreme) | None => 100,
            Some(Level::Master) => 4,
            Some(_) => 1,
        })
    }

    /// Some techniques are always pre-empted by easier ones, so that search must end much sooner.
    pub fn most_digs(self, size: Size) -> u32 {
        match (self, size) {
            (Self::Technique(_), Size::Sixteen) => 40,
            (Self::Technique(_), Size::Twelve) => 400,
            (Self::Technique(_), Size::Nine) => 12_000,
            (Self::Technique(_), _) => 50_000,
            _ => MAX_DIGS,
        }
    }
}
