//! Draws the board: sprites for lines and cells, `Text2d` for digits.

mod brush;
mod fill;
mod ink;
mod lines;
mod motion;
mod notes;
mod pencil;
mod spotlight;

use bevy::prelude::*;
pub(crate) use spotlight::Spotlight;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        brush::plugin,
        spotlight::plugin,
        lines::plugin,
        fill::plugin,
        ink::plugin,
        pencil::plugin,
        motion::plugin,
    ));
}

/// The board's layers, from the back. The show is in front of them all.
mod depth {
    pub const BOX_LINES: f32 = 0.0;
    pub const THIN_LINES: f32 = 1.0;
    pub const CELLS: f32 = 2.0;
    pub const FRAME: f32 = 8.0;
    /// These count from the cell.
    pub const SHAPES: f32 = 1.0;
    pub const RING: f32 = 1.5;
    pub const TEXT: f32 = 2.0;
}
