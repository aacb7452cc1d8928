//! Applies the player's moves, in the order they were made.

use bevy::prelude::*;
use sparkdoku_model::game::{History, Log, Mode, PaintTarget};

use super::{
    input_state::InputState,
    moves::{Applied, HeldDigit, Move, NotesHidden},
    open::Game,
    selection::Cursor,
    stage::Stage,
    writer::BoardWriter,
};
use crate::{
    app::{
        redraw::RedrawApp,
        schedule::Phase,
        settings::{EntryOrder, Settings, ShowMistakes},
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

/// Writes the notes when a new game opens, and when a setting that they depend on changes. A game that
/// has moves waits for its next, since a copy that logged something by merely being opened would fork.
fn start_automatic_notes(
    (settings, log): (Res<Settings>, Res<Log>),
    mut written_for: Local<Option<ShowMistakes>>,
    mut writer: BoardWriter,
    mut applied: MessageWriter<Applied>,
) {
    let now = settings.automatic_notes.then_some(settings.show_mistakes);
    let is_changed = std::mem::replace(&mut *written_for, now) != now;
    let is_due = if writer.game.is_changed() { log.0.is_empty() } else { is_changed };
    if is_due && let Some(action) = writer.position().automatic_notes(&settings) {
        applied.write_batch(writer.perform(&action).then_some(Applied(action)));
    }
}

fn apply_moves(
    mut moves: MessageReader<Move>,
    stage: Res<State<Stage>>,
    generator: Res<Generator>,
    mut input: InputState,
    mut writer: BoardWriter,
    mut applied: MessageWriter<Applied>,
) {
    // A move made while the board is being replaced was meant for neither board.
    let has_board = *stage.get() != Stage::Generating && generator.progress().is_none();
    let shape = writer.game.size().shape();
    for request in moves.read().filter(|request| has_board && request.fits(shape)) {
        // A slow frame brings many moves, and one of them may have ended the game.
        let position = writer.position();
        if position.is_over() && !(position.is_given_up() && *request == Move::Undo) {
            continue;
        }
        for action in input.take(request, &writer) {
            let before = writer.position().board();
            if action.fits(writer.game.puzzle.clues()) && writer.perform(&action) {
                let update =
                    writer.position().update_notes_after(&action, &before, &input.settings);
                applied.write(Applied(action));
                applied.write_batch(update.filter(|update| writer.perform(update)).map(Applied));
            }
        }
    }
}
