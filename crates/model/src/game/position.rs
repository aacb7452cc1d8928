//! A puzzle with what is written on it, wherever that is kept.

use sparkdoku_engine::{Cell, CellSet, Digit, Grid, Puzzle};

use super::{MarkStore, Marks};
use crate::settings::{Settings, ShowMistakes};

#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub puzzle: &'a Puzzle,
    pub store: &'a dyn MarkStore,
}

impl Position<'_> {
    pub fn marks(&self, cell: Cell) -> Marks {
        self.store.marks(cell)
    }

    pub fn board(&self) -> Grid {
        let mut board = self.puzzle.clues().clone();
        board.shape().cells().for_each(|cell| board.set(cell, self.marks(cell).value));
        board
    }

    /// The cells that lack their solution, each with that solution.
    pub fn unsolved(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.puzzle
            .solution()
            .filled()
            .filter(|&(cell, digit)| self.marks(cell).value != Some(digit))
    }

    pub fn wrong_cells(&self) -> CellSet {
        self.unsolved()
            .map(|(cell, _)| cell)
            .filter(|&cell| self.marks(cell).value.is_some())
            .collect()
    }

    pub fn is_given_up(&self) -> bool {
        self.puzzle.clues().shape().cells().any(|cell| self.marks(cell).shown)
    }

    /// Solved or given up.
    pub fn is_over(&self) -> bool {
        self.unsolved().next().is_none()
    }

    /// Whether the player is shown that this entry on `board` is wrong or clashes. Such a digit
    /// removes no notes. One whose wrongness is hidden must, or the notes would give it away.
    pub(super) fn is_seen_to_be_wrong(
        &self,
        board: &Grid,
        (cell, digit): (Cell, Digit),
        settings: &Settings,
    ) -> bool {
        match settings.show_mistakes {
            _ if self.puzzle.clues()[cell].is_some() => false,
            ShowMistakes::AtOnce => self.puzzle.solution()[cell] != Some(digit),
            ShowMistakes::Clashes => !board.candidates(cell).contains(digit),
            ShowMistakes::OnCheck => false,
        }
    }

    /// `board` without the digits that are seen to be wrong.
    pub(super) fn trusted(&self, board: &Grid, settings: &Settings) -> Grid {
        let mut trusted = board.clone();
        let wrong =
            board.filled().filter(|&entry| self.is_seen_to_be_wrong(board, entry, settings));
        wrong.for_each(|(cell, _)| trusted.set(cell, None));
        trusted
    }
}
