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
    /// Presses on the board draw, and a digit key chooses the colour.
    Pen,
}

impl Mode {
    pub fn is_digit(&self) -> bool {
        *self == Self::Digit
    }

    pub fn offered(style: NoteStyle, has_pen: bool) -> &'static [Self] {
        let all: &[Self] = match style {
            NoteStyle::Grid => &[Self::Digit, Self::Note, Self::Colour, Self::Pen],
            NoteStyle::CornerAndCentre => {
                &[Self::Digit, Self::Note, Self::Centre, Self::Colour, Self::Pen]
            }
        };
        &all[..all.len() - usize::from(!has_pen)]
    }

    /// The nearest mode that is offered. The fixed grid has only one kind of note.
    pub fn within(self, offered: &[Self]) -> Self {
        match self {
            _ if offered.contains(&self) => self,
            Self::Centre => Self::Note,
            _ => Self::Digit,
        }
    }

    pub fn next(self, offered: &[Self]) -> Self {
        let later = offered.iter().skip_while(|&&mode| mode != self);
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
