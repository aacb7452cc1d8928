//! One folder for each feature: its state, systems, screens, keys and stored documents.

pub mod backup;
pub mod daily;
pub mod editor;
pub mod fireworks;
pub mod help;
pub mod hints;
pub mod import;
pub mod my_games;
pub mod new_game;
pub mod practice;
pub mod review;
pub mod settings;
pub mod share;
pub mod sound;
pub mod statistics;
pub mod sums;
pub mod variant_rules;
pub mod workbench;

use bevy::prelude::*;

/// Menu entries come in this order.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(new_game::plugin);
    app.add_plugins(daily::plugin);
    app.add_plugins(practice::plugin);
    app.add_plugins(my_games::plugin);
    app.add_plugins(import::plugin);
    app.add_plugins(share::plugin);
    app.add_plugins(statistics::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(help::plugin);
    app.add_plugins(backup::plugin);
    app.add_plugins(sums::plugin);
    app.add_plugins(editor::plugin);
    app.add_plugins(fireworks::plugin);
    app.add_plugins(hints::plugin);
    app.add_plugins(review::plugin);
    app.add_plugins(sound::plugin);
    app.add_plugins(variant_rules::plugin);
    app.add_plugins(workbench::plugin);
}
