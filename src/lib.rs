//! Sparkdoku, the game: one Bevy plugin per feature. `docs/architecture.md` is the map.
//!
//! Items are public for this package's own tests and benchmarks; the library to build on is
//! `sparkdoku-engine`.

mod board;
mod courier;
pub mod daily;
pub mod flow;
pub mod generator;
pub mod hints;
mod input;
pub mod launch;
pub mod layout;
pub mod library;
pub mod notices;
mod pacing;
mod panels;
mod platform;
mod preferences;
pub mod rules;
pub mod save;
pub mod settings;
pub mod show;
pub mod switch;
pub mod theme;
pub mod transfer;
mod window;
pub mod words;

use bevy::prelude::*;
pub use platform::Store;

/// Plays until the window closes.
pub fn run() -> AppExit {
    let (launch, store) = platform::start();
    App::new()
        .insert_resource(launch)
        .insert_resource(store)
        .add_plugins((window::plugin, headless_plugin))
        .add_plugins((courier::plugin, preferences::plugin, transfer::plugin))
        .add_plugins((board::plugin, panels::plugin, show::plugin, pacing::plugin))
        .run()
}

/// The whole game but for drawing it. Needs a [`launch::Launch`] and a [`Store`].
pub fn headless_plugin(app: &mut App) {
    app.add_plugins((
        flow::plugin,
        notices::plugin,
        library::plugin,
        settings::plugin,
        theme::plugin,
        layout::plugin,
        input::plugin,
        generator::plugin,
        rules::plugin,
        hints::plugin,
        save::plugin,
        switch::plugin,
        launch::plugin,
    ));
}
