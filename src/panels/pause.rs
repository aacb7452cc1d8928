//! What covers the board during a pause.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{
    canvas::{Canvas, to_egui},
    kit::Look,
};
use crate::{layout::ROW, rules::Move, theme::Weight, words};

pub(super) fn show(mut canvas: Canvas, mut moves: MessageWriter<Move>) -> Result {
    canvas.panel("pause", |kit, layout| {
        let inside = layout.board.thick as f32 / (layout.scale_factor * layout.zoom);
        let area = to_egui(layout.board_area()).shrink(inside);
        kit.ui.painter().rect_filled(area, 0, kit.palette.cell);
        let centre = area.center();
        kit.text(
            centre - egui::vec2(0.0, 12.0),
            Align2::CENTER_BOTTOM,
            words::PAUSED,
            (26.0, Weight::SemiBold),
            kit.palette.ink,
        );
        let button =
            egui::Rect::from_center_size(centre + egui::vec2(0.0, 28.0), egui::vec2(150.0, ROW));
        if kit.button(button, words::RESUME, Look::Primary).clicked() {
            moves.write(Move::TogglePause);
        }
    })
}
