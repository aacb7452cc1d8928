//! The tick of a lesson that is learnt, and the confetti with which it arrives.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use sparkdoku_draw::CELL_COLOURS;

use crate::ui::widgets::Widgets;

const SECONDS: f32 = 1.6;
const PIECES: u8 = 64;
/// Each piece is turned this far from the one before, which spreads them evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

pub(super) fn tick(widgets: &Widgets, centre: Pos2, radius: f32) {
    let painter = widgets.ui.painter();
    painter.circle(centre, radius, CELL_COLOURS[2], (1.5, widgets.palette.cell));
    let points = [vec2(-0.42, 0.02), vec2(-0.12, 0.32), vec2(0.43, -0.28)];
    let (points, width) = (points.map(|it| centre + it * radius), radius * 0.18);
    for ends in points.windows(2) {
        painter.line_segment([ends[0], ends[1]], (width, Color32::WHITE));
    }
    for point in points {
        painter.circle_filled(point, width / 2.0, Color32::WHITE);
    }
}

/// Over the board, `age` seconds after the lesson was finished. With no age, it stands still.
pub(super) fn paint(widgets: &Widgets, board: Rect, age: Option<f32>) {
    let (painter, side) = (widgets.ui.painter(), board.width());
    painter.rect_filled(board, 0, Color32::from(widgets.palette.cell).gamma_multiply(0.85));
    let done = age.map_or(1.0, |age| (age / SECONDS).min(1.0));
    if done < 1.0 {
        widgets.ui.ctx().request_repaint();
        for nth in 0..PIECES {
            let angle = f32::from(nth) * GOLDEN_ANGLE;
            let speed = 0.16 + 0.3 * (f32::from(nth) / f32::from(PIECES)).sqrt();
            let flight = Vec2::angled(angle) * speed * (1.0 - (1.0 - done).powi(4));
            let centre = board.center() + (flight + Vec2::DOWN * 0.15 * done * done) * side;
            let reach = Vec2::angled(angle + 9.0 * done) * side * 0.014;
            let colour = Color32::from(CELL_COLOURS[usize::from(nth) % 6]);
            let stroke = (side * 0.014, colour.gamma_multiply(1.0 - done.powi(4)));
            painter.add(Shape::line_segment([centre - reach, centre + reach], stroke));
        }
    }
    // The tick grows a little past its size, and settles.
    let grown = (done * 5.0).min(1.0);
    tick(widgets, board.center(), side * 0.14 * (grown + 0.45 * (grown * PI).sin()));
}
