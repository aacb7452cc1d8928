//! Records every action in the log.

use bevy::prelude::*;
use sparkdoku_model::game::{Entry, Log};

use super::{
    moves::Applied,
    timer::{self, Timer},
};
use crate::app::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Log>().add_systems(Update, record.in_set(Phase::Track).after(timer::tick));
}

pub(super) fn record(mut applied: MessageReader<Applied>, timer: Res<Timer>, mut log: ResMut<Log>) {
    for Applied(action) in applied.read() {
        log.0.push(Entry { at_ms: timer.elapsed_ms(), action: action.clone() });
    }
}
