//! The colour of each cell: the player's own, the selection, the highlights and wrong digits.

use bevy::prelude::*;

use super::{brush::Brush, depth, motion::Ripple, spotlight::Spotlight};
use crate::{
    flow::{Phase, Stage},
    rules::{At, Cells},
    theme::Palette,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<At, Sprite>()
        .add_systems(Update, paint.in_set(Phase::Present));
}

fn paint(
    brush: Brush,
    palette: Res<Palette>,
    spotlight: Res<Spotlight>,
    stage: Res<State<Stage>>,
    mut cells: Query<(Cells, Option<&Ripple>, &mut Sprite, &mut Transform)>,
) {
    for (cell, ripple, mut sprite, mut transform) in &mut cells {
        let colour = if matches!(stage.get(), Stage::Paused | Stage::Solved) {
            palette.cell
        } else if spotlight.hinted.contains(cell.at.0) {
            palette.hint_cell
        } else if cell.feedback.wrong {
            palette.wrong_cell
        } else if let Some(paint) = cell.colour.0 {
            palette.tint(paint)
        } else if cell.selected.0 {
            palette.selected
        } else {
            spotlight.fill(cell.at.0, cell.value.0, &palette)
        };
        let area = brush.layout.board.cell_rect(cell.at.0);
        let colour =
            ripple.map_or(colour, |ripple| colour.toward(palette.selected, ripple.height()));
        let look = (colour.into(), Some(brush.logical_size(area)));
        // Any write has Bevy measure the sprite again.
        if (sprite.color, sprite.custom_size) != look {
            (sprite.color, sprite.custom_size) = look;
        }
        transform.set_if_neq(brush.place(area, Vec2::ZERO, depth::CELLS));
    }
}
