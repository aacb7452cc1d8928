//! What a puzzle must be for the generator to stop, and how a removal of clues bears on that.

use serde::{Deserialize, Serialize};

use crate::{Level, Size, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Goal {
    Level(Level),
    Technique(Technique),
    Minimal,
}

/// What to do with the group that was just removed.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    PutBack,
    /// The score, if it was measured, is higher the nearer the puzzle is to a rare goal.
    LeaveOut {
        score: Option<usize>,
    },
    /// Leave it out and stop digging.
    GoalMet,
}

/// A puzzle that scores less is too easy to be worth more digs than a new grid.
pub(super) const MIN_SCORE: usize = 30;

impl Goal {
    /// Whether so few puzzles meet it that the generator should retry its near misses.
    pub fn is_rare(self, size: Size) -> bool {
        matches!(size, Size::Eight | Size::Nine)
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

    /// Whether the puzzle may need a technique that this level does not have.
    pub fn is_above(self, level: Level) -> bool {
        self.toolkit() > Some(level.toolkit())
    }
}
