//! Carries out the moves that were made on the web page's preview.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::schedule::Phase,
    game::rules::{EarlyMove, EarlyMoves, Game, Move, Stage, Timer, puzzle_line},
    platform,
};

pub(super) fn plugin(app: &mut App) {
    // Before the keys, which came later.
    app.add_systems(
        Update,
        play_early_moves.before(Phase::Input).run_if(not(in_state(Stage::Generating))),
    );
}

fn play_early_moves(game: Res<Game>, mut timer: ResMut<Timer>, mut moves: MessageWriter<Move>) {
    let early = platform::take_early_moves()
        .and_then(|text| serde_json::from_str::<EarlyMoves>(&text).ok());
    let is_for_game = |it: &EarlyMoves| it.clues == puzzle_line(&game.puzzle.setup());
    let Some(early) = early.filter(is_for_game) else { return };
    let elapsed = timer.elapsed() + Duration::from_millis(early.elapsed_ms.into());
    timer.set(elapsed);
    moves.write_batch(early.moves.into_iter().map(|early| match early {
        EarlyMove::Select(cell) => Move::Select(cell),
        EarlyMove::Confirm => Move::Confirm,
        EarlyMove::Step(by, extend) => Move::Step { by: by.into(), extend },
        EarlyMove::Write(digit, mode) => Move::Write(digit, mode),
        EarlyMove::Erase => Move::Erase,
        EarlyMove::Undo => Move::Undo,
        EarlyMove::Redo => Move::Redo,
        EarlyMove::SetMode(mode) => Move::SetMode(mode),
    }));
}
