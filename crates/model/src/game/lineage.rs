//! Where a game's moves were made, which tells a continuation from a fork when a link has left out
//! the moves to compare.
//!
//! Each time a game arrives on a device it starts a branch, and only that copy adds moves to it. So
//! two copies that have move `n` on the same branch agree on every move up to `n`.

use serde::{Deserialize, Serialize};

use super::{Entry, Log};

/// Links hold this in postcard's format, so the order of the fields is part of theirs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lineage {
    /// Oldest first. Empty for a game from a release that kept none.
    branches: Vec<Branch>,
    /// The game's first `folded_moves` are missing from its log, where the first `folded_entries`
    /// give the position that they led to.
    folded_moves: u32,
    folded_entries: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Branch {
    id: [u8; 4],
    /// How many moves came before it.
    from: u32,
}

impl Lineage {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn fits(&self, log: &Log) -> bool {
        usize::from(self.folded_entries) <= log.0.len()
            && self.folded_moves <= u32::MAX / 2
            && self.branches.is_sorted_by_key(|branch| branch.from)
    }

    pub fn folded_moves(&self) -> usize {
        self.folded_moves as usize
    }

    /// The entries that are moves as they were made, from move number [`Self::folded_moves`] on.
    pub fn unfolded<'a>(&self, log: &'a Log) -> &'a [Entry] {
        &log.0[self.folded_entries.into()..]
    }

    /// How many moves the game has had in all.
    pub fn moves(&self, log: &Log) -> usize {
        self.folded_moves() + self.unfolded(log).len()
    }

    /// The same branches, for a log whose first `entries` stand for so many `moves`.
    pub fn folded(&self, moves: usize, entries: u8) -> Self {
        Self { folded_moves: moves as u32, folded_entries: entries, ..self.clone() }
    }

    /// The same branches, for the other's log.
    pub fn folded_like(&self, other: &Self) -> Self {
        Self { branches: self.branches.clone(), ..*other }
    }

    /// Puts the moves from number `from` on a branch of their own.
    pub fn branch(&mut self, from: usize, id: [u8; 4]) {
        let from = from as u32;
        self.branches.retain(|branch| branch.from <= from);
        self.branches.push(Branch { id, from });
    }

    /// Whether both have this move on one branch.
    pub fn agrees_at(&self, other: &Self, number: usize) -> bool {
        let holder = |lineage: &Self| {
            lineage.branches.iter().rfind(|branch| branch.from as usize <= number).copied()
        };
        holder(self).is_some_and(|branch| Some(branch) == holder(other))
    }

    /// Whether this copy was handed on from the other, directly or not.
    pub fn came_from(&self, other: &Self) -> bool {
        let earlier = self.branches.split_last().map_or(&[][..], |(_, earlier)| earlier);
        other.branches.last().is_some_and(|branch| earlier.contains(branch))
    }
}
