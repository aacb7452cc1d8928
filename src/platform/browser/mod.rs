//! The browser: an address, `localStorage` and one thread.

mod address;
mod store;

use bevy::prelude::*;
pub use store::Store;

use crate::launch::Launch;

/// Reads the address. What is wrong with it becomes a complaint, and the game opens as usual.
pub fn start() -> (Launch, Store) {
    (address::take_parameters().unwrap_or_default(), Store)
}

pub fn window() -> Window {
    Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The usual size times a phone's pixel ratio would pass WebGL2's texture limit.
        resolution: (320, 320).into(),
        // The page chooses which keys to keep from the browser, so that F5 and the like still work.
        prevent_default_event_handling: false,
        ..default()
    }
}

/// Tasks share the page's thread, and only a timer hands it back to the browser.
pub async fn let_a_frame_draw() {
    gloo_timers::future::TimeoutFuture::new(0).await;
}

/// Tells the page to take its loading screen away.
pub fn announce_ready() {
    if let (Some(window), Ok(event)) = (web_sys::window(), web_sys::Event::new("sparkdoku-ready")) {
        // This fails only for an event that is already being dispatched.
        let _ = window.dispatch_event(&event);
    }
}
