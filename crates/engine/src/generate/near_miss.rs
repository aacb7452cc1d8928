//! For a rare goal, digs again from the puzzle that came closest.
//!
//! Hard puzzles lie close to nearly hard ones, so this puts a few clues back and removes others.

use super::{Goal, dig::Dig, goal::MIN_SCORE};
use crate::{CellSet, Puzzle};

/// Enough to let other clues go, and few enough to keep most of what made the puzzle hard.
const GROUPS_PUT_BACK: usize = 2;
/// After this many digs with no better score, the generator goes back to full grids.
const RETRIES: u32 = 12;

#[derive(Default)]
pub(super) struct NearMisses {
    best: Option<NearMiss>,
}

struct NearMiss {
    puzzle: Puzzle,
    score: usize,
    retries_left: u32,
}

impl NearMisses {
    /// Keeps the puzzle if it is good enough, and better than the one that is kept.
    pub fn offer(&mut self, puzzle: Puzzle, score: usize) {
        if self.best.as_ref().map_or(score >= MIN_SCORE, |best| score > best.score) {
            self.best = Some(NearMiss { puzzle, score, retries_left: RETRIES });
        }
    }

    /// A dig from the best near miss, if it has a retry left. `groups` are in random order.
    pub fn retry(&mut self, groups: &[CellSet], goal: Goal) -> Option<Dig> {
        self.best.take_if(|best| best.retries_left == 0);
        let best = self.best.as_mut()?;
        best.retries_left -= 1;
        let (mut clues, solution) = (best.puzzle.clues().clone(), best.puzzle.solution().clone());
        let (mut given, blank): (Vec<CellSet>, Vec<CellSet>) =
            groups.iter().partition(|group| group.iter().all(|cell| clues[cell].is_some()));
        for &group in blank.iter().take(GROUPS_PUT_BACK) {
            group.iter().for_each(|cell| clues.set(cell, solution[cell]));
            given.push(group);
        }
        Some(Dig::new(clues, solution, given, goal))
    }
}
