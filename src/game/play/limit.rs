//! The optional limit of three mistakes, after which a game goes on unranked.

use bevy::prelude::*;
use sparkdoku_model::{
    controller::Controller,
    game::{Action, Entry, Log},
};

use super::{
    mistakes::{self, Mistakes},
    open::Game,
};
use crate::app::{schedule::Phase, settings::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LimitReached>().add_systems(
        Update,
        enforce
            .in_set(Phase::Track)
            .after(mistakes::count_wrong_entries)
            .run_if(resource_exists::<Game>),
    );
}

#[derive(Message)]
pub struct LimitReached;

/// Only a new mistake trips it, not opening a game or turning the limit on.
fn enforce(
    settings: Res<Settings>,
    game: Res<Game>,
    controller: Res<Controller>,
    mistakes: Res<Mistakes>,
    mut before: Local<usize>,
    mut log: ResMut<Log>,
    mut reached: MessageWriter<LimitReached>,
) {
    let before = std::mem::replace(&mut *before, mistakes.0);
    if !game.is_changed() && log.reaches_limit(before, mistakes.0) && settings.limits_mistakes() {
        log.0.push(Entry { at_ms: controller.elapsed_ms(), action: Action::Unrank });
        reached.write(LimitReached);
    }
}
