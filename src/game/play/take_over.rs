//! Goes on from the web page's preview, with its controller and its log.

use bevy::prelude::*;
use sparkdoku_model::{
    controller::{Board, Controller},
    game::puzzle_line,
    plain_game::PlayState,
};

use super::{open::Game, recorder::Recorder, stage::Stage, timer, writer::BoardWriter};
use crate::{app::schedule::Phase, platform};

pub(super) fn plugin(app: &mut App) {
    // Before the keys, which came later.
    let has_board = not(in_state(Stage::Generating)).and_then(resource_exists::<Game>);
    let systems = ask_the_page.pipe(take_over).after(timer::tick).before(Phase::Input);
    app.add_systems(Update, systems.run_if(has_board.and_then(run_once)));
}

fn ask_the_page() -> Option<PlayState> {
    serde_json::from_str(&platform::take_preview_progress()?).ok()
}

pub fn take_over(
    In(preview): In<Option<PlayState>>,
    mut controller: ResMut<Controller>,
    mut writer: BoardWriter,
    mut recorder: Recorder,
) {
    let puzzle = writer.game.puzzle.clone();
    let is_for_game = |it: &PlayState| it.puzzle == puzzle_line(&puzzle.setup());
    let Some(preview) = preview.filter(is_for_game) else { return };
    let (opened_at, opened_at_ms) = (controller.elapsed, controller.elapsed_ms());
    *controller = preview.controller;
    controller.elapsed += opened_at;
    for entry in preview.entries {
        if entry.action.fits(puzzle.clues()) && writer.perform(&entry.action) {
            recorder.record(opened_at_ms + entry.at_ms, entry.action);
        }
    }
}
