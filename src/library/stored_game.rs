//! A game as it is stored: its clues, its log, and a summary for lists.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Level};

use super::{Document, Shelf, fingerprint};
use crate::rules::Log;

const PREFIX: &str = "game-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: String,
    /// Since the Unix epoch.
    pub saved_at_ms: u64,
    pub puzzle: Grid,
    pub level: Option<Level>,
    /// The day whose puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub board: Grid,
    pub elapsed_ms: u64,
    pub mistakes: usize,
    pub solved: bool,
    pub log: Log,
}

impl Document for StoredGame {
    /// Version 2 added the move `begin`, so a version 1 reads as it is.
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<(), String> {
        if !(1..=64).contains(&self.id.len()) || !self.id.chars().all(|c| c.is_ascii_alphanumeric())
        {
            return Err("its id is not letters and digits".into());
        }
        if self.board.size() != self.puzzle.size()
            || self.puzzle.filled().any(|(at, clue)| self.board[at] != Some(clue))
        {
            return Err("its board does not have its clues".into());
        }
        match self.log.0.iter().position(|entry| !entry.action.fits(&self.puzzle)) {
            Some(index) => Err(format!("move {} does not fit the puzzle", index + 1)),
            None => Ok(()),
        }
    }
}

impl StoredGame {
    pub fn name_for(id: &str) -> String {
        format!("{PREFIX}{id}.json")
    }

    /// Every game that is stored whole, the latest played first.
    pub fn all(shelf: &mut Shelf) -> Vec<Self> {
        let mut games: Vec<Self> =
            shelf.load_all(PREFIX).into_iter().map(|(_, game)| game).collect();
        games.sort_by_key(|game| Reverse(game.saved_at_ms));
        games
    }

    /// The games still to finish, the latest played first.
    pub fn unfinished(shelf: &mut Shelf) -> Vec<Self> {
        Self::all(shelf).into_iter().filter(|game| !game.solved).collect()
    }

    /// Whether it was stored.
    pub fn save(&self, shelf: &mut Shelf) -> bool {
        shelf.save(&Self::name_for(&self.id), self)
    }

    /// Takes a new id, made from the move at which the two games part, so that the same branch gets
    /// the same id wherever and however often it is met.
    pub fn fork_from(&mut self, other: &Self) {
        let shared =
            self.log.0.iter().zip(&other.log.0).take_while(|(ours, theirs)| ours == theirs).count();
        let parting = serde_json::to_vec(&(&self.id, self.log.0.get(shared))).unwrap_or_default();
        self.id = fingerprint(&parting);
    }

    /// Whether this is the other game, with the same moves and perhaps more.
    pub fn continues(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle && self.log.0.starts_with(&other.log.0)
    }
}
