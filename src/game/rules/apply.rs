//! Applies the player's moves, in the order they were made.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_engine::Grid;
use sparkdoku_model::game::{Action, History, Mode};

use super::{
    automatic_notes,
    input_state::InputState,
    intent::Intent,
    moves::{Applied, HeldDigit, Move, NotesHidden, PaintTarget},
    open::Game,
    selection::Cursor,
    stage::Stage,
    writer::BoardWriter,
};
use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        settings::{EntryOrder, Settings},
    },
    game::generator::Generator,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Move>()
        .add_message::<Applied>()
        .init_resource::<Mode>()
        .init_resource::<HeldDigit>()
        .init_resource::<PaintTarget>()
        .init_resource::<NotesHidden>()
        .init_resource::<Cursor>()
        .init_resource::<History>()
        .add_systems(
            Update,
            (
                follow_settings.run_if(
                    resource_changed::<Settings>.or_else(resource_exists_and_changed::<Game>),
                ),
                (start_automatic_notes, apply_moves).chain().run_if(resource_exists::<Game>),
            )
                .chain()
                .in_set(Phase::Apply),
        );
}

fn follow_settings(settings: Res<Settings>, mut mode: ResMut<Mode>, mut held: ResMut<HeldDigit>) {
    *mode = mode.within(settings.note_style);
    held.0 = held.0.filter(|_| settings.entry_order == EntryOrder::DigitFirst);
}

/// Writes the notes when a game opens, and when the setting is turned on.
fn start_automatic_notes(settings: Res<Settings>, mut was_on: Local<bool>, mut board: Board) {
    let is_new = !std::mem::replace(&mut *was_on, settings.automatic_notes);
    if board.writer.game.is_changed() {
        board.update_notes(&board.writer.board(), &settings);
    } else if is_new && settings.automatic_notes && !board.is_over() {
        let (selected, target) = default();
        let intent = Intent { writer: &board.writer, settings: &settings, selected, target };
        board.perform(intent.fill_notes());
    }
}

fn apply_moves(
    mut moves: MessageReader<Move>,
    stage: Res<State<Stage>>,
    generator: Res<Generator>,
    mut input: InputState,
    mut board: Board,
) {
    // A move made while the board is being replaced was meant for neither board.
    let has_board = *stage.get() != Stage::Generating && generator.progress().is_none();
    let shape = board.writer.game.shape();
    for request in moves.read().filter(|request| has_board && request.fits(shape)) {
        // A slow frame brings many moves, and one of them may have ended the game.
        let takes_back = board.writer.is_given_up() && *request == Move::Undo;
        if board.is_over() && !takes_back {
            continue;
        }
        for action in input.take(request, &board.writer) {
            let before = board.writer.board();
            let changes_digits =
                matches!(action, Action::Enter { .. } | Action::Erase { .. } | Action::Restart);
            if board.perform(action) && changes_digits {
                board.update_notes(&before, &input.settings);
            }
        }
    }
}

#[derive(SystemParam)]
struct Board<'w, 's> {
    writer: BoardWriter<'w, 's>,
    applied: MessageWriter<'w, Applied>,
}

impl Board<'_, '_> {
    fn is_over(&self) -> bool {
        self.writer.is_solved() || self.writer.is_given_up()
    }

    /// Whether the action did anything.
    fn perform(&mut self, action: Action) -> bool {
        let is_done = action.fits(self.writer.game.puzzle.clues()) && self.writer.perform(&action);
        self.applied.write_batch(is_done.then_some(Applied(action)));
        is_done
    }

    fn update_notes(&mut self, before: &Grid, settings: &Settings) {
        if settings.automatic_notes && !self.is_over() {
            self.perform(automatic_notes::update(before, &self.writer, settings));
        }
    }
}
