//! A cell is an entity, and these are its components.

use bevy::{ecs::query::QueryData, prelude::*};
use sparkdoku_engine::{Cell, Digit, DigitSet};
use sparkdoku_model::game::{Marks, NoteColours, Notes, Paints, PenMarks, TakenOut};

/// Which cell of the board this entity is.
#[derive(Component, Clone, Copy)]
#[require(Value, Shown, Notes, NoteColours, RuledOut, TakenOut, Paints, PenMarks)]
#[require(Selected, Wrong, Checked, Clashing, Feedback)]
pub struct At(pub Cell);

/// The cell holds a clue, or a given that has come out of the fog, which no move can change.
#[derive(Component)]
pub struct Given;

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Value(pub Option<Digit>);

/// The digit is there because the player gave up.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Shown(pub bool);

/// The candidates that applied hints have ruled out, whatever the notes say.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct RuledOut(pub DigitSet);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Selected(pub bool);

/// The digit differs from the solution, or with none known, clashes. The player may not be told: see [`Feedback`].
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Wrong(pub bool);

/// Check found this cell's digit wrong. That holds for as long as the digit stands.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Checked(pub bool);

/// Another cell of one of its houses holds the same digit, or it breaks a variant's rule.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Clashing(pub bool);

/// As much of [`Wrong`] and [`Clashing`] as the player has asked to know.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Feedback {
    pub wrong: bool,
    pub clashing: bool,
}

/// All that the player may know about a cell. Whatever draws or speaks reads this and no more, so
/// it cannot give a hidden mistake away.
#[derive(QueryData)]
pub struct Cells {
    pub at: &'static At,
    pub given: Has<Given>,
    pub value: &'static Value,
    pub shown: &'static Shown,
    pub notes: &'static Notes,
    pub note_colours: &'static NoteColours,
    pub paints: &'static Paints,
    pub pen: &'static PenMarks,
    pub selected: &'static Selected,
    pub feedback: &'static Feedback,
}

impl CellsItem<'_, '_> {
    /// Without what hints and the player have ruled out.
    pub fn marks(&self) -> Marks {
        Marks {
            value: self.value.0,
            notes: *self.notes,
            paints: *self.paints,
            pen: *self.pen,
            note_colours: *self.note_colours,
            shown: self.shown.0,
            ..default()
        }
    }
}
