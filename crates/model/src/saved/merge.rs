//! Merging two copies of one game, whether from a link, an import or another window.

use super::{StoredGame, fingerprint};
use crate::game::{Entry, Log, TICK_MS};

impl StoredGame {
    /// How many moves the game has had, with any that a link left out.
    pub fn moves(&self) -> usize {
        self.lineage.moves(&self.log)
    }

    /// Whether this is the other game, with the same moves and perhaps more.
    pub fn continues(&self, other: &Self) -> bool {
        if self.setup != other.setup || self.moves() < other.moves() {
            return false;
        }
        let Some(last) = other.moves().checked_sub(1) else { return true };
        let is_same_branch = self.lineage.agrees_at(&other.lineage, last);
        let is_whole = self.lineage.folded_moves() == 0 && other.lineage.folded_moves() == 0;
        (is_same_branch || is_whole)
            && self.shared_moves(other).all(|(_, ours, theirs)| {
                ours.action == theirs.action
                    && (is_same_branch || ours.at_ms / TICK_MS == theirs.at_ms / TICK_MS)
            })
    }

    /// Makes the game this device's own: the moves to come are on a new branch, and so are any
    /// earlier ones that are on none. `branch` is random.
    pub fn start_branch(&mut self, branch: [u8; 4]) {
        let from = if self.lineage.is_empty() { 0 } else { self.moves() };
        self.lineage.branch(from, branch);
    }

    /// What to store for a game that arrives, given the games that are here: one of them brought up
    /// to date, or else a further game.
    pub fn merged_into(mut self, stored: &[Self], branch: [u8; 4]) -> Self {
        let is_same = |game: &&Self| {
            // A puzzle with no move is a new start, not the beginning of an earlier win.
            game.continues(&self) && (self.moves() > 0 || !game.solved) || self.continues(game)
        };
        // The first of the best, since the games come with the latest played first.
        let same = stored.iter().filter(is_same);
        if let Some(ours) = same.min_by_key(|game| (!game.continues(&self), game.moves() == 0)) {
            return ours.merged_with(self, branch);
        }
        while let Some(namesake) = stored.iter().find(|game| game.id == self.id) {
            self.id = self.fork_id(namesake);
        }
        self.start_branch(branch);
        self
    }

    /// Becomes a game of its own, having been played on in two windows.
    pub fn fork_from(&mut self, other: &Self) {
        self.id = self.fork_id(other);
        let branch = u64::from_str_radix(&self.id, 16).unwrap_or_default() as u32;
        self.lineage.branch(self.parting(other), branch.to_le_bytes());
    }

    /// One of the two continues the other. The copy that the player used last has the true time,
    /// since the clock runs on in a window that was left open.
    fn merged_with(&self, theirs: Self, branch: [u8; 4]) -> Self {
        let is_level = theirs.moves() == self.moves();
        let is_handed_back = is_level && !self.solved && theirs.lineage.came_from(&self.lineage);
        let mut merged = if theirs.moves() > self.moves() || is_handed_back {
            let mut merged = Self { id: self.id.clone(), ..theirs.clone() };
            merged.recover_moves_from(self);
            merged.start_branch(branch);
            merged
        } else {
            let mut merged = self.clone();
            merged.recover_moves_from(&theirs);
            if is_level && !self.solved && !self.lineage.came_from(&theirs.lineage) {
                merged.elapsed_ms = self.elapsed_ms.max(theirs.elapsed_ms);
            }
            merged
        };
        merged.daily = self.daily.or(theirs.daily);
        merged.repeat = self.repeat || theirs.repeat;
        merged
    }

    /// Puts back the early moves that a link left out, if the earlier copy has them.
    fn recover_moves_from(&mut self, earlier: &Self) {
        let folded = self.lineage.folded_moves();
        if earlier.lineage.folded_moves() <= folded && earlier.moves() >= folded {
            let later = &self.lineage.unfolded(&self.log)[earlier.moves() - folded..];
            self.log = Log([&earlier.log.0, later].concat());
            self.lineage = self.lineage.folded_like(&earlier.lineage);
        }
    }

    /// Made from the move at which the two games part, so that one fork always gets the same id.
    fn fork_id(&self, other: &Self) -> String {
        let parting = self.entry(self.parting(other)).map(|entry| &entry.action);
        fingerprint(
            &serde_json::to_vec(&(&self.id, self.parting(other), parting)).unwrap_or_default(),
        )
    }

    /// The number of the first move that differs.
    fn parting(&self, other: &Self) -> usize {
        let differing =
            self.shared_moves(other).find(|(_, ours, theirs)| ours.action != theirs.action);
        differing.map_or(self.moves().min(other.moves()), |(number, ..)| number)
    }

    /// Each move that both logs hold, with its number.
    fn shared_moves<'a>(
        &'a self,
        other: &'a Self,
    ) -> impl Iterator<Item = (usize, &'a Entry, &'a Entry)> {
        let first = self.lineage.folded_moves().max(other.lineage.folded_moves());
        (first..).map_while(|number| Some((number, self.entry(number)?, other.entry(number)?)))
    }

    fn entry(&self, number: usize) -> Option<&Entry> {
        self.lineage.unfolded(&self.log).get(number.checked_sub(self.lineage.folded_moves())?)
    }
}
