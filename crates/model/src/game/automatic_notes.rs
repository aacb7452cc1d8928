//! Keeps every cell's notes in step with the digits on the board.

use sparkdoku_engine::{Cell, DigitSet, Grid};

use super::{Action, Position};
use crate::settings::Settings;

impl Position<'_> {
    /// What brings the notes up to date after `action`, if they are automatic. `before` has the digits
    /// that the action found.
    pub fn update_notes_after(
        &self,
        action: &Action,
        before: &Grid,
        settings: &Settings,
    ) -> Option<Action> {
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
            let (marks, allowed) = (self.marks(cell), now.candidates(cell));
            let notes = marks.notes.all();
            let wanted = match &before {
                _ if notes.is_empty() && marks.value.is_some() => continue,
                Some(before) if !notes.is_empty() => allowed - before.candidates(cell),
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
