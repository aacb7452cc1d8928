//! A puzzle with a player's progress.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, Digit, DigitSet, Grid, Rules, Size};

/// Clues, with the digits and notes that a player has added.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedGrid {
    clues: Grid,
    board: Grid,
    notes: Vec<DigitSet>,
}

/// What one cell of a position holds.
#[derive(Clone, Copy)]
pub(crate) enum Content {
    Clue(Digit),
    Entry(Digit),
    Notes(DigitSet),
}

impl Content {
    pub fn new(digit: Option<Digit>, is_clue: bool, notes: DigitSet) -> Self {
        digit.map_or(Self::Notes(notes), if is_clue { Self::Clue } else { Self::Entry })
    }
}

impl PlayedGrid {
    pub(crate) fn of(size: Size, contents: impl IntoIterator<Item = Content>) -> Self {
        let mut position = Self::new(Grid::empty(size));
        for (cell, content) in size.shape().cells().zip(contents) {
            match content {
                Content::Clue(digit) | Content::Entry(digit) => {
                    position.board.set(cell, Some(digit))
                }
                Content::Notes(notes) => position.write(cell, None, notes),
            }
            if let Content::Clue(digit) = content {
                position.clues.set(cell, Some(digit));
            }
        }
        position
    }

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

    /// The digits that the board leaves for the cell.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        Rules::classic(self.board.size()).candidates_in(&self.board, cell)
    }

    pub(crate) fn noted(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = self.clues.cells().zip(self.notes.iter().copied());
        cells.filter(|(_, notes)| !notes.is_empty())
    }

    /// Sets what the player has written in a cell. A clue stays as it is, and a digit has no notes.
    ///
    /// # Panics
    ///
    /// If the cell or the digit belongs only to a larger board.
    pub fn write(&mut self, cell: Cell, digit: Option<Digit>, notes: DigitSet) {
        if self.clues[cell].is_none() {
            self.board.set(cell, digit);
            let notes = notes & self.clues.size().shape().digits();
            self.notes[cell.index()] = if digit.is_none() { notes } else { DigitSet::default() };
        }
    }

    /// Whether the player has added anything.
    pub fn is_begun(&self) -> bool {
        self.board != self.clues || self.noted().next().is_some()
    }
}
