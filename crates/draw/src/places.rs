//! Where a setter's points are on our board, whose lines have widths of their own.

use emath::{Pos2, pos2};
use sparkdoku_engine::Point;

use crate::Geometry;

pub(crate) struct Places {
    /// Across and down: the middle of each line and of each cell, in turn.
    knots: [Vec<f32>; 2],
    /// From a cell to the next in its box.
    pub pitch: f32,
}

impl Places {
    pub fn new(geometry: &Geometry) -> Self {
        let (side, thick) = (geometry.size.side(), geometry.thick as f32);
        let knots = [0, 1].map(|axis| {
            let (mut knots, mut end) = (Vec::new(), geometry.outline().min[axis]);
            for area in (0..side).map(|nth| geometry.rect_at(nth, nth)) {
                knots.extend([end.midpoint(area.min[axis]), area.center()[axis]]);
                end = area.max[axis];
            }
            knots.push(end + thick / 2.0);
            knots
        });
        Self { knots, pitch: (geometry.cell + geometry.thin) as f32 }
    }

    /// The point so many cells right and down.
    pub fn at(&self, cells: [f32; 2]) -> Pos2 {
        let [x, y] = [0, 1].map(|axis| {
            let (knots, halves) = (&self.knots[axis], cells[axis] * 2.0);
            let inside = halves.clamp(0.0, (knots.len() - 1) as f32);
            let before = (inside as usize).min(knots.len() - 2);
            emath::lerp(knots[before]..=knots[before + 1], inside - before as f32)
                + (halves - inside) * self.pitch / 2.0
        });
        pos2(x, y)
    }

    pub fn point(&self, point: Point) -> Pos2 {
        self.at(point.in_cells())
    }

    pub fn length(&self, length: i32) -> f32 {
        in_cells(length) * self.pitch
    }
}

pub(crate) fn in_cells(length: i32) -> f32 {
    length as f32 / Point::CELL as f32
}
