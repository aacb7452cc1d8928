//! Messages for the player, kept until dismissed. The newest is the one that is shown.

use bevy::prelude::*;

use crate::app::{redraw::RedrawApp, screens::Screens};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().redraw_while(resource_changed::<Notices>);
}

struct Notice {
    text: String,
    is_warning: bool,
}

/// Oldest first.
#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// Tells the result of what the player just did, in place of any earlier result.
    pub fn post(&mut self, text: String) {
        self.clear_result();
        self.0.push(Notice { text, is_warning: false });
    }

    pub fn clear_result(&mut self) {
        self.0.retain(|notice| notice.is_warning);
    }

    /// Posts the result of a background task, and closes a screen that would hide it.
    pub fn show_now(world: &mut World, text: String) {
        world.resource_mut::<Self>().post(text);
        world.commands().run_system_cached(|mut screens: Screens| screens.make_way_for_notice());
    }

    /// Adds a sentence to the latest result.
    pub fn add_to_result(&mut self, sentence: &str) {
        match self.0.iter_mut().find(|notice| !notice.is_warning) {
            Some(result) => result.text = format!("{} {sentence}", result.text),
            None => self.post(sentence.into()),
        }
    }

    /// Tells of a problem. A later notice covers it, but does not replace it.
    pub fn warn(&mut self, text: String) {
        if self.0.iter().all(|notice| notice.text != text) {
            self.0.push(Notice { text, is_warning: true });
        }
    }

    /// Takes back a warning that no longer holds.
    pub fn withdraw(&mut self, text: &str) {
        self.0.retain(|notice| notice.text != text);
    }

    pub fn shown(&self) -> Option<&str> {
        self.0.last().map(|notice| notice.text.as_str())
    }

    /// Whether there was a notice to dismiss.
    pub fn dismiss(&mut self) -> bool {
        self.0.pop().is_some()
    }
}
