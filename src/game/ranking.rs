//! Compares a win with the earlier ones, and unranks a game whose hidden mistakes come to light.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{notices::Notices, schedule::Phase, settings::Settings, storage::Storage},
    game::{
        autosave::{self, CurrentSave, InProgress},
        play::{Action, Applied, Controller, Entry, Log, Solved, Won},
        saved::{Outcome, Statistics},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BestTime>().init_resource::<UsualTime>().add_systems(
        Last,
        (
            follow_show_mistakes.before(autosave::save),
            rank_the_win.after(autosave::save).run_if(on_message::<Won>),
        )
            .in_set(Phase::Save),
    );
}

/// How the game just won compares with the best before it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum BestTime {
    #[default]
    No,
    First,
    By(Duration),
}

/// The median of the earlier games like the one just won, if that one is ranked.
#[derive(Resource, Default)]
pub struct UsualTime(pub Option<Duration>);

/// Showing more of the mistakes than was shown when the digits went in is a check in all but name.
fn follow_show_mistakes(
    (settings, controller, solved): (Res<Settings>, Res<Controller>, Res<Solved>),
    mut applied: MessageReader<Applied>,
    mut current: ResMut<CurrentSave>,
    mut log: ResMut<Log>,
    mut notices: ResMut<Notices>,
) {
    if applied.read().filter(|it| matches!(it.0, Action::Enter { .. })).count() > 0 {
        current.show_mistakes = current.show_mistakes.max(settings.show_mistakes);
    }
    if settings.show_mistakes >= current.show_mistakes {
        return;
    }
    current.show_mistakes = settings.show_mistakes;
    if !solved.0 && !log.is_unranked() {
        log.0.push(Entry { at_ms: controller.elapsed_ms(), action: Action::Unrank });
        notices.post(tr!("unranked-by-setting").into());
    }
}

fn rank_the_win(
    now: InProgress,
    mut current: ResMut<CurrentSave>,
    mut storage: Storage,
    mut best_time: ResMut<BestTime>,
    mut usual: ResMut<UsualTime>,
) {
    let mut won = Outcome::from(&now.stored(&current));
    let all = Outcome::all(&mut storage);
    current.repeat |= all.iter().any(|outcome| outcome.id == won.id && outcome.is_repeat());
    won.unranked |= current.repeat;
    let standing = won.standing();
    let earlier = all.iter().filter(|other| other.id != won.id);
    let times = Statistics::of(earlier, won.kind, won.size, won.level).times(standing.assistance);
    usual.0 = times.map(|times| times.median).filter(|_| standing.is_ranked());
    // By whole seconds, as the player sees times.
    let gain =
        |best: Duration| best.as_secs().checked_sub(won.elapsed_ms / 1000).filter(|&gain| gain > 0);
    *best_time = match times.map(|times| times.best) {
        _ if !standing.is_ranked() => BestTime::No,
        None => BestTime::First,
        Some(best) => {
            gain(best).map_or(BestTime::No, |gain| BestTime::By(Duration::from_secs(gain)))
        }
    };
    Outcome::shrink_old_games(&mut storage);
}
