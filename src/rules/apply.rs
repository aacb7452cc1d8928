//! Applies the player's moves, in the order they were made.

use bevy::prelude::*;
use sparkdoku_engine::{CellSet, Digit};

use super::{
    Action, Applied, Game, History, Mode, Move,
    edit::{Editor, Marks},
    selection::{Cursor, Selection},
    stage::Paused,
};
use crate::flow::{Phase, Stage};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Move>()
        .add_message::<Applied>()
        .init_resource::<Mode>()
        .init_resource::<Cursor>()
        .init_resource::<History>()
        .add_systems(Update, apply_moves.in_set(Phase::Apply).run_if(resource_exists::<Game>));
}

fn apply_moves(
    mut moves: MessageReader<Move>,
    stage: Res<State<Stage>>,
    mut paused: ResMut<Paused>,
    mut mode: ResMut<Mode>,
    mut selection: Selection,
    mut editor: Editor,
    mut applied: MessageWriter<Applied>,
) {
    for &request in moves.read() {
        // A slow frame brings many moves, and one of them may have paused or won the game.
        if *stage.get() == Stage::Generating || editor.is_solved() {
            continue;
        }
        let mut action = None;
        match request {
            Move::TogglePause => paused.0 = !paused.0,
            _ if paused.0 => {}
            Move::Select(cell) => selection.select(Some(cell)),
            Move::Step(by) => selection.step(by, editor.game.shape()),
            Move::Deselect => selection.select(None),
            Move::SetMode(chosen) => *mode = chosen,
            Move::NextMode => *mode = mode.next(),
            Move::Write(digit, chosen) => {
                action = Some(write(&editor, selection.cells(), digit, chosen.unwrap_or(*mode)));
            }
            Move::Erase => action = Some(erase(&editor, selection.cells())),
            Move::Undo => action = Some(Action::Undo),
            Move::Redo => action = Some(Action::Redo),
        }
        if let Some(action) = action
            && action.fits(editor.game.puzzle.clues())
            && editor.perform(&action)
        {
            applied.write(Applied(action));
        }
    }
}

/// Those of the cells that are the player's to write in, and pass the test.
fn those(editor: &Editor, cells: CellSet, test: impl Fn(Marks) -> bool) -> CellSet {
    cells.iter().filter(|&cell| editor.marks(cell).is_some_and(&test)).collect()
}

fn write(editor: &Editor, selected: CellSet, digit: Digit, mode: Mode) -> Action {
    match mode {
        Mode::Digit => match those(editor, selected, |marks| marks.value != Some(digit)) {
            cells if cells.is_empty() => Action::Erase { cells: those(editor, selected, |_| true) },
            cells => Action::Enter { cells, digit },
        },
        Mode::Note => {
            let blanks = those(editor, selected, |marks| marks.value.is_none());
            match those(editor, blanks, |marks| !marks.notes.contains(digit)) {
                cells if cells.is_empty() => {
                    Action::RemoveNotes { cells: blanks, digits: digit.into() }
                }
                cells => Action::AddNote { cells, digit },
            }
        }
    }
}

/// Digits go first, then the notes that were under them.
fn erase(editor: &Editor, selected: CellSet) -> Action {
    match those(editor, selected, |marks| marks.value.is_some()) {
        cells if cells.is_empty() => Action::RemoveNotes {
            cells: those(editor, selected, |marks| !marks.notes.is_empty()),
            digits: editor.game.shape().digits(),
        },
        cells => Action::Erase { cells },
    }
}
