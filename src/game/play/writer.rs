//! The one writer of what undo restores: digits, notes, colours and the pen's marks.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use sparkdoku_engine::Cell;
use sparkdoku_model::controller::Board;
use sparkdoku_model::game::{
    Action, History, MarkStore, Marks, NoteColours, Notes, Paints, PenMarks, Position, TakenOut,
};

use super::{
    cells::{Checked, RuledOut, Shown, Value},
    open::Game,
};

#[derive(SystemParam)]
pub struct BoardWriter<'w, 's> {
    pub game: Res<'w, Game>,
    history: ResMut<'w, History>,
    cells: Written<'w, 's>,
}

#[derive(SystemParam)]
struct Written<'w, 's> {
    game: Res<'w, Game>,
    cells: Query<'w, 's, Writable>,
}

#[derive(QueryData)]
#[query_data(mutable)]
struct Writable {
    value: &'static mut Value,
    shown: &'static mut Shown,
    notes: &'static mut Notes,
    note_colours: &'static mut NoteColours,
    paints: &'static mut Paints,
    pen: &'static mut PenMarks,
    ruled_out: &'static mut RuledOut,
    taken_out: &'static mut TakenOut,
    checked: &'static mut Checked,
}

impl MarkStore for Written<'_, '_> {
    fn marks(&self, cell: Cell) -> Marks {
        let Ok(cell) = self.cells.get(self.game.entity(cell)) else { return default() };
        Marks {
            value: cell.value.0,
            notes: *cell.notes,
            paints: *cell.paints,
            pen: *cell.pen,
            ruled_out: cell.ruled_out.0,
            taken_out: *cell.taken_out,
            note_colours: *cell.note_colours,
            shown: cell.shown.0,
        }
    }

    fn write(&mut self, cell: Cell, marks: Marks) {
        let Ok(mut cell) = self.cells.get_mut(self.game.entity(cell)) else { return };
        cell.notes.set_if_neq(marks.notes);
        cell.note_colours.set_if_neq(marks.note_colours);
        cell.paints.set_if_neq(marks.paints);
        cell.pen.set_if_neq(marks.pen);
        cell.ruled_out.set_if_neq(RuledOut(marks.ruled_out));
        cell.taken_out.set_if_neq(marks.taken_out);
        cell.shown.set_if_neq(Shown(marks.shown));
        if cell.value.set_if_neq(Value(marks.value)) {
            cell.checked.0 = false;
        }
    }
}

impl Board for BoardWriter<'_, '_> {
    fn position(&self) -> Position<'_> {
        Position { puzzle: &self.game.puzzle, store: &self.cells }
    }

    fn undos_to_safety(&self) -> Option<usize> {
        self.history.undos_to_safety(self.game.puzzle.solution(), &self.cells)
    }

    fn perform(&mut self, action: &Action) -> bool {
        if *action == Action::Check {
            for cell in self.position().wrong_cells().iter() {
                if let Ok(mut cell) = self.cells.cells.get_mut(self.game.entity(cell)) {
                    cell.checked.0 = true;
                }
            }
        }
        self.history.perform(action, self.game.puzzle.clues(), &mut self.cells)
    }
}
