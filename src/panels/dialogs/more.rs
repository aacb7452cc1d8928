//! The moves that are too rare for a button of their own.

use bevy::prelude::*;

use crate::{
    flow::{Dialog, Stage},
    panels::canvas::{Canvas, Card},
    rules::Move,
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
            for (words, request) in MOVES {
                chosen = chosen.take().or(kit.explained_button(words).then_some(request));
            }
        });
        kit.paragraph(words::ABOUT_HELP);
    })?;
    canvas.open(chosen.as_ref().map(|_| Dialog::None));
    moves.write_batch(chosen);
    Ok(())
}
