//! The game in progress: its play, its input, its saves, and the screen that shows it.

pub mod autosave;
pub mod descriptions;
pub mod generator;
pub mod input;
mod launch;
pub mod load;
pub mod overlay;
pub mod play;
pub mod ranking;
pub mod saved;
pub mod screen;
pub mod spoken_rules;

use bevy::prelude::*;
pub use sparkdoku_model::hand_off;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<overlay::Overlay>()
        .add_plugins((input::plugin, generator::plugin, play::plugin, load::plugin, launch::plugin))
        .add_plugins((saved::plugin, autosave::plugin, ranking::plugin, screen::plugin));
}
