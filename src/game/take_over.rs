//! Takes over from the web page's preview: carries out the moves made on it, and says when there is a
//! board to uncover.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{first_picture::HasContent, schedule::Phase},
    game::{
        generator::Generator,
        input::PendingOne,
        rules::{EarlyMove, EarlyMoves, Game, Move, Stage, Timer},
    },
    platform,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            // Before the keys, which came later.
            take_early_moves
                .pipe(play_early_moves)
                .before(Phase::Input)
                .run_if(not(in_state(Stage::Generating))),
            check_for_content.in_set(Phase::Present).run_if(resource_equals(HasContent(false))),
        ),
    );
}

/// A puzzle that takes longer has a dialog with Cancel, which must be seen.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

fn check_for_content(
    stage: Res<State<Stage>>,
    generator: Res<Generator>,
    mut has_content: ResMut<HasContent>,
) {
    has_content.0 = *stage.get() != Stage::Generating
        || generator.progress().is_some_and(|(_, taken)| taken > LONGEST_WAIT);
}

fn take_early_moves() -> Option<EarlyMoves> {
    serde_json::from_str(&platform::take_early_moves()?).ok()
}

fn play_early_moves(
    In(early): In<Option<EarlyMoves>>,
    (game, time): (Res<Game>, Res<Time<Real>>),
    mut timer: ResMut<Timer>,
    mut pending: ResMut<PendingOne>,
    mut moves: MessageWriter<Move>,
) {
    let Some(early) = early.filter(|early| early.clues == *game.puzzle.clues()) else { return };
    let elapsed = timer.elapsed() + Duration::from_millis(early.elapsed_ms.into());
    timer.set(elapsed);
    for early in early.moves {
        if !matches!(early, EarlyMove::Numeral(..)) {
            moves.write_batch(pending.settle());
        }
        moves.write_batch(match early {
            EarlyMove::Tap(cell) => vec![Move::Select(cell), Move::Confirm],
            EarlyMove::Step(by, extend) => vec![Move::Step { by: by.into(), extend }],
            EarlyMove::Write(digit, mode) => vec![Move::Write(digit, mode)],
            EarlyMove::Numeral(value, mode) => {
                pending.type_numeral(value, mode, game.size(), time.elapsed())
            }
            EarlyMove::Erase => vec![Move::Erase],
            EarlyMove::Undo => vec![Move::Undo],
            EarlyMove::SetMode(mode) => vec![Move::SetMode(mode)],
        });
    }
}
