//! What the player does on the web page's preview, for the game to carry out once it has started.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, Digit};

use super::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum EarlyMove {
    Select(Cell),
    /// Enter, or the end of a tap. In digit-first entry it writes the held digit.
    Confirm,
    /// By columns and rows, and whether it extends the selection.
    Step([i32; 2], bool),
    Write(Digit, Option<Mode>),
    Erase,
    Undo,
    Redo,
    SetMode(Mode),
}

#[derive(Serialize, Deserialize)]
pub struct EarlyMoves {
    /// The moves are for the puzzle with this [line](super::puzzle_line) only.
    pub clues: String,
    pub moves: Vec<EarlyMove>,
    /// The time that the player spent on them.
    pub elapsed_ms: u32,
}
