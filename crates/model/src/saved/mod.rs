//! A game as it is stored: its setup, its log, and a summary for lists.

mod merge;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Known, Level, Puzzle, Rules, Setup};

pub use crate::game::fingerprint;
use crate::{
    game::{GameKind, Lineage, Log, Mode, Replay, Standing},
    hand_off::{HandOff, is_game_id},
    settings::ShowMistakes,
};

/// What the name of every game's file starts with.
pub const GAME_PREFIX: &str = "game-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: String,
    /// Since the Unix epoch.
    pub saved_at_ms: u64,
    #[serde(flatten, serialize_with = "Setup::serialize_saved")]
    #[serde(deserialize_with = "Setup::deserialize_saved")]
    pub setup: Setup,
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Known::is_all")]
    pub known: Known,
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

/// The part of a stored game that does not fit the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadGame {
    Id,
    Lineage,
    Board,
    /// Its index in the log.
    Move(usize),
}

impl StoredGame {
    /// The game as it would be stored, once its puzzle has been proven. It takes `spare_id` if it has no id.
    pub fn of_hand_off(
        game: HandOff,
        puzzle: &Puzzle,
        level: Option<Level>,
        spare_id: String,
        now_ms: u64,
    ) -> Self {
        let replay = Replay::of_log(puzzle.clues(), &game.log);
        let (board, given_up) = (replay.board(), replay.position(puzzle).is_given_up());
        Self {
            id: game.id.unwrap_or(spare_id),
            saved_at_ms: now_ms,
            setup: puzzle.setup(),
            level,
            known: puzzle.known(),
            daily: game.daily,
            solved: puzzle.is_solved_by(&board) && game.log.has_moves() && !given_up,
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

    /// Checks what the types cannot.
    pub fn check(&self) -> Result<(), BadGame> {
        let clues = &self.setup.clues;
        if !is_game_id(&self.id) {
            return Err(BadGame::Id);
        }
        if !self.lineage.fits(&self.log) {
            return Err(BadGame::Lineage);
        }
        if self.board.size() != clues.size()
            || clues.filled().any(|(at, clue)| self.board[at] != Some(clue))
        {
            return Err(BadGame::Board);
        }
        let misfit = self.log.0.iter().position(|entry| !entry.action.fits(clues));
        misfit.map(BadGame::Move).map_or(Ok(()), Err)
    }

    /// Compiles the rules, so keep the result. Those of a game that was read or played always fit.
    pub fn rules(&self) -> Rules {
        self.setup.prepare().unwrap_or_else(|_| Rules::classic(self.setup.size()).clone())
    }

    pub fn kind(&self) -> GameKind {
        GameKind::of_setup(&self.setup, self.known)
    }

    pub fn name_for(id: &str) -> String {
        format!("{GAME_PREFIX}{id}.json")
    }

    pub fn standing(&self) -> Standing {
        Standing::of(&self.log, self.solved, self.repeat || !self.known.is_all())
    }

    /// Whether the board is full. A game that was given up goes on once that is undone.
    pub fn is_over(&self) -> bool {
        self.solved || self.given_up
    }
}
