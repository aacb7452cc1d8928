//! The player's board, to see and play on until the game takes over.

mod board;
mod first_game;
mod keys;
mod picture;

use bevy_math::vec2;
use serde_json::{from_str, to_string};
use sparkdoku_engine::{Puzzle, job::Reply};
use sparkdoku_model::{
    game::{EarlyMove, puzzle_line},
    settings::Settings,
};
use wasm_bindgen::prelude::*;

use board::Board;
use first_game::{FirstGame, Visit};
use keys::Key;
use picture::{Picture, Window};

/// As long as the game waits for the second numeral of a number.
const NUMERAL_WAIT_MS: f64 = 900.0;

#[wasm_bindgen]
pub struct Preview {
    settings: Settings,
    first_game: FirstGame,
    /// `None` until the worker has made or proven the puzzle.
    board: Option<Board>,
    moves: Vec<EarlyMove>,
    /// When the last move was made, if it was a typed 1.
    typed_one_at: Option<f64>,
}

#[wasm_bindgen]
impl Preview {
    /// `None` if there will be no board to show.
    pub fn of_visit(visit: &str) -> Option<Self> {
        let visit: Visit = from_str(visit).ok()?;
        let settings =
            visit.settings.as_ref().and_then(|text| from_str(text).ok()).unwrap_or_default();
        Some(Self {
            settings,
            first_game: FirstGame::of(&visit)?,
            board: None,
            moves: Vec::new(),
            typed_one_at: None,
        })
    }

    /// The job for the worker.
    pub fn request(&self) -> Option<String> {
        to_string(&self.first_game.request).ok()
    }

    /// Takes the worker's reply. Returns the puzzle's line, if there is a board to show.
    pub fn open(&mut self, reply: &str) -> Option<String> {
        let (Reply::Generated(Ok(puzzle)) | Reply::Checked(Ok(puzzle))) = from_str(reply).ok()?
        else {
            return None;
        };
        self.restart(puzzle).map(|board| puzzle_line(&board.puzzle.setup()))
    }

    pub fn picture(&self, window: &str) -> Option<String> {
        to_string(&Picture::of(self.board.as_ref()?, &self.settings, &from_str(window).ok()?)).ok()
    }

    /// Every move so far.
    pub fn moves(&self) -> Option<String> {
        to_string(&self.moves).ok()
    }

    pub fn play(&mut self, moves: &str) {
        from_str::<Vec<EarlyMove>>(moves).into_iter().flatten().for_each(|early| self.add(early));
    }

    /// Returns whether the key made a move.
    pub fn key(&mut self, event: &str) -> bool {
        let (Ok(key), Some(board)) = (from_str::<Key>(event), &self.board) else { return false };
        let follows_one = self.typed_one_at.is_some_and(|at| key.time_stamp < at + NUMERAL_WAIT_MS);
        if follows_one
            && let Some(number) = keys::number_after_one(&key, board, &self.settings)
            && let Some(EarlyMove::Write(one, _)) = self.moves.last_mut()
        {
            (*one, self.typed_one_at) = (number, None);
            return self.restart(board.puzzle.clone()).is_some();
        }
        let Some(early) = keys::meaning(&key, board, &self.settings) else { return false };
        self.add(early);
        let is_one = matches!(early, EarlyMove::Write(digit, _) if digit.get() == 1);
        self.typed_one_at = is_one.then_some(key.time_stamp);
        true
    }

    /// At so many CSS pixels from the window's corner.
    pub fn tap(&mut self, window: &str, x: f32, y: f32) {
        let (Ok(window), Some(board)) = (from_str::<Window>(window), &self.board) else { return };
        if let Some(cell) = window.layout(board, &self.settings).cell_at(vec2(x, y)) {
            self.add(EarlyMove::Select(cell));
            self.add(EarlyMove::Confirm);
        }
    }

    fn add(&mut self, early: EarlyMove) {
        let Some(board) = &mut self.board else { return };
        // The game's cursor is elsewhere if another tab has played on meanwhile.
        self.moves.extend(self.moves.is_empty().then_some(EarlyMove::Select(board.cursor)));
        self.moves.push(early);
        self.typed_one_at = None;
        board.play(early, &self.settings);
    }

    /// Opens the puzzle, and makes the moves so far.
    fn restart(&mut self, puzzle: Puzzle) -> Option<&Board> {
        let (log, mode) = self.first_game.moves_for(&puzzle)?;
        let board = self.board.insert(Board::new(puzzle, &log, mode, &self.settings)?);
        self.moves.iter().for_each(|&early| board.play(early, &self.settings));
        Some(board)
    }
}
