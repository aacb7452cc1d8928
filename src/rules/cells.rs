//! A cell is an entity, and these are its components.

use bevy::{ecs::query::QueryData, prelude::*};
use sparkdoku_engine::{Cell, Digit, DigitSet};

/// Which cell of the board this entity is.
#[derive(Component, Clone, Copy)]
#[require(Value, Notes, Selected, Wrong, Clashing)]
pub struct At(pub Cell);

/// The cell holds a clue, which no move can change.
#[derive(Component)]
pub struct Given;

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Value(pub Option<Digit>);

/// Notes stay under a digit, unseen, and come back when it is erased.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Notes(pub DigitSet);

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Selected(pub bool);

/// The digit differs from the solution.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Wrong(pub bool);

/// Another cell of one of its houses holds the same digit.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Clashing(pub bool);

/// Everything about a cell, for systems that only read.
#[derive(QueryData)]
pub struct Cells {
    pub at: &'static At,
    pub given: Has<Given>,
    pub value: &'static Value,
    pub notes: &'static Notes,
    pub selected: &'static Selected,
    pub wrong: &'static Wrong,
    pub clashing: &'static Clashing,
}
