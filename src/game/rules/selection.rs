//! Which cells the next entry goes to. Undo leaves this alone.

use bevy::{ecs::system::SystemParam, prelude::*};
use sparkdoku_engine::{Cell, CellSet, Shape};
use sparkdoku_model::game::stepped;

use super::cells::{At, Selected};

/// The cell that was reached last. The arrow keys go on from it, even when nothing is selected.
#[derive(Resource, Default)]
pub struct Cursor(pub Option<Cell>);

#[derive(SystemParam)]
pub(super) struct Selection<'w, 's> {
    cursor: ResMut<'w, Cursor>,
    cells: Query<'w, 's, (&'static At, &'static mut Selected)>,
}

impl Selection<'_, '_> {
    pub fn cells(&self) -> CellSet {
        self.cells.iter().filter(|(_, selected)| selected.0).map(|(at, _)| at.0).collect()
    }

    pub fn cursor(&self) -> Option<Cell> {
        self.cursor.0
    }

    pub fn select(&mut self, cell: Cell) {
        self.select_where(|other| other == cell);
        self.cursor.0 = Some(cell);
    }

    pub fn select_where(&mut self, test: impl Fn(Cell) -> bool) {
        for (at, mut selected) in &mut self.cells {
            selected.set_if_neq(Selected(test(at.0)));
        }
    }

    pub fn include(&mut self, cell: Cell, included: bool) {
        let before = self.cells();
        self.select_where(|other| if other == cell { included } else { before.contains(other) });
        self.cursor.0 = Some(cell);
    }

    pub fn step(&mut self, by: IVec2, extend: bool, shape: &Shape) {
        match self.cursor.0.or(shape.cell(0, 0)).map(|from| stepped(from, by, shape)) {
            Some(cell) if extend => self.include(cell, true),
            Some(cell) => self.select(cell),
            None => {}
        }
    }
}
