//! The colour of each cell: the selection, its houses, equal digits and wrong ones.

use bevy::prelude::*;
use sparkdoku_engine::DigitSet;

use super::{brush::Brush, depth, motion::Ripple};
use crate::{
    flow::{Phase, Stage},
    rules::{At, Cells, Game},
    theme::Palette,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<At, Sprite>()
        .add_systems(Update, paint.in_set(Phase::Present).run_if(resource_exists::<Game>));
}

fn paint(
    brush: Brush,
    palette: Res<Palette>,
    game: Res<Game>,
    stage: Res<State<Stage>>,
    mut cells: Query<(Cells, Option<&Ripple>, &mut Sprite, &mut Transform)>,
) {
    let selected = || cells.iter().map(|(cell, ..)| cell).filter(|cell| cell.selected.0);
    let peers = selected().next().map(|cell| game.shape().peers(cell.at.0)).unwrap_or_default();
    let digits: DigitSet = selected().filter_map(|cell| cell.value.0).collect();
    for (cell, ripple, mut sprite, mut transform) in &mut cells {
        let colour = if matches!(stage.get(), Stage::Paused | Stage::Solved) {
            palette.cell
        } else if cell.wrong.0 {
            palette.wrong_cell
        } else if cell.selected.0 {
            palette.selected
        } else if cell.value.0.is_some_and(|digit| digits.contains(digit)) {
            palette.same_digit
        } else if peers.contains(cell.at.0) {
            palette.same_house
        } else {
            palette.cell
        };
        let area = brush.layout.board.cell_rect(cell.at.0);
        sprite.color =
            Color::from(colour).mix(&palette.selected.into(), ripple.map_or(0.0, Ripple::height));
        sprite.custom_size = Some(brush.logical_size(area));
        transform.set_if_neq(brush.place(area, Vec2::ZERO, depth::CELLS));
    }
}
