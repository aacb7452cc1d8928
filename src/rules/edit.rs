//! The one writer of what undo restores: digits and notes.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_engine::{Cell, Digit, DigitSet};

use super::{Action, Game, Given, Notes, Value};

/// What the player has written in one cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Marks {
    pub value: Option<Digit>,
    pub notes: DigitSet,
}

/// The cells that one action changed, each with the marks to swap back in.
type Change = Vec<(Cell, Marks)>;

#[derive(Resource, Default)]
pub struct History {
    undo: Vec<Change>,
    redo: Vec<Change>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }
}

#[derive(SystemParam)]
pub(super) struct Editor<'w, 's> {
    pub game: Res<'w, Game>,
    history: ResMut<'w, History>,
    blanks: Query<'w, 's, (&'static mut Value, &'static mut Notes), Without<Given>>,
}

impl Editor<'_, '_> {
    /// `None` for a given.
    pub fn marks(&self, cell: Cell) -> Option<Marks> {
        let (value, notes) = self.blanks.get(self.game.entity(cell)).ok()?;
        Some(Marks { value: value.0, notes: notes.0 })
    }

    pub fn is_solved(&self) -> bool {
        let mut solution = self.game.puzzle.solution().filled();
        solution
            .all(|(cell, digit)| self.marks(cell).is_none_or(|marks| marks.value == Some(digit)))
    }

    /// Whether the action changed anything.
    pub fn perform(&mut self, action: &Action) -> bool {
        match action {
            Action::Undo => {
                let Some(change) = self.history.undo.pop() else { return false };
                let reverse = self.swap_in(change);
                self.history.redo.push(reverse);
            }
            Action::Redo => {
                let Some(change) = self.history.redo.pop() else { return false };
                let reverse = self.swap_in(change);
                self.history.undo.push(reverse);
            }
            _ => {
                let change = self.effect_of(action);
                if change.is_empty() {
                    return false;
                }
                let reverse = self.swap_in(change);
                self.history.undo.push(reverse);
                self.history.redo.clear();
            }
        }
        true
    }

    fn effect_of(&self, action: &Action) -> Change {
        let changed = |cell| {
            let before = self.marks(cell)?;
            let mut after = before;
            match *action {
                Action::Enter { digit, .. } => after.value = Some(digit),
                Action::Erase { .. } => after.value = None,
                Action::AddNote { digit, .. } => after.notes = before.notes | digit.into(),
                Action::RemoveNotes { digits, .. } => after.notes = before.notes - digits,
                Action::Undo | Action::Redo => {}
            }
            (after != before).then_some((cell, after))
        };
        action.cells().iter().filter_map(changed).collect()
    }

    /// Writes the marks, and returns the ones that they replaced.
    fn swap_in(&mut self, mut change: Change) -> Change {
        for (cell, marks) in &mut change {
            if let Ok((mut value, mut notes)) = self.blanks.get_mut(self.game.entity(*cell)) {
                std::mem::swap(&mut value.0, &mut marks.value);
                std::mem::swap(&mut notes.0, &mut marks.notes);
            }
        }
        change
    }
}
