//! What covers the board during a pause.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_draw::Weight;

use crate::{
    game::play::Move,
    ui::{
        canvas::{Canvas, to_egui},
        layout::ROW,
        widgets::ButtonStyle,
    },
};

pub(super) fn show(mut canvas: Canvas, mut moves: MessageWriter<Move>) -> Result {
    canvas.panel("pause", |widgets, layout| {
        let inside = layout.board.thick as f32 / (layout.scale_factor * layout.ui_scale);
        let area = to_egui(layout.board_area()).shrink(inside);
        widgets.ui.painter().rect_filled(area, 0, widgets.palette.cell);
        let centre = area.center();
        widgets.text(
            centre - egui::vec2(0.0, 12.0),
            Align2::CENTER_BOTTOM,
            tr!("paused"),
            (26.0, Weight::SemiBold),
            widgets.palette.ink,
        );
        let button =
            egui::Rect::from_center_size(centre + egui::vec2(0.0, 28.0), egui::vec2(150.0, ROW));
        if widgets.button(button, tr!("resume"), ButtonStyle::Primary).clicked() {
            moves.write(Move::TogglePause);
        }
    })
}
