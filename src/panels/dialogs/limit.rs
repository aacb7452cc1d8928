//! What the third mistake brings, when the limit is on.

use bevy::prelude::*;

use crate::{
    flow::Dialog,
    panels::canvas::{Canvas, Card},
    words,
};

pub(super) fn show(mut canvas: Canvas) -> Result {
    let [new_game, _] =
        canvas.dialog(Card::Small, words::LIMIT_TITLE, [words::NEW_GAME, words::GO_ON], |kit| {
            kit.paragraph(words::LIMIT_BODY);
        })?;
    canvas.open(new_game.then_some(Dialog::NewGame));
    Ok(())
}
