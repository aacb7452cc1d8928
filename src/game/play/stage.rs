//! Keeps the game's state in step with the generator, the pause and the win.

use bevy::prelude::*;
use sparkdoku_model::controller::Controller;

use super::{cells::Shown, open::Game, validate::Solved};
use crate::{
    app::{redraw::RedrawApp, schedule::Phase},
    game::generator::Generator,
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Stage>()
        .redraw_while(|next: Res<NextState<Stage>>| !matches!(*next, NextState::Unchanged))
        .add_systems(Update, choose_stage.in_set(Phase::Track));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    /// Waiting for the engine. The previous board, if any, is still there to go back to.
    #[default]
    Generating,
    Playing,
    Paused,
    Solved,
    /// The board shows the solution. Undo goes back to playing.
    GivenUp,
}

fn choose_stage(
    game: Option<Res<Game>>,
    generator: Res<Generator>,
    solved: Res<Solved>,
    shown: Query<&Shown>,
    controller: Res<Controller>,
    stage: Res<State<Stage>>,
    mut next: ResMut<NextState<Stage>>,
) {
    let due = if game.is_none() || generator.progress().is_some() {
        Stage::Generating
    } else if solved.0 {
        Stage::Solved
    } else if shown.iter().any(|shown| shown.0) {
        Stage::GivenUp
    } else if controller.paused {
        Stage::Paused
    } else {
        Stage::Playing
    };
    if due != *stage.get() {
        next.set(due);
    }
}
