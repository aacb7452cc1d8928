//! Quiet effects for entries, mistakes, finished houses and the fireworks.

pub mod synth;

use bevy::prelude::*;

use crate::{
    app::{schedule::Phase, settings::Settings},
    game::play::{Action, Applied, Game, HouseFinished, Won},
    platform,
    ui::cue::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, play)
        .add_systems(Update, cue_moves.in_set(Phase::Track).run_if(resource_exists::<Game>));
}

/// One sound for a frame's moves, for the most that happened. A hidden mistake sounds like any entry.
fn cue_moves(
    game: Res<Game>,
    settings: Res<Settings>,
    mut applied: MessageReader<Applied>,
    mut finished: MessageReader<HouseFinished>,
    mut won: MessageReader<Won>,
    mut cues: MessageWriter<Cue>,
) {
    let entries: Vec<_> =
        applied.read().filter(|Applied(action)| matches!(action, Action::Enter { .. })).collect();
    let is_wrong =
        entries.iter().any(|Applied(action)| action.mistake(game.puzzle.solution()).is_some());
    let happened = [
        (Cue::Win, won.read().count() > 0),
        (Cue::Mistake, is_wrong && settings.shows_mistakes()),
        (Cue::House, finished.read().count() > 0),
        (Cue::Entry, !entries.is_empty()),
    ];
    cues.write_batch(happened.into_iter().find_map(|(cue, did)| did.then_some(cue)));
}

fn play(mut cues: MessageReader<Cue>, settings: Res<Settings>) {
    if let Some(&cue) = cues.read().last().filter(|_| settings.volume > 0) {
        platform::play(synth::samples(cue, settings.volume), synth::RATE);
    }
}
