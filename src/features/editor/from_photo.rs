//! What a draft has beyond its puzzle, when it was read from a photo.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Digit, Size};
use sparkdoku_model::game::Marks;
use sparkdoku_scan::Reading;

/// The photo itself is never stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FromPhoto {
    /// The digits that the player had written in.
    pub entries: BTreeMap<Cell, Digit>,
    /// The cells that the reader was unsure of, until they are edited.
    pub doubtful: CellSet,
}

/// Whose a digit is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DigitKind {
    Clue,
    Entry,
}

impl FromPhoto {
    pub(super) fn of(reading: &Reading) -> Self {
        Self {
            entries: reading.entries.filled().collect(),
            doubtful: reading.doubtful.iter().copied().collect(),
        }
    }

    /// Whether its cells and digits are all the board's.
    pub(super) fn fits(&self, size: Size) -> bool {
        let mut cells = self.doubtful.iter().chain(self.entries.keys().copied());
        cells.all(|cell| cell.index() < size.side().pow(2))
            && self.entries.values().all(|&digit| size.shape().digits().contains(digit))
    }

    /// The entries, for a game to begin with.
    pub(super) fn marks(&self) -> Vec<(Cell, Marks)> {
        let marks = |digit| Marks { value: Some(digit), ..Marks::default() };
        self.entries.iter().map(|(&cell, &digit)| (cell, marks(digit))).collect()
    }
}
