//! A puzzle with what is written on it, wherever that is kept.

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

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
        board.cells().for_each(|cell| board.set(cell, self.marks(cell).value));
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
        self.puzzle.clues().cells().any(|cell| self.marks(cell).shown)
    }

    /// Solved or given up.
    pub fn is_over(&self) -> bool {
        self.unsolved().next().is_none()
    }

    /// The digits that the rules leave a cell of `board`.
    pub(super) fn candidates(&self, board: &Grid, cell: Cell) -> DigitSet {
        self.puzzle.rules().candidates_in(board, cell)
    }

    /// The entries on `board` that the player is shown to be wrong or to clash. Such a digit removes no
    /// notes. One whose wrongness is hidden must, or the notes would give it away.
    fn seen_to_be_wrong(&self, board: &Grid, settings: &Settings) -> CellSet {
        let is_wrong = |&(cell, digit): &_| self.puzzle.solution()[cell] != Some(digit);
        let cells = match settings.show_mistakes {
            ShowMistakes::AtOnce => board.filled().filter(is_wrong).map(|it| it.0).collect(),
            ShowMistakes::Clashes => self.puzzle.rules().clashes(board),
            ShowMistakes::OnCheck => CellSet::default(),
        };
        cells.iter().filter(|&cell| self.puzzle.clues()[cell].is_none()).collect()
    }

    /// Whether this entry, which `board` has, is to clear the notes that it rules out.
    pub(super) fn removes_notes(
        &self,
        board: &Grid,
        cells: CellSet,
        digit: Digit,
        settings: &Settings,
    ) -> bool {
        let clashes =
            |cell| settings.shows_clashes() && !self.candidates(board, cell).contains(digit);
        settings.remove_notes
            && (self.seen_to_be_wrong(board, settings) & cells).is_empty()
            && !cells.iter().any(clashes)
    }

    /// `board` without the digits that are seen to be wrong.
    pub(super) fn trusted(&self, board: &Grid, settings: &Settings) -> Grid {
        let mut trusted = board.clone();
        self.seen_to_be_wrong(board, settings).iter().for_each(|cell| trusted.set(cell, None));
        trusted
    }
}
