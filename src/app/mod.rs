//! What any Bevy app of this kind needs. Nothing here knows the rules of Sudoku or a feature.

pub mod first_picture;
pub mod incoming;
pub mod jobs;
pub mod language;
pub mod notices;
pub mod redraw;
mod render_error;
pub mod schedule;
pub mod screens;
pub mod settings;
pub mod storage;
pub mod system_appearance;
pub mod task_results;
pub mod week;
pub mod wide_fonts;
pub mod window;
mod window_size;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<redraw::Alarm>()
        .init_resource::<first_picture::HasContent>()
        .init_resource::<system_appearance::SystemAppearance>()
        .init_resource::<window::Minimised>()
        .add_plugins((
            schedule::plugin,
            screens::plugin,
            task_results::plugin,
            notices::plugin,
            storage::plugin,
            settings::plugin,
            language::plugin,
            wide_fonts::plugin,
            incoming::plugin,
        ));
}

/// Bevy's own plugins, and what needs a real window.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((
        window::plugin,
        window_size::plugin,
        redraw::plugin,
        first_picture::plugin,
        render_error::plugin,
        system_appearance::plugin,
    ));
}
