//! The keys that the preview understands, which are the commonest of `src/game/input/keymap.rs`.

use serde::Deserialize;
use sparkdoku_engine::{Digit, Symbols};
use sparkdoku_model::{
    game::{EarlyMove, Mode},
    settings::Settings,
};

use super::board::Board;

/// The fields of a `KeyboardEvent`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Key {
    key: String,
    code: String,
    shift_key: bool,
    ctrl_key: bool,
    meta_key: bool,
    /// In milliseconds.
    pub time_stamp: f64,
}

pub fn meaning(key: &Key, board: &Board, settings: &Settings) -> Option<EarlyMove> {
    let shape = board.puzzle.clues().shape();
    let (symbols, is_command) = (settings.symbols_for(shape.size()), key.ctrl_key || key.meta_key);
    let mode = match (key.shift_key, key.ctrl_key) {
        (false, false) => None,
        (true, false) => Some(Mode::Note),
        (false, true) => Some(Mode::Centre),
        (true, true) => Some(Mode::Colour),
    };
    let symbol = |text: &str| shape.digits().iter().find(|&digit| symbols.text(digit) == text);
    let is_colour = mode.unwrap_or(board.mode) == Mode::Colour;
    let step = |by| EarlyMove::Step(by, key.shift_key || is_command);
    Some(match (key.numeral(), key.key.to_uppercase().as_str()) {
        (Some(value), _) if is_colour => EarlyMove::Write(Digit::new(value)?, mode),

        (Some(value), _) if let Some(digit) = symbol(&value.to_string()) => {
            EarlyMove::Write(digit, mode)
        }
        (Some(0), _) | (None, "BACKSPACE" | "DELETE") => EarlyMove::Erase,
        (None, "ARROWLEFT") => step([-1, 0]),
        (None, "ARROWRIGHT") => step([1, 0]),
        (None, "ARROWUP") => step([0, -1]),
        (None, "ARROWDOWN") => step([0, 1]),
        (None, "Z") if is_command && !key.shift_key => EarlyMove::Undo,
        (None, "Z" | "Y") if is_command => EarlyMove::Redo,
        (None, "ENTER") if board.held.is_some() => EarlyMove::Confirm,
        _ if is_command => return None,
        (None, text) if !is_colour && let Some(digit) = symbol(text) => {
            EarlyMove::Write(digit, mode)
        }
        (None, " ") => EarlyMove::SetMode(board.mode.next(settings.note_style)),
        (None, "Z") => EarlyMove::SetMode(Mode::Digit),
        (None, "X") => EarlyMove::SetMode(Mode::Note),
        (None, "C") => EarlyMove::SetMode(Mode::Centre),
        (None, "V") => EarlyMove::SetMode(Mode::Colour),
        _ => return None,
    })
}

/// With the symbols 1–16, the number that this key makes with a 1 that was typed just before.
pub fn number_after_one(key: &Key, board: &Board, settings: &Settings) -> Option<Digit> {
    let shape = board.puzzle.clues().shape();
    let is_number =
        settings.symbols_for(shape.size()) == Symbols::Numbers && board.mode != Mode::Colour;
    let digit = Digit::new(10 + key.numeral().filter(|_| is_number)?)?;
    shape.digits().contains(digit).then_some(digit)
}

impl Key {
    /// By position, since Shift and AZERTY change what the digit row types.
    fn numeral(&self) -> Option<u8> {
        let text = self.code.strip_prefix("Digit").or(self.code.strip_prefix("Numpad"))?;
        text.parse().ok().filter(|_| self.key != "?")
    }
}
