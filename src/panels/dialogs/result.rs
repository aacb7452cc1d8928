//! The result of a finished game, in front of the show.

use bevy::prelude::*;

use crate::{
    flow::Dialog,
    layout::{GAP, ROW},
    panels::canvas::{Backdrop, Canvas},
    rules::{Game, Mistakes, Timer},
    words,
};

pub(super) fn show(
    mut canvas: Canvas,
    game: Res<Game>,
    timer: Res<Timer>,
    mistakes: Res<Mistakes>,
    mut dialog: ResMut<Dialog>,
) -> Result {
    canvas.dialog(words::SOLVED, Backdrop::Clear, |kit| {
        kit.paragraph(&words::kind_of_puzzle(game.size(), game.level));
        kit.ui.add_space(GAP / 2.0);
        let row = kit.row(ROW);
        kit.figures(
            row,
            &[
                (words::TIME, &words::clock(timer.elapsed())),
                (words::MISTAKES, &mistakes.0.to_string()),
            ],
        );
        match kit.answers([words::SEE_BOARD, words::NEW_GAME]) {
            [true, _] => *dialog = Dialog::None,
            [_, true] => *dialog = Dialog::NewGame,
            _ => {}
        }
    })?;
    Ok(())
}
