//! What the player can ask for. Every key, tap and button makes one of these messages.

use bevy::prelude::*;
use sparkdoku_engine::{Cell, Digit};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Select(Cell),
    /// Moves the selection by columns and rows, wrapping at the edges.
    Step(IVec2),
    Deselect,
    /// Writes in the selected cells, in the given mode or else the current one. Writing what is
    /// already there takes it away.
    Write(Digit, Option<Mode>),
    Erase,
    Undo,
    Redo,
    SetMode(Mode),
    NextMode,
    TogglePause,
}

/// What a digit key writes.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Digit,
    Note,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Digit, Self::Note];

    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}
