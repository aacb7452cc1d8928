//! The player's board, to see and play on until the game takes over.

mod board;
mod keys;
mod picture;
mod start;

use bevy_math::vec2;
use serde_json::{from_str, to_string};
use sparkdoku_engine::job::Reply;
use sparkdoku_model::{
    game::{EarlyMove, Mode},
    settings::Settings,
};
use wasm_bindgen::prelude::*;

use board::Board;
use picture::{Picture, Window};
use start::{Start, Visit};

#[wasm_bindgen]
pub struct Preview {
    settings: Settings,
    start: Start,
    /// `None` until the worker has made or proven the puzzle.
    board: Option<Board>,
}

#[wasm_bindgen]
impl Preview {
    /// `None` if there will be no board to show.
    pub fn of_visit(visit: &str) -> Option<Self> {
        let visit: Visit = from_str(visit).ok()?;
        let settings = visit.settings.as_ref().and_then(|text| from_str(text).ok());
        Some(Self {
            settings: settings.unwrap_or_default(),
            start: Start::of(&visit)?,
            board: None,
        })
    }

    /// The job for the worker.
    pub fn request(&self) -> Option<String> {
        to_string(&self.start.request).ok()
    }

    /// Takes the worker's reply. Returns the clues, if there is a board to show.
    pub fn open(&mut self, reply: &str) -> Option<String> {
        let (Reply::Generated(Ok(puzzle)) | Reply::Checked(Ok(puzzle))) = from_str(reply).ok()?
        else {
            return None;
        };
        let clues = puzzle.clues().to_string();
        self.board = match self.start.resumed(puzzle.clues()) {
            Some(game) => Board::new(
                puzzle,
                &game.log,
                game.mode.within(self.settings.note_style),
                game.paused,
            ),
            None => Board::new(puzzle, &self.start.log, Mode::Digit, false),
        };
        self.board.as_ref().map(|_| clues)
    }

    pub fn picture(&self, window: &str) -> Option<String> {
        to_string(&Picture::of(self.board.as_ref()?, &self.settings, &from_str(window).ok()?)).ok()
    }

    /// The move that a key makes.
    pub fn key(&self, event: &str) -> Option<String> {
        to_string(&keys::meaning(&from_str(event).ok()?, self.unpaused()?, &self.settings)?).ok()
    }

    /// The move that a tap makes, at so many CSS pixels from the window's corner.
    pub fn tap(&self, window: &str, x: f32, y: f32) -> Option<String> {
        let layout = from_str::<Window>(window).ok()?.layout(self.unpaused()?, &self.settings);
        to_string(&EarlyMove::Tap(layout.cell_at(vec2(x, y))?)).ok()
    }

    pub fn play(&mut self, early: &str) {
        if let (Some(board), Ok(early)) = (&mut self.board, from_str(early)) {
            board.play(early, &self.settings);
        }
    }

    fn unpaused(&self) -> Option<&Board> {
        self.board.as_ref().filter(|board| !board.is_paused)
    }
}
