//! The selection, the mode, the held digit and the pause, none of which undo restores.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_model::game::{Action, Intent, Mode, PaintTarget};

use super::{
    moves::{HeldDigit, Move, NotesHidden},
    selection::Selection,
    stage::Paused,
    writer::BoardWriter,
};
use crate::app::settings::{EntryOrder, Settings};

#[derive(SystemParam)]
pub(super) struct InputState<'w, 's> {
    pub settings: Res<'w, Settings>,
    paused: ResMut<'w, Paused>,
    mode: ResMut<'w, Mode>,
    held: ResMut<'w, HeldDigit>,
    target: ResMut<'w, PaintTarget>,
    notes_hidden: ResMut<'w, NotesHidden>,
    selection: Selection<'w, 's>,
}

impl InputState<'_, '_> {
    /// Carries out a move that leaves the marks alone, or returns the actions for one that doesn't.
    pub fn take(&mut self, request: &Move, writer: &BoardWriter) -> Vec<Action> {
        if self.change_state(request, writer) {
            return Vec::new();
        }
        let actions = self.actions(request, writer).unwrap_or_default();
        // No note may change unseen at the player's own hand.
        self.notes_hidden.0 &= !actions.iter().any(|action| {
            matches!(
                action,
                Action::AddNote { .. }
                    | Action::RemoveNotes { .. }
                    | Action::FillNotes { .. }
                    | Action::PaintNote { .. }
                    | Action::RuleOut { .. }
            )
        });
        actions
    }

    fn picks_up_digit(&self) -> bool {
        self.settings.entry_order == EntryOrder::DigitFirst && *self.mode != Mode::Colour
    }

    /// Whether that was all that the move does.
    fn change_state(&mut self, request: &Move, writer: &BoardWriter) -> bool {
        let shape = writer.game.shape();
        let is_choosing = *self.mode == Mode::Colour && *self.target == PaintTarget::Choosing;
        match *request {
            Move::TogglePause => self.paused.0 = !self.paused.0,
            _ if self.paused.0 => {}
            Move::Select(cell) => self.selection.select(cell),
            Move::Include(cell, included) => self.selection.include(cell, included),
            Move::SelectEqual(cell) if let Some(digit) = writer.marks(cell).value => {
                self.selection.select_where(|other| writer.marks(other).value == Some(digit));
            }
            Move::Step { by, extend } => self.selection.step(by, extend, shape),
            Move::Deselect => {
                self.selection.select_where(|_| false);
                self.held.0 = None;
            }
            Move::SetMode(_) | Move::NextMode => {
                *self.mode = request.next_mode(*self.mode, self.settings.note_style);
                *self.target = request.next_target(*self.target, shape);
            }
            Move::SetPaintTarget(_) => *self.target = request.next_target(*self.target, shape),
            Move::ToggleNotesHidden => self.notes_hidden.0 ^= true,
            Move::Write(_, None) if is_choosing => {
                *self.target = request.next_target(*self.target, shape)
            }
            Move::Write(digit, None) if self.picks_up_digit() => {
                self.held.0 = Some(digit)
                    .filter(|&digit| shape.digits().contains(digit) && self.held.0 != Some(digit));
            }
            _ => return false,
        }
        true
    }

    fn actions(&self, request: &Move, writer: &BoardWriter) -> Option<Vec<Action>> {
        let (mode, selected, target) = (*self.mode, self.selection.cells(), *self.target);
        let position = writer.position();
        let intent = Intent { position, settings: &self.settings, selected, target };
        let action = match *request {
            Move::Write(digit, chosen) => intent.write(digit, chosen.unwrap_or(mode))?,
            Move::Confirm => intent.write(self.held.0.filter(|_| self.picks_up_digit())?, mode)?,
            Move::EnterOnlyNote(cell) if mode != Mode::Colour && !self.notes_hidden.0 => {
                intent.enter_only_note(cell)?
            }
            Move::Paint(paint) => intent.paint(paint),
            Move::Erase => intent.erase(mode),
            Move::Undo => Action::Undo,
            Move::Redo => Action::Redo,
            Move::FillNotes => intent.fill_notes(),
            Move::Restart => Action::Restart,
            Move::Rewind => match writer.undos_to_safety() {
                Some(undos) => Action::Rewind { undos },
                // Undo cannot reach a wrong digit that the game began with.
                None => {
                    let erase = Action::Erase { cells: position.wrong_cells() };
                    return Some(vec![Action::Rewind { undos: 0 }, erase]);
                }
            },
            Move::Check => Action::Check,
            Move::Reveal => {
                let cell = self.selection.cursor().filter(|&cell| selected.contains(cell))?;
                return Some(intent.reveal(cell));
            }
            Move::Finish => intent.finish(),
            Move::GiveUp => Action::GiveUp { digits: position.unsolved().collect() },
            Move::Bookmark => Action::Bookmark,
            Move::ReturnToBookmark => Action::ReturnToBookmark,
            Move::Strike(cage, digits) => Action::Strike { cage, digits },
            Move::TakeHint => Action::Hint,
            Move::ApplyHint(ref effect) => intent.apply(effect),
            _ => return None,
        };
        Some(vec![action])
    }
}
