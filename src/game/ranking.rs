//! Compares a win with the earlier ones.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{schedule::Phase, storage::Storage},
    game::{
        autosave::{self, CurrentSave, InProgress},
        rules::Won,
        saved::{Outcome, Statistics},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Record>().init_resource::<UsualTime>().add_systems(
        Last,
        rank_the_win.in_set(Phase::Save).after(autosave::save).run_if(on_message::<Won>),
    );
}

/// How the game just won compares with the best before it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Record {
    #[default]
    No,
    First,
    By(Duration),
}

/// The median of the earlier games like the one just won, if that one is ranked.
#[derive(Resource, Default)]
pub struct UsualTime(pub Option<Duration>);

fn rank_the_win(
    now: InProgress,
    mut current: ResMut<CurrentSave>,
    mut storage: Storage,
    mut record: ResMut<Record>,
    mut usual: ResMut<UsualTime>,
) {
    let mut won = Outcome::from(&now.stored(&current));
    let all = Outcome::all(&mut storage);
    current.repeat |= all.iter().any(|outcome| outcome.id == won.id && outcome.repeat);
    won.repeat = current.repeat;
    let earlier = all.iter().filter(|other| other.id != won.id);
    let times = Statistics::of(earlier, won.kind, won.size, won.level).times(won.assistance());
    usual.0 = times.map(|times| times.median).filter(|_| won.is_ranked());
    // By whole seconds, as the player sees times.
    let gain =
        |best: Duration| best.as_secs().checked_sub(won.elapsed_ms / 1000).filter(|&gain| gain > 0);
    *record = match times.map(|times| times.best) {
        _ if !won.is_ranked() => Record::No,
        None => Record::First,
        Some(best) => gain(best).map_or(Record::No, |gain| Record::By(Duration::from_secs(gain))),
    };
    Outcome::shrink_old_games(&mut storage);
}
