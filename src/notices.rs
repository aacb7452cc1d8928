//! Things that the player must be told, kept until dismissed.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}

/// Oldest first.
#[derive(Resource, Default)]
pub struct Notices(Vec<String>);

impl Notices {
    pub fn post(&mut self, text: String) {
        if !self.0.contains(&text) {
            self.0.push(text);
        }
    }

    pub fn first(&self) -> Option<&str> {
        self.0.first().map(String::as_str)
    }

    /// Whether there was a notice to dismiss.
    pub fn dismiss(&mut self) -> bool {
        (!self.0.is_empty()).then(|| self.0.remove(0)).is_some()
    }
}
