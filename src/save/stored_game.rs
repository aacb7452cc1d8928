//! A game as it is stored: its clues, its log, and a summary for lists.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Level};

use super::{Document, Shelf};
use crate::rules::Entry;

const PREFIX: &str = "game-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: String,
    /// Since the Unix epoch.
    pub saved_at_ms: u64,
    pub puzzle: Grid,
    pub level: Option<Level>,
    pub board: Grid,
    pub elapsed_ms: u64,
    pub mistakes: usize,
    pub solved: bool,
    pub log: Vec<Entry>,
}

impl Document for StoredGame {
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        if !self.id.chars().all(|c| c.is_ascii_alphanumeric()) {
            return Err("its id is not letters and digits".into());
        }
        if self.board.size() != self.puzzle.size() {
            return Err("its board and its puzzle differ in size".into());
        }
        match self.log.iter().position(|entry| !entry.action.fits(&self.puzzle)) {
            Some(index) => Err(format!("move {} does not fit the puzzle", index + 1)),
            None => Ok(()),
        }
    }
}

impl StoredGame {
    pub fn name_for(id: &str) -> String {
        format!("{PREFIX}{id}.json")
    }

    /// The games still to finish, the latest played first.
    pub fn unfinished(shelf: &mut Shelf) -> Vec<Self> {
        let mut games: Vec<Self> = shelf.load_all(PREFIX);
        games.retain(|game| !game.solved);
        games.sort_by_key(|game| Reverse(game.saved_at_ms));
        games
    }
}
