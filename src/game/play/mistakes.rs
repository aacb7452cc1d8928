//! Counts the player's mistakes.

use bevy::prelude::*;
use sparkdoku_model::game::Log;

use super::open::Game;
use crate::app::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mistakes>().add_systems(
        Update,
        count_wrong_entries
            .in_set(Phase::Track)
            .run_if(resource_exists::<Game>.and_then(resource_changed::<Log>)),
    );
}

/// Counted from the log.
#[derive(Resource, Default)]
pub struct Mistakes(pub usize);

pub(super) fn count_wrong_entries(game: Res<Game>, log: Res<Log>, mut mistakes: ResMut<Mistakes>) {
    mistakes.0 = log.mistakes(game.puzzle.solution());
}
