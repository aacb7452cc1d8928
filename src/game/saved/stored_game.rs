//! A game as it is stored: its clues, its log, and a summary for lists.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Level, Puzzle, Rules};
use sparkdoku_model::{
    game::{Kind, Lineage, Log, Mode, Replay, Standing},
    hand_off::{HandOff, is_game_id},
    settings::ShowMistakes,
};
use web_time::SystemTime;

use super::fresh_id;
use crate::app::storage::{Document, Storage};

const PREFIX: &str = "game-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: String,
    /// Since the Unix epoch.
    pub saved_at_ms: u64,
    pub puzzle: Grid,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Rules>,
    pub level: Option<Level>,
    /// The day whose puzzle this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub board: Grid,
    pub elapsed_ms: u64,
    pub mistakes: usize,
    pub solved: bool,
    /// The board shows the solution, which is no win.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub given_up: bool,
    pub log: Log,
    #[serde(default, skip_serializing_if = "Lineage::is_empty")]
    pub lineage: Lineage,
    /// The player had seen the puzzle before this game began.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub repeat: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// What a digit key writes.
    #[serde(default, skip_serializing_if = "Mode::is_digit")]
    pub mode: Mode,
    /// Of the settings under which digits went in, the one that told least.
    #[serde(default, skip_serializing_if = "ShowMistakes::is_at_once")]
    pub show_mistakes: ShowMistakes,
}

impl Document for StoredGame {
    /// Each version has only added kinds of move and of puzzle, so an earlier one reads as it is.
    const VERSION: u32 = sparkdoku_model::game::VERSION;

    fn validate(&self) -> Result<(), String> {
        if !is_game_id(&self.id) {
            return Err(tr!("bad-game-id").into());
        }
        if !self.lineage.fits(&self.log) {
            return Err(tr!("bad-lineage").into());
        }
        if self.rules().size() != self.puzzle.size() {
            return Err(tr!("bad-rules").into());
        }
        if self.board.size() != self.puzzle.size()
            || self.puzzle.filled().any(|(at, clue)| self.board[at] != Some(clue))
        {
            return Err(tr!("bad-board").into());
        }
        match self.log.0.iter().position(|entry| !entry.action.fits(&self.puzzle)) {
            Some(index) => Err(tr!("bad-move", number = index + 1)),
            None => Ok(()),
        }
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

impl StoredGame {
    /// The game as it would be stored, once its puzzle has been proven.
    pub fn of_hand_off(game: HandOff, puzzle: &Puzzle, level: Option<Level>) -> Self {
        let replay = Replay::of_log(&game.clues, &game.log);
        let (board, given_up) = (replay.board(), replay.position(puzzle).is_given_up());
        Self {
            id: game.id.unwrap_or_else(fresh_id),
            saved_at_ms: now_ms(),
            puzzle: game.clues,
            variant: Some(game.rules).filter(|rules| !rules.is_classic()),
            level,
            daily: game.daily,
            solved: board == *puzzle.solution() && game.log.has_moves() && !given_up,
            given_up,
            board,
            elapsed_ms: game.elapsed_ms,
            mistakes: game.log.mistakes(puzzle.solution()),
            log: game.log,
            lineage: game.lineage,
            repeat: game.repeat,
            paused: false,
            mode: Mode::Digit,
            show_mistakes: ShowMistakes::AtOnce,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.variant.as_ref().unwrap_or(Rules::classic(self.puzzle.size()))
    }

    pub fn kind(&self) -> Kind {
        Kind::of(self.rules())
    }

    /// Clues alone do not tell: many killers have none.
    pub fn is_of(&self, clues: &Grid, rules: &Rules) -> bool {
        self.puzzle == *clues && self.rules() == rules
    }

    pub fn name_for(id: &str) -> String {
        format!("{PREFIX}{id}.json")
    }

    /// Every game that is stored whole, the latest played first.
    pub fn all(storage: &mut Storage) -> Vec<Self> {
        let mut games: Vec<Self> =
            storage.load_all(PREFIX).into_iter().map(|(_, game)| game).collect();
        games.sort_by_key(|game| Reverse(game.saved_at_ms));
        games
    }

    /// The games still to finish, the latest played first.
    pub fn unfinished(storage: &mut Storage) -> Vec<Self> {
        Self::all(storage).into_iter().filter(|game| !game.is_over()).collect()
    }

    pub fn standing(&self) -> Standing {
        Standing::of(&self.log, self.solved, self.repeat)
    }

    /// Whether the board is full. A game that was given up goes on once that is undone.
    pub fn is_over(&self) -> bool {
        self.solved || self.given_up
    }

    /// Whether it was stored.
    pub fn save(&self, storage: &mut Storage) -> bool {
        storage.save(&Self::name_for(&self.id), self)
    }
}

/// The time since the Unix epoch.
pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
