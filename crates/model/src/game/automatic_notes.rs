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
        let before = match action {
            Action::Enter { .. } | Action::Erase { .. } | Action::Restart => before,
            // These bring their own notes back, unless those are from before the notes were automatic.
            Action::Undo | Action::Redo | Action::Rewind { .. } | Action::ReturnToBookmark => {
                &self.board()
            }
            _ => return None,
        };
        self.update_notes(Some(before), settings)
    }

    /// An entry takes its own digit from its peers. Across a dot or along a line it rules out others too.
    fn remove_ruled_out_notes(
        &self,
        action: &Action,
        before: &Grid,
        settings: &Settings,
    ) -> Option<Action> {
        let (rules, board) = (self.puzzle.rules(), self.board());
        let &Action::Enter { cells, digit, .. } = action else { return None };
        if rules.is_classic() || !self.removes_notes(&board, cells, digit, settings) {
            return None;
        }
        let gone = |cell| {
            let lost = rules.candidates_in(before, cell) - rules.candidates_in(&board, cell);
            unless_empty(cell, lost & self.marks(cell).notes.all())
        };
        let blanks = board.shape().cells().filter(|&cell| board[cell].is_none());
        Some(Action::UpdateNotes { added: Vec::new(), removed: blanks.filter_map(gone).collect() })
    }

    /// What writes every candidate, if the notes are automatic.
    pub fn start_automatic_notes(&self, settings: &Settings) -> Option<Action> {
        self.update_notes(None, settings)
    }

    /// A cell with notes gains only the candidates that it lacked `before`, which keeps the player's
    /// eliminations.
    fn update_notes(&self, before: Option<&Grid>, settings: &Settings) -> Option<Action> {
        if !settings.automatic_notes || self.is_over() {
            return None;
        }
        let (now, before) =
            (self.trusted(&self.board(), settings), before.map(|it| self.trusted(it, settings)));
        let (mut added, mut removed) = (Vec::new(), Vec::new());
        for cell in now.shape().cells().filter(|&cell| self.puzzle.clues()[cell].is_none()) {
            let (marks, allowed) = (self.marks(cell), self.candidates(&now, cell));
            let notes = marks.notes.all();
            let wanted = match &before {
                _ if notes.is_empty() && marks.value.is_some() => continue,
                Some(before) if !notes.is_empty() => allowed - self.candidates(before, cell),
                _ => allowed,
            };
            added.extend(unless_empty(cell, wanted - marks.ruled_out - notes));
            removed.extend(unless_empty(cell, notes - allowed));
        }
        Some(Action::UpdateNotes { added, removed })
    }
}

fn unless_empty(cell: Cell, digits: DigitSet) -> Option<(Cell, DigitSet)> {
    (!digits.is_empty()).then_some((cell, digits))
}
