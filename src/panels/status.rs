//! The row that shows the level, the mistakes and the time, with the pause button.

use bevy::prelude::*;
use bevy_egui::egui::{self, Shape, Stroke};

use super::{
    canvas::{Canvas, to_egui},
    header,
    kit::{Kit, Look},
};
use crate::{
    flow::{Dialog, Stage},
    layout::ROW,
    rules::{Game, Mistakes, Move, Timer},
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    game: Res<Game>,
    timer: Res<Timer>,
    mistakes: Res<Mistakes>,
    stage: Res<State<Stage>>,
    mut dialog: ResMut<Dialog>,
    mut moves: MessageWriter<Move>,
) -> Result {
    canvas.panel("status", |kit, layout| {
        let mut area = to_egui(layout.status);
        let mut take_button = || {
            let button;
            (area, button) = area.split_left_right_at_x(area.right() - ROW);
            button
        };
        if layout.header.is_none() {
            header::menu_button(kit, take_button(), &mut dialog);
        }
        let can_pause = matches!(stage.get(), Stage::Playing | Stage::Paused);
        let place = take_button();
        if kit.enabled_if(can_pause, |kit| pause_button(kit, place, *stage.get() == Stage::Paused))
        {
            moves.write(Move::TogglePause);
        }
        kit.figures(
            area,
            &[
                (&words::size(game.size()), words::level(game.level)),
                (words::MISTAKES, &mistakes.0.to_string()),
                (words::TIME, &words::clock(timer.elapsed())),
            ],
        );
    })
}

fn pause_button(kit: &mut Kit, area: egui::Rect, is_paused: bool) -> bool {
    let name = if is_paused { words::RESUME } else { words::PAUSE };
    let response = kit.blank_button(area, words::PAUSE, name, Look::Plain);
    let (painter, centre) = (kit.ui.painter(), area.center());
    if is_paused {
        let corners = [[-5.0, -8.0], [8.0, 0.0], [-5.0, 8.0]].map(|corner| centre + corner.into());
        painter.add(Shape::convex_polygon(corners.into(), kit.palette.ink, Stroke::NONE));
    } else {
        for offset in [-5.0, 5.0] {
            let bar = egui::Rect::from_center_size(
                centre + egui::vec2(offset, 0.0),
                egui::vec2(4.0, 14.0),
            );
            painter.rect_filled(bar, 1, kit.palette.ink);
        }
    }
    response.clicked()
}
