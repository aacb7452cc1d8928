//! Keeps each game in a file of its own.

use std::cmp::Reverse;

use sparkdoku_model::saved::{BadGame, GAME_PREFIX, StoredGame};
use web_time::SystemTime;

use crate::app::storage::{Document, Storage};

impl Document for StoredGame {
    /// Each version has only added kinds of move and of puzzle, so an earlier one reads as it is.
    const VERSION: u32 = sparkdoku_model::game::VERSION;

    fn validate(&self) -> Result<(), String> {
        self.check().map_err(|fault| match fault {
            BadGame::Id | BadGame::Lineage | BadGame::Board => tr!("game-damaged").into(),
            BadGame::Move(index) => tr!("bad-move", number = index + 1),
        })
    }

    fn merge(&mut self, _: Option<Self>, theirs: Self) -> Option<String> {
        if theirs.continues(self) && theirs.moves() > self.moves() {
            *self = theirs;
        } else if !self.continues(&theirs) {
            self.fork_from(&theirs);
            return Some(Self::name_for(&self.id));
        }
        None
    }
}

impl Storage<'_> {
    /// Every game that is stored whole, the latest played first.
    pub fn games(&mut self) -> Vec<StoredGame> {
        let mut games: Vec<StoredGame> =
            self.load_all(GAME_PREFIX).into_iter().map(|(_, game)| game).collect();
        games.sort_by_key(|game| Reverse(game.saved_at_ms));
        games
    }

    /// The games still to finish, the latest played first.
    pub fn unfinished_games(&mut self) -> Vec<StoredGame> {
        self.games().into_iter().filter(|game| !game.is_over()).collect()
    }

    /// Whether it was stored.
    pub fn save_game(&mut self, game: &StoredGame) -> bool {
        self.save(&StoredGame::name_for(&game.id), game)
    }
}

/// The time since the Unix epoch.
pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
