//! Keeps every cell's notes in step with the digits on the board.

use sparkdoku_engine::{Cell, DigitSet, Grid};

use super::{Action, Position};
use crate::settings::Settings;

impl Position<'_> {
    /// What brings the notes up to date after `action`, as far as the settings ask. `before` has the digits
    /// that the action found.
    pub fn update_notes_after(
        &self,
        action: &Action,
        before: &Grid,
        settings: &Settings,
    ) -> Option<Action> {
        if !settings.automatic_notes {
            return self.remove_ruled_out_notes(action, before, settings);
        }
        let changes_digits = matches!(
            action,
            Action::Enter { .. }
                | Action::Erase { .. }
                | Action::Restart
                | Action::Undo
                | Action::Redo
                | Action::Rewind { .. }
                | Action::ReturnToBookmark
        );
        self.automatic_notes(settings).filter(|_| changes_digits)
    }

    /// An entry takes its own digit from its peers. Across a dot or along a line it rules out others too.
    fn remove_ruled_out_notes(
        &self,
        action: &Action,
        before: &Grid,
        settings: &Settings,
    ) -> Option<Action> {
        let &Action::Enter { cells, digit, .. } = action else { return None };
        let (rules, board) = (self.rules(), self.board());
        if rules.is_classic() || !self.removes_notes(&board, cells, digit, settings) {
            return None;
        }
        let gone = |cell| {
            let lost = rules.candidates_in(before, cell) - rules.candidates_in(&board, cell);
            unless_empty(cell, lost & self.marks(cell).notes.all())
        };
        let blanks = board.cells().filter(|&cell| board[cell].is_none());
        Some(Action::UpdateNotes { added: Vec::new(), removed: blanks.filter_map(gone).collect() })
    }

    /// If the notes are automatic, what gives each empty cell its candidates, less those that the player
    /// or a hint has taken out.
    pub fn automatic_notes(&self, settings: &Settings) -> Option<Action> {
        if !settings.automatic_notes || self.is_over() {
            return None;
        }
        let board = self.board();
        let (trusted, rules) = (self.trusted(&board, settings), self.rules());
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for cell in board.cells().filter(|&cell| board[cell].is_none()) {
            let (marks, candidates) = (self.marks(cell), rules.candidates_in(&trusted, cell));
            let missing = marks.full_notes(candidates) - marks.notes.all();
            if !missing.is_empty() || !marks.taken_out.was_filled {
                added.push((cell, missing));
            }
            removed.extend(unless_empty(cell, marks.notes.all() - candidates));
        }
        Some(Action::UpdateNotes { added, removed })
    }
}

fn unless_empty(cell: Cell, digits: DigitSet) -> Option<(Cell, DigitSet)> {
    (!digits.is_empty()).then_some((cell, digits))
}
