//! What a digit key writes, and where an arrow key leads.

use bevy_math::IVec2;
use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, Shape};

use crate::settings::NoteStyle;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Digit,
    /// In the fixed grid, or in the corners.
    Note,
    Centre,
    Colour,
}

impl Mode {
    pub fn is_digit(&self) -> bool {
        *self == Self::Digit
    }

    pub fn offered(style: NoteStyle) -> &'static [Self] {
        match style {
            NoteStyle::Grid => &[Self::Digit, Self::Note, Self::Colour],
            NoteStyle::CornerAndCentre => &[Self::Digit, Self::Note, Self::Centre, Self::Colour],
        }
    }

    /// The fixed grid has only one kind of note.
    pub fn within(self, style: NoteStyle) -> Self {
        if Self::offered(style).contains(&self) { self } else { Self::Note }
    }

    pub fn next(self, style: NoteStyle) -> Self {
        let later = Self::offered(style).iter().skip_while(|&&mode| mode != self);
        later.copied().nth(1).unwrap_or_default()
    }
}

/// The cell so many columns and rows on, wrapping at the edges.
pub fn stepped(from: Cell, by: IVec2, shape: &Shape) -> Cell {
    let (row, column) = shape.position(from);
    let wrap =
        |at: usize, by: i32| (at as i32 + by).rem_euclid(shape.size().side() as i32) as usize;
    shape.cell(wrap(row, by.y), wrap(column, by.x)).unwrap_or(from)
}
