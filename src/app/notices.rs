//! Messages for the player. A toast goes by itself. The others stay until dismissed, and the newest
//! of them is the one that is shown.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::{redraw::RedrawApp, screens::Screens};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().redraw_while(resource_changed::<Notices>);
}

struct Notice {
    text: String,
    is_warning: bool,
}

/// Says that something went well.
pub struct Toast {
    pub text: String,
    /// The real time at which it came into sight.
    pub shown_at: Option<Duration>,
    pub opacity: f32,
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Oldest first.
    standing: Vec<Notice>,
    pub toast: Option<Toast>,
}

impl Notices {
    /// Tells why what the player just did failed or needs care, in place of any earlier result.
    pub fn post(&mut self, text: String) {
        self.clear_result();
        self.standing.push(Notice { text, is_warning: false });
    }

    /// Tells that what the player just did went well, in place of any earlier result.
    pub fn confirm(&mut self, text: String) {
        self.clear_result();
        self.toast = Some(Toast { text, shown_at: None, opacity: 1.0 });
    }

    /// Confirms a success, or posts a failure.
    pub fn report(&mut self, result: Result<String, String>) {
        match result {
            Ok(text) => self.confirm(text),
            Err(text) => self.post(text),
        }
    }

    pub fn clear_result(&mut self) {
        self.toast = None;
        self.standing.retain(|notice| notice.is_warning);
    }

    /// Posts the failure of a background task, and closes a screen that would hide it.
    pub fn show_now(world: &mut World, text: String) {
        Self::report_now(world, Err(text));
    }

    /// The same for a task that may have gone well.
    pub fn report_now(world: &mut World, result: Result<String, String>) {
        world.resource_mut::<Self>().report(result);
        world.commands().run_system_cached(|mut screens: Screens| screens.make_way_for_notice());
    }

    /// Adds a caution to the latest result, which then stays until dismissed.
    pub fn add_to_result(&mut self, sentence: &str) {
        if let Some(toast) = self.toast.take() {
            self.post(toast.text);
        }
        match self.standing.iter_mut().find(|notice| !notice.is_warning) {
            Some(result) => result.text = format!("{} {sentence}", result.text),
            None => self.post(sentence.into()),
        }
    }

    /// Tells of a problem. A later notice covers it, but does not replace it.
    pub fn warn(&mut self, text: String) {
        if self.standing.iter().all(|notice| notice.text != text) {
            self.standing.push(Notice { text, is_warning: true });
        }
    }

    /// Takes back a warning that no longer holds.
    pub fn withdraw(&mut self, text: &str) {
        self.standing.retain(|notice| notice.text != text);
    }

    pub fn shown(&self) -> Option<&str> {
        self.standing.last().map(|notice| notice.text.as_str())
    }

    /// Whether there was a notice to dismiss.
    pub fn dismiss(&mut self) -> bool {
        self.standing.pop().is_some()
    }
}
