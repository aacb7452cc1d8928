//! Puts an action in the log, and tells the other systems of it.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_model::game::{Action, Entry, Log};

/// The player has just taken this action.
#[derive(Message)]
pub struct Applied(pub Action);

#[derive(SystemParam)]
pub struct Recorder<'w> {
    pub log: ResMut<'w, Log>,
    applied: MessageWriter<'w, Applied>,
}

impl Recorder<'_> {
    pub fn record(&mut self, at_ms: u64, action: Action) {
        self.applied.write(Applied(action.clone()));
        self.log.0.push(Entry { at_ms, action });
    }
}
