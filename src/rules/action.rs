//! What a move did to the cells. This is what the log keeps, so it is a stored format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{CellSet, Digit, DigitSet, Grid};

/// An action names its cells and spells out its effect, so replaying it depends on neither the
/// selection, the mode nor the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Enter { cells: CellSet, digit: Digit },
    Erase { cells: CellSet },
    AddNote { cells: CellSet, digit: Digit },
    RemoveNotes { cells: CellSet, digits: DigitSet },
    Undo,
    Redo,
}

/// The player has just taken this action.
#[derive(Message)]
pub struct Applied(pub Action);

impl Action {
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::Enter { cells, .. }
            | Self::Erase { cells }
            | Self::AddNote { cells, .. }
            | Self::RemoveNotes { cells, .. } => cells,
            Self::Undo | Self::Redo => CellSet::default(),
        }
    }

    /// Whether the action keeps to the blanks and the digits of this puzzle.
    pub fn fits(&self, clues: &Grid) -> bool {
        let digits = match *self {
            Self::Enter { digit, .. } | Self::AddNote { digit, .. } => digit.into(),
            Self::RemoveNotes { digits, .. } => digits,
            Self::Erase { .. } | Self::Undo | Self::Redo => DigitSet::default(),
        };
        let area = clues.size().side().pow(2);
        (digits - clues.shape().digits()).is_empty()
            && self.cells().iter().all(|cell| cell.index() < area && clues[cell].is_none())
    }
}
