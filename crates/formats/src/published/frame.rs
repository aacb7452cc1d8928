//! Where the board lies in a setter's grid, which may be padded for outside clues.

use sparkdoku_engine::{Cell, CellSet, Drawing, Point, Size};

/// A row and a column of the setter's grid, from 0. It may lie outside that.
pub(crate) type Place = [isize; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub size: Size,
    /// The place of the board's first cell.
    pub corner: Place,
}

impl Frame {
    /// The place as a row and a column of the board.
    pub fn shifted(self, [row, column]: Place) -> Place {
        [row - self.corner[0], column - self.corner[1]]
    }

    /// `None` off the board.
    pub fn cell(self, place: Place) -> Option<Cell> {
        let [row, column] = self.shifted(place);
        self.size.shape().cell(row.try_into().ok()?, column.try_into().ok()?)
    }

    /// `None` unless all are on the board.
    pub fn cells(self, places: &[Place]) -> Option<Vec<Cell>> {
        places.iter().map(|&place| self.cell(place)).collect()
    }

    /// Those that are on the board.
    pub fn cells_among(self, places: &[Place]) -> CellSet {
        places.iter().filter_map(|&place| self.cell(place)).collect()
    }

    /// Measures the drawing from the board's corner, and not from the grid's.
    pub(super) fn shift(self, drawing: &mut Drawing) {
        let [down, right] = self.corner.map(|cells| cells as i32 * Point::CELL);
        let shift = |point: &mut Point| {
            let [x, y] = [point.x - right, point.y - down].map(|it| it.max(-Point::LIMIT));
            *point = Point { x, y };
        };
        match drawing {
            Drawing::Path { subpaths, .. } => {
                subpaths.iter_mut().flat_map(|it| &mut it.points).for_each(shift);
            }
            Drawing::Arrow { points, .. } => points.iter_mut().for_each(shift),
            Drawing::Rectangle { centre: at, .. } | Drawing::Text { at, .. } => shift(at),
            Drawing::Cage { .. } => {}
        }
    }
}
