//! A puzzle with what is written on it, wherever that is kept.

use sparkdoku_engine::{Cell, CellSet, Digit, Grid, Known, Puzzle, Rules};

use super::{Action, MarkStore, Marks};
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

    /// The rules that are in sight. With fog they are compiled anew, so keep the result.
    pub fn rules(&self) -> Rules {
        match self.puzzle.fog() {
            Some(_) => self.puzzle.in_sight(&self.board()).rules().clone(),
            None => self.puzzle.rules().clone(),
        }
    }

    /// A clue, or a given that has come out of the fog.
    pub fn is_given(&self, cell: Cell) -> bool {
        let hidden = self.puzzle.fog().and_then(|fog| fog.given(cell));
        self.puzzle.clues()[cell].is_some() || hidden.is_some() && hidden == self.marks(cell).value
    }

    /// What writes the givens that the light has reached.
    pub fn uncover(&self) -> Option<Action> {
        let (fog, board) = (self.puzzle.fog()?, self.board());
        let lit = self.puzzle.lit(&board);
        let is_due = |&(cell, digit): &_| lit.contains(cell) && board[cell] != Some(digit);
        let digits = Vec::from_iter(fog.givens.iter().copied().filter(is_due));
        (!digits.is_empty()).then_some(Action::Uncover { digits })
    }

    /// The cells that lack their solution, each with that solution.
    pub fn unsolved(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.puzzle
            .solution()
            .filled()
            .filter(|&(cell, digit)| self.marks(cell).value != Some(digit))
    }

    /// With no solution known, those that clash.
    pub fn wrong_cells(&self) -> CellSet {
        if self.puzzle.known() == Known::Nothing {
            let clashes = self.rules().clashes(&self.board());
            return clashes.iter().filter(|&cell| !self.is_given(cell)).collect();
        }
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
        self.puzzle.is_solved_by(&self.board())
    }

    /// The entries on `board` that the player is shown to be wrong or to clash. Such a digit removes no
    /// notes. One whose wrongness is hidden must, or the notes would give it away.
    fn seen_to_be_wrong(&self, board: &Grid, settings: &Settings) -> CellSet {
        let is_wrong = |&(cell, digit): &_| self.puzzle.is_wrong(cell, digit);
        let cells = match settings.show_mistakes {
            ShowMistakes::AtOnce if self.puzzle.known() != Known::Nothing => {
                board.filled().filter(is_wrong).map(|it| it.0).collect()
            }
            ShowMistakes::AtOnce | ShowMistakes::Clashes => self.rules().clashes(board),
            ShowMistakes::OnCheck => CellSet::default(),
        };
        cells.iter().filter(|&cell| !self.is_given(cell)).collect()
    }

    /// Whether this entry, which `board` has, is to clear the notes that it rules out.
    pub(super) fn removes_notes(
        &self,
        board: &Grid,
        cells: CellSet,
        digit: Digit,
        settings: &Settings,
    ) -> bool {
        let rules = self.rules();
        let clashes =
            |cell| settings.shows_clashes() && !rules.candidates_in(board, cell).contains(digit);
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
