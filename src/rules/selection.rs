//! Which cells the next entry goes to. Undo leaves this alone.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_engine::{Cell, CellSet, Shape};

use super::{At, Selected};

/// Where the arrow keys go on from, even when nothing is selected.
#[derive(Resource, Default)]
pub(super) struct Cursor(Option<Cell>);

#[derive(SystemParam)]
pub(super) struct Selection<'w, 's> {
    cursor: ResMut<'w, Cursor>,
    cells: Query<'w, 's, (&'static At, &'static mut Selected)>,
}

impl Selection<'_, '_> {
    pub fn cells(&self) -> CellSet {
        self.cells.iter().filter(|(_, selected)| selected.0).map(|(at, _)| at.0).collect()
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        self.cursor.0 = cell.or(self.cursor.0);
        for (at, mut selected) in &mut self.cells {
            selected.set_if_neq(Selected(Some(at.0) == cell));
        }
    }

    pub fn step(&mut self, by: IVec2, shape: &Shape) {
        let (row, column) = self.cursor.0.map_or((0, 0), |cell| shape.position(cell));
        let wrap =
            |at: usize, by: i32| (at as i32 + by).rem_euclid(shape.size().side() as i32) as usize;
        self.select(shape.cell(wrap(row, by.y), wrap(column, by.x)));
    }
}
