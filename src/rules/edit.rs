//! The one writer of what undo restores: digits, notes and colours.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_engine::{Cell, Grid};

use super::{Action, Colour, Game, History, Marks, Notes, RuledOut, Sheet, Value};

#[derive(SystemParam)]
pub(super) struct Editor<'w, 's> {
    pub game: Res<'w, Game>,
    history: ResMut<'w, History>,
    cells: Written<'w, 's>,
}

#[derive(SystemParam)]
struct Written<'w, 's> {
    game: Res<'w, Game>,
    cells: Query<
        'w,
        's,
        (&'static mut Value, &'static mut Notes, &'static mut Colour, &'static mut RuledOut),
    >,
}

impl Sheet for Written<'_, '_> {
    fn marks(&self, cell: Cell) -> Marks {
        let Ok((value, &notes, colour, ruled_out)) = self.cells.get(self.game.entity(cell)) else {
            return default();
        };
        Marks { value: value.0, notes, paint: colour.0, ruled_out: ruled_out.0 }
    }

    fn write(&mut self, cell: Cell, marks: Marks) {
        if let Ok((mut value, mut notes, mut colour, mut ruled_out)) =
            self.cells.get_mut(self.game.entity(cell))
        {
            (value.0, *notes, colour.0, ruled_out.0) =
                (marks.value, marks.notes, marks.paint, marks.ruled_out);
        }
    }
}

impl Editor<'_, '_> {
    pub fn marks(&self, cell: Cell) -> Marks {
        self.cells.marks(cell)
    }

    pub fn board(&self) -> Grid {
        let mut board = Grid::empty(self.game.size());
        self.game.shape().cells().for_each(|cell| board.set(cell, self.marks(cell).value));
        board
    }

    pub fn is_solved(&self) -> bool {
        self.game
            .puzzle
            .solution()
            .filled()
            .all(|(cell, digit)| self.marks(cell).value == Some(digit))
    }

    pub fn undos_to_safety(&self) -> usize {
        self.history.undos_to_safety(self.game.puzzle.solution(), &self.cells)
    }

    /// Whether the action did anything.
    pub fn perform(&mut self, action: &Action) -> bool {
        self.history.perform(action, self.game.puzzle.clues(), &mut self.cells)
    }
}
