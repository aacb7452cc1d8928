//! The moves that are too rare for a button of their own.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use crate::{
    flow::{Dialog, Stage},
    panels::{
        canvas::{Canvas, Card},
        kit::Look,
    },
    rules::Move,
    theme::Weight,
    words,
};

const MOVES: [([&str; 2], Move); 4] = [
    (words::FILL_NOTES, Move::FillNotes),
    (words::CHECK, Move::Check),
    (words::REWIND, Move::Rewind),
    (words::RESTART, Move::Restart),
];

pub(super) fn show(
    mut canvas: Canvas,
    stage: Res<State<Stage>>,
    mut moves: MessageWriter<Move>,
) -> Result {
    let mut chosen = None;
    canvas.dialog(Card::Small, words::MORE, [words::CLOSE], |kit| {
        kit.enabled_if(*stage.get() == Stage::Playing, |kit| {
            for ([name, effect], request) in MOVES {
                let row = kit.row(56.0);
                chosen = chosen.take().or(kit
                    .blank_button(row, name, name, Look::Plain)
                    .clicked()
                    .then_some(request));
                let at = row.left_center() + vec2(14.0, 0.0);
                kit.text(at, Align2::LEFT_BOTTOM, name, (15.0, Weight::Medium), kit.palette.ink);
                kit.text(
                    at + vec2(0.0, 2.0),
                    Align2::LEFT_TOP,
                    effect,
                    (13.0, Weight::Regular),
                    kit.palette.soft_ink,
                );
            }
        });
        kit.paragraph(words::ABOUT_HELP);
    })?;
    canvas.open(chosen.as_ref().map(|_| Dialog::None));
    moves.write_batch(chosen);
    Ok(())
}
