//! A puzzle with a player's progress.

use crate::{Cell, Digit, DigitSet, Grid};

/// Clues, with the digits and notes that a player has added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    clues: Grid,
    board: Grid,
    notes: Vec<DigitSet>,
}

impl Position {
    /// The puzzle before any move.
    pub fn new(clues: Grid) -> Self {
        Self { board: clues.clone(), notes: vec![DigitSet::default(); clues.size().area()], clues }
    }

    /// The given digits.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The given digits and the player's, which may be wrong.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// The notes of an empty cell.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes.get(cell.index()).copied().unwrap_or_default()
    }

    /// Sets what the player has written in a cell. A clue stays as it is, and a digit has no notes.
    ///
    /// # Panics
    ///
    /// If the cell or the digit belongs only to a larger board.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>, notes: DigitSet) {
        if self.clues[cell].is_none() {
            self.board.set(cell, digit);
            let notes = notes & self.clues.shape().digits();
            self.notes[cell.index()] = if digit.is_none() { notes } else { DigitSet::default() };
        }
    }

    /// Whether the player has added anything.
    pub fn is_begun(&self) -> bool {
        self.board != self.clues || self.notes.iter().any(|notes| !notes.is_empty())
    }
}
