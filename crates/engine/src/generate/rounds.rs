//! When the generator switches between digging and hill climbing, and when it gives up.
//!
//! For a technique, a round is a number of digs followed by a number of the climb's changes. Any other
//! goal has one round of digs.

use super::Goal;
use crate::{Level, Size, Technique};

/// Far more than the rarest level needs: a hard 6×6 takes a few thousand digs.
const MAX_DIGS_FOR_A_LEVEL: u32 = 1_000_000;
/// Only a bound, so that the search ends.
const MAX_ROUNDS_FOR_A_TECHNIQUE: u32 = 200;

pub(super) struct Rounds {
    count: u32,
    digs_each: u32,
    changes_each: u32,
}

impl Rounds {
    pub fn new(goal: Goal, size: Size) -> Self {
        match goal {
            Goal::Technique(technique) => Self {
                count: MAX_ROUNDS_FOR_A_TECHNIQUE,
                digs_each: digs_per_round(size),
                changes_each: changes_per_round(technique, size),
            },
            _ => Self { count: 1, digs_each: MAX_DIGS_FOR_A_LEVEL, changes_each: 0 },
        }
    }

    pub fn are_over(&self, digs: u32) -> bool {
        digs >= self.count * self.digs_each
    }

    /// How many changes the climb should have tried in all, after this many digs.
    pub fn changes_due(&self, digs: u32) -> u32 {
        digs / self.digs_each * self.changes_each
    }
}

/// Fewer on a larger board, where a dig takes longer.
fn digs_per_round(size: Size) -> u32 {
    match size {
        Size::Four | Size::Six => 50_000,
        Size::Nine => 12_000,
        Size::Twelve => 400,
        Size::Sixteen => 40,
    }
}

/// About as much work as a round of digs. A change takes longer with a harder toolkit or a larger
/// board.
fn changes_per_round(technique: Technique, size: Size) -> u32 {
    let on_nine = match technique.level() {
        Some(Level::Easy | Level::Medium | Level::Hard) => 200_000,
        Some(Level::Expert) => 40_000,
        Some(Level::Master) => 5_000,
        Some(Level::Extreme) | None => 500,
    };
    match size {
        Size::Sixteen => on_nine / 10,
        Size::Twelve => on_nine / 4,
        _ => on_nine,
    }
}
