//! The player's board, to see and play on until the game takes over. `web/page/preview.js` is the other
//! side, and everything that crosses to it is JSON.
//!
//! This is the first download, so it has none of the engine's logic and makes no puzzle.

mod first_game;
mod picture;
mod unpack;

use std::time::Duration;

use serde_json::{from_str, to_string};
use sparkdoku_model::{plain_game::PlainGame, settings::Settings};
use wasm_bindgen::prelude::*;

use first_game::{FirstGame, Reply, Visit};
use picture::{Picture, Window};

#[wasm_bindgen]
pub struct Preview {
    settings: Settings,
    first_game: FirstGame,
    /// `None` until the puzzle has been made or proven.
    game: Option<PlainGame>,
}

#[wasm_bindgen]
impl Preview {
    /// `None` if there will be no board to show.
    pub fn of_visit(visit: &str) -> Option<Self> {
        let visit: Visit = from_str(visit).ok()?;
        let settings =
            visit.settings.as_ref().and_then(|text| from_str(text).ok()).unwrap_or_default();
        Some(Self { settings, first_game: FirstGame::of(&visit)?, game: None })
    }

    /// The job for the worker.
    pub fn request(&self) -> Option<String> {
        to_string(&self.first_game.request).ok()
    }

    /// The worker's reply, if it can be known without the worker.
    pub fn quick_reply(&self) -> Option<String> {
        to_string(&self.first_game.quick_reply()?).ok()
    }

    /// The seed of a new puzzle for which the address names none.
    pub fn spare_seed(&self) -> Option<u32> {
        self.first_game.spare_seed
    }

    /// Takes the worker's reply, and the progress from before a reload. Returns whether there is a board.
    pub fn open(&mut self, reply: &str, earlier: &str) -> bool {
        if let Ok(Reply::Generated(Ok(puzzle)) | Reply::Checked(Ok(puzzle))) = from_str(reply)
            && let Some(stored) = self.first_game.game_of(&puzzle)
        {
            let mut game = PlainGame::new(puzzle, &stored.log, stored.mode, self.settings.clone());
            if !game.position().is_over() {
                from_str(earlier).into_iter().for_each(|earlier| game.resume(earlier));
                self.game = Some(game);
            }
        }
        self.game.is_some()
    }

    pub fn picture(&self, window: &str) -> Option<String> {
        to_string(&Picture::of(self.game.as_ref()?, &from_str(window).ok()?)).ok()
    }

    pub fn progress(&self) -> Option<String> {
        to_string(&self.game.as_ref()?.progress).ok()
    }

    /// How soon there must be a frame, even if there is no input.
    pub fn next_frame_ms(&self) -> Option<u32> {
        Some(self.game.as_ref()?.progress.controller.next_frame_within()?.as_millis() as u32)
    }

    /// Returns whether the input is a key that only the game can carry out.
    pub fn frame(&mut self, delta_ms: u32, input: &str, window: &str, is_seen: bool) -> bool {
        let (Some(game), Ok(input), Ok(window)) =
            (&mut self.game, from_str(input), from_str::<Window>(window))
        else {
            return false;
        };
        let layout = window.layout(game);
        game.frame(Duration::from_millis(delta_ms.into()), input, &layout, is_seen).is_some()
    }
}
