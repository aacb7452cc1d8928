//! The board, the panels around it, and the dialogs that belong to a game in progress.

mod animation;
mod badge;
mod board;
mod colour_keys;
mod controls;
mod follow;
mod keypad;
mod limit;
mod more;
mod pause;
mod progress;
mod result;
mod spoken;
mod status;
mod won_game;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::screens::Screen,
    game::play::{Game, Stage},
    ui::{
        canvas::{CanvasApp, Layer},
        panel_state::{Controls, PanelState},
    },
};
pub use badge::{Badge, Streak};
pub use limit::LIMIT;
pub use more::{GIVE_UP, MORE};
pub use result::{ChosenGame, RESULT, ResultExtras};
pub use won_game::WonGame;

pub(super) fn plugin(app: &mut App) {
    let on_the_board = (spoken::show, pause::show.run_if(in_state(Stage::Paused))).chain();
    let beside_it = (status::show, controls::show.run_if(shows_all_controls), keypad::show).chain();
    app.add_plugins((follow::plugin, animation::plugin, board::plugin, spoken::plugin))
        .add_plugins((more::plugin, limit::plugin, result::plugin))
        .add_screen(Screen::BOARD, progress::show)
        .add_systems(
            EguiPrimaryContextPass,
            (on_the_board.in_set(Layer::Board), beside_it.in_set(Layer::Controls))
                .run_if(resource_exists::<Game>),
        );
}

fn shows_all_controls(panels: Res<PanelState>) -> bool {
    panels.controls == Controls::All
}
