//! The board's lines and cells, in whole physical pixels.

use bevy::prelude::*;
use sparkdoku_engine::{Cell, Size};

use super::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    pub size: Size,
    corner: IVec2,
    /// The side of a cell, without its lines.
    pub cell: i32,
    pub thin: i32,
    pub thick: i32,
}

impl BoardLayout {
    /// The largest board that is at most `side` pixels across.
    pub(super) fn new(size: Size, corner: IVec2, side: i32, pixels_per_point: f32) -> Self {
        let thin = ((pixels_per_point + 0.25) as i32).max(1);
        let thick = ((2.0 * pixels_per_point).round() as i32).max(thin + 1);
        let lines = Self { size, corner, cell: 0, thin, thick }.outline().size().max_element();
        Self { size, corner, cell: ((side - lines) / size.side() as i32).max(1), thin, thick }
    }

    /// The same board with larger cells, placed so that the view's part of it covers this one.
    pub(super) fn magnified(self, view: View) -> Self {
        let larger = Self { cell: (self.cell as f32 * view.magnification).round() as i32, ..self };
        let spare = larger.outline().size() - self.outline().size();
        let share = view.offset / (1.0 - view.magnification.recip()).max(f32::EPSILON);
        Self { corner: self.corner - (spare.as_vec2() * share).round().as_ivec2(), ..larger }
    }

    pub fn outline(&self) -> IRect {
        let last = self.size.side() - 1;
        IRect::from_corners(self.corner, self.rect_at(last, last).max + self.thick)
    }

    pub fn cell_rect(&self, cell: Cell) -> IRect {
        let (row, column) = self.size.shape().position(cell);
        self.rect_at(row, column)
    }

    /// The inside of each box.
    pub fn boxes(&self) -> impl Iterator<Item = IRect> {
        let (rows, columns, side) =
            (self.size.box_rows(), self.size.box_columns(), self.size.side());
        (0..side).step_by(rows).flat_map(move |row| {
            (0..side).step_by(columns).map(move |column| {
                self.rect_at(row, column).union(self.rect_at(row + rows - 1, column + columns - 1))
            })
        })
    }

    /// The cell under a physical pixel. A press on a line goes to a cell beside it.
    pub(super) fn cell_at(&self, pixel: Vec2) -> Option<Cell> {
        let reach = |cell: &Cell| self.cell_rect(*cell).as_rect().inflate(self.thick as f32 / 2.0);
        self.size.shape().cells().find(|cell| reach(cell).contains(pixel))
    }

    fn rect_at(&self, row: usize, column: usize) -> IRect {
        let at = ivec2(column as i32, row as i32);
        let boxes_before = at / ivec2(self.size.box_columns() as i32, self.size.box_rows() as i32);
        let min = self.corner
            + self.thick
            + at * (self.cell + self.thin)
            + boxes_before * (self.thick - self.thin);
        IRect::from_corners(min, min + self.cell)
    }
}
