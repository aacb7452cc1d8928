//! The buttons that make moves: the modes, the digit keys, and undo, redo and erase.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};
use sparkdoku_engine::{Digit, format::Symbols};

use super::{
    canvas::{Canvas, to_egui},
    kit::{Kit, Look, columns},
};
use crate::{
    flow::Stage,
    layout::GAP,
    rules::{Cells, Game, History, Mode, Move},
    theme::Weight,
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    game: Res<Game>,
    mode: Res<Mode>,
    history: Res<History>,
    stage: Res<State<Stage>>,
    cells: Query<Cells>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let remaining = |digit| {
        let placed =
            cells.iter().filter(|cell| cell.value.0 == Some(digit) && !cell.wrong.0).count();
        game.size().side().saturating_sub(placed)
    };
    let actions = [
        (words::UNDO, Move::Undo, history.can_undo()),
        (words::REDO, Move::Redo, history.can_redo()),
        (words::ERASE, Move::Erase, true),
    ];
    canvas.panel("controls", |kit, layout| {
        kit.enabled_if(*stage.get() == Stage::Playing, |kit| {
            moves.write_batch(
                kit.choice(to_egui(layout.modes), &Mode::ALL, *mode, words::mode)
                    .map(Move::SetMode),
            );
            for digit in game.shape().digits().iter() {
                let (place, remaining) = (to_egui(layout.keypad.key(digit)), remaining(digit));
                // A finished digit fades but still works, since pressing it is how it is taken back.
                if kit.faded_if(remaining == 0 && kit.ui.is_enabled(), |kit| {
                    digit_key(kit, place, digit, remaining)
                }) {
                    moves.write(Move::Write(digit, None));
                }
            }
            for ((label, request, enabled), place) in
                actions.into_iter().zip(columns::<3>(to_egui(layout.actions), GAP))
            {
                if kit.enabled_if(enabled, |kit| kit.button(place, label, Look::Plain).clicked()) {
                    moves.write(request);
                }
            }
        });
    })
}

fn digit_key(kit: &mut Kit, area: egui::Rect, digit: Digit, remaining: usize) -> bool {
    let symbol = Symbols::FromOne.text(digit);

    let pressed =
        kit.blank_button(area, digit, &words::key(symbol, remaining), Look::Plain).clicked();
    let is_small = area.size().min_elem() < 54.0;
    let (large, small, inset) = if is_small {
        (21.0, 10.0, egui::vec2(-4.0, 2.0))
    } else {
        (27.0, 11.0, egui::vec2(-8.0, 5.0))
    };
    let centre = area.center() + egui::vec2(0.0, if is_small { 3.0 } else { 0.0 });
    kit.text(centre, Align2::CENTER_CENTER, symbol, (large, Weight::Regular), kit.palette.accent);
    kit.text(
        area.right_top() + inset,
        Align2::RIGHT_TOP,
        &remaining.to_string(),
        (small, Weight::Regular),
        kit.palette.soft_ink,
    );

    pressed
}
