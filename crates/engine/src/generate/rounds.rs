//! When the generator switches between digging and hill climbing, and when it gives up.
//!
//! For a technique, a round is a number of digs followed by a number of the climb's changes. Any other
//! goal has one round of digs.

use super::Goal;
use crate::{Level, Size, Technique};

/// Far more than the rarest level needs: a hard 6×6 takes a few thousand digs.
const MAX_DIGS_FOR_A_LEVEL: u32 = 1_000_000;
/// Only a bound, so that the search ends.
const MAX_ROUNDS_FOR_A_TECHNIQUE: u32 = 800;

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
                changes_each: scaled(changes_per_round(technique), size, 2),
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

/// Enough for digging alone to find the common techniques. On a small board it does better than climbing.
fn digs_per_round(size: Size) -> u32 {
    if size < Size::Nine { 15_000 } else { scaled(3_000, size, 4) }
}

/// About as much work as a round of digs. A change takes longer with a harder toolkit.
fn changes_per_round(technique: Technique) -> u32 {
    match technique.level() {
        Some(Level::Easy | Level::Medium | Level::Hard) => 50_000,
        Some(Level::Expert) => 10_000,
        Some(Level::Master) => 1_250,
        Some(Level::Extreme) | None => 125,
    }
}

/// Fewer of some work on a board above 9×9, where its time grows as this power of the number of cells.
fn scaled(on_nine: u32, size: Size, power: u32) -> u32 {
    let (nine, area) = (Size::Nine.area() as u64, size.max(Size::Nine).area() as u64);
    (u64::from(on_nine) * nine.pow(power) / area.pow(power)) as u32
}
