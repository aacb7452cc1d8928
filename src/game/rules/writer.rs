//! The one writer of what undo restores: digits, notes and colours.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use sparkdoku_engine::{Cell, CellSet, Digit, Grid};
use sparkdoku_model::game::{Action, History, MarkStore, Marks, NoteColours, Notes};

use super::{
    cells::{Checked, Colour, RuledOut, Shown, Value},
    open::Game,
};

#[derive(SystemParam)]
pub(super) struct BoardWriter<'w, 's> {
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
    colour: &'static mut Colour,
    ruled_out: &'static mut RuledOut,
    checked: &'static mut Checked,
}

impl MarkStore for Written<'_, '_> {
    fn marks(&self, cell: Cell) -> Marks {
        let Ok(cell) = self.cells.get(self.game.entity(cell)) else { return default() };
        Marks {
            value: cell.value.0,
            notes: *cell.notes,
            paint: cell.colour.0,
            ruled_out: cell.ruled_out.0,
            note_colours: *cell.note_colours,
            shown: cell.shown.0,
        }
    }

    fn write(&mut self, cell: Cell, marks: Marks) {
        let Ok(mut cell) = self.cells.get_mut(self.game.entity(cell)) else { return };
        cell.notes.set_if_neq(marks.notes);
        cell.note_colours.set_if_neq(marks.note_colours);
        cell.colour.set_if_neq(Colour(marks.paint));
        cell.ruled_out.set_if_neq(RuledOut(marks.ruled_out));
        cell.shown.set_if_neq(Shown(marks.shown));
        if cell.value.set_if_neq(Value(marks.value)) {
            cell.checked.0 = false;
        }
    }
}

impl BoardWriter<'_, '_> {
    pub fn marks(&self, cell: Cell) -> Marks {
        self.cells.marks(cell)
    }

    pub fn board(&self) -> Grid {
        let mut board = Grid::empty(self.game.size());
        self.game.shape().cells().for_each(|cell| board.set(cell, self.marks(cell).value));
        board
    }

    pub fn is_solved(&self) -> bool {
        self.unsolved().next().is_none() && !self.is_given_up()
    }

    pub fn is_given_up(&self) -> bool {
        self.cells.cells.iter().any(|cell| cell.shown.0)
    }

    /// The cells that lack their solution, each with that solution.
    pub fn unsolved(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let solution = self.game.puzzle.solution();
        solution.filled().filter(|&(cell, digit)| self.marks(cell).value != Some(digit))
    }

    pub fn wrong_cells(&self) -> CellSet {
        let (board, solution) = (self.board(), self.game.puzzle.solution());
        let wrong = board.filled().filter(|&(cell, digit)| solution[cell] != Some(digit));
        wrong.map(|(cell, _)| cell).collect()
    }

    pub fn undos_to_safety(&self) -> Option<usize> {
        self.history.undos_to_safety(self.game.puzzle.solution(), &self.cells)
    }

    /// Whether the action did anything.
    pub fn perform(&mut self, action: &Action) -> bool {
        if *action == Action::Check {
            for cell in self.wrong_cells().iter() {
                if let Ok(mut cell) = self.cells.cells.get_mut(self.game.entity(cell)) {
                    cell.checked.0 = true;
                }
            }
        }
        self.history.perform(action, self.game.puzzle.clues(), &mut self.cells)
    }
}
