//! Counts the player's mistakes.

use bevy::prelude::*;

use super::{Action, Entry, Game, Log, log};
use crate::flow::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mistakes>().add_systems(
        Update,
        count_wrong_entries
            .in_set(Phase::Track)
            .after(log::record)
            .run_if(resource_exists::<Game>.and_then(resource_changed::<Log>)),
    );
}

/// Counted from the log, so undo, redo and reloading neither add nor remove any.
#[derive(Resource, Default)]
pub struct Mistakes(pub usize);

pub(super) fn count_wrong_entries(game: Res<Game>, log: Res<Log>, mut mistakes: ResMut<Mistakes>) {
    let solution = game.puzzle.solution();
    let is_wrong = |entry: &&Entry| match entry.action {
        Action::Enter { cells, digit, .. } => {
            cells.iter().any(|cell| solution[cell] != Some(digit))
        }
        _ => false,
    };
    mistakes.0 = log.0.iter().filter(is_wrong).count();
}
