//! Applies the player's moves, in the order they were made, and records what they did in the log.

use bevy::prelude::*;
use sparkdoku_model::{
    controller::{Board, Controller, Move},
    game::{History, Log},
};

use super::{
    cells::{At, Selected},
    open::Game,
    recorder::{Applied, Recorder},
    stage::Stage,
    writer::BoardWriter,
};
use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        settings::{Settings, ShowMistakes},
    },
    game::generator::Generator,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Move>()
        .add_message::<Applied>()
        .init_resource::<Controller>()
        .init_resource::<History>()
        .init_resource::<Log>()
        .add_systems(
            Update,
            (start_automatic_notes, apply_moves, show_selection)
                .chain()
                .in_set(Phase::Apply)
                .run_if(resource_exists::<Game>),
        );
}

/// Writes the notes when a new game opens, and when a setting that they depend on changes. A game that
/// has moves waits for its next, since a copy that logged something by merely being opened would fork.
fn start_automatic_notes(
    (settings, controller): (Res<Settings>, Res<Controller>),
    mut written_for: Local<Option<ShowMistakes>>,
    mut writer: BoardWriter,
    mut recorder: Recorder,
) {
    let now = settings.automatic_notes.then_some(settings.show_mistakes);
    let is_changed = std::mem::replace(&mut *written_for, now) != now;
    let is_due = if writer.game.is_changed() { recorder.log.0.is_empty() } else { is_changed };
    if is_due
        && let Some(action) = writer.position().automatic_notes(&settings)
        && writer.perform(&action)
    {
        recorder.record(controller.elapsed_ms(), action);
    }
}

fn apply_moves(
    mut moves: MessageReader<Move>,
    (stage, generator, settings): (Res<State<Stage>>, Res<Generator>, Res<Settings>),
    mut controller: ResMut<Controller>,
    mut writer: BoardWriter,
    mut recorder: Recorder,
) {
    controller.follow_settings(&settings);
    // A move made while the board is being replaced was meant for neither board.
    let has_board = *stage.get() != Stage::Generating && generator.progress().is_none();
    for request in moves.read().filter(|_| has_board) {
        for action in controller.play(request, &mut writer, &settings) {
            recorder.record(controller.elapsed_ms(), action);
        }
    }
}

fn show_selection(controller: Res<Controller>, mut cells: Query<(&At, &mut Selected)>) {
    for (at, mut selected) in &mut cells {
        selected.set_if_neq(Selected(controller.selected.contains(at.0)));
    }
}
