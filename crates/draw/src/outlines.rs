//! The outlines of groups of cells: a killer's cages, and a jigsaw's regions.

use std::ops::RangeInclusive;

use emath::{Rect, Vec2, vec2};
use sparkdoku_engine::{Cell, CellSet, Figure};

use crate::{CageSums, DrawnShape, Rgb, Weight, board::Picture};

/// Each side of a cell, as the steps right and down to the cell beyond it.
pub(crate) const SIDES: [[isize; 2]; 4] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
/// As shares of a cell's side.
pub(crate) const INSET: f32 = 0.08;
const DASH: f32 = 0.075;
const SUM_SIZE: RangeInclusive<f32> = 0.23..=0.3;
/// In points. A smaller sum takes a larger share of its cell.
const READABLE_SUM: f32 = 10.0;
/// In points, as is the side of the smallest cell that has room for it.
const LARGE_SUM: f32 = 16.0;
pub const LEAST_CELL_FOR_LARGE_SUMS: f32 = 34.0;

#[derive(Clone, Copy)]
pub(crate) struct CageLook {
    pub outline: Option<Rgb>,
    pub label: Rgb,
    pub is_emphasised: bool,
}

pub(crate) fn vector([right, down]: [isize; 2]) -> Vec2 {
    vec2(right as f32, down as f32)
}

impl Picture<'_> {
    pub fn beside(&self, cell: Cell, [right, down]: [isize; 2]) -> Option<Cell> {
        let shape = self.view.size.shape();
        let (row, column) = shape.position(cell);
        shape.cell(row.checked_add_signed(down)?, column.checked_add_signed(right)?)
    }

    pub fn region_borders(&mut self) {
        let (shape, regions) = (self.view.rules.shape(), self.view.regions);
        let region_of = |cell| match shape.is_jigsaw() {
            true => Some(shape.region_of(cell)),
            false => regions.iter().position(|region| region.contains(cell)),
        };
        let (thin, thick) = (self.geometry.thin as f32, self.geometry.thick as f32);
        // Whole units on each side of the thin line keep the border sharp.
        let before = ((thick - thin) / 2.0).floor();
        for cell in shape.cells() {
            let area = self.geometry.cell_rect(cell);
            let (start, end) =
                (area.min - Vec2::splat(thin + before), area.max + Vec2::splat(thick - before));
            let right = Rect::from_x_y_ranges(end.x - thick..=end.x, start.y..=end.y);
            let below = Rect::from_x_y_ranges(start.x..=end.x, end.y - thick..=end.y);
            for (side, border) in [([1, 0], right), ([0, 1], below)] {
                if self.beside(cell, side).is_some_and(|other| region_of(other) != region_of(cell))
                {
                    self.shapes.push(DrawnShape::rect(border, self.palette.box_line));
                }
            }
        }
    }

    /// It keeps clear of the cells around it, so that two areas that touch stay apart.
    pub fn shading(&mut self, cells: CellSet, fill: Rgb) {
        let inset = self.length(INSET * 0.75).round();
        for cell in cells.iter() {
            let inner = |cell| self.geometry.cell_rect(cell).shrink(inset);
            let inside = |step| self.beside(cell, step).filter(|&other| cells.contains(other));
            let [right, below, across] = [[1, 0], [0, 1], [1, 1]].map(inside);
            let joined = [Some(cell), right, below, across.filter(|_| right.and(below).is_some())];
            let areas = joined.map(|other| other.map(|other| inner(cell).union(inner(other))));
            self.shapes
                .extend(areas.into_iter().flatten().map(|area| DrawnShape::rect(area, fill)));
        }
    }

    pub fn sum_size(&self) -> f32 {
        let (points, most) = match self.view.cage_sums {
            CageSums::Large => (LARGE_SUM, LARGE_SUM / LEAST_CELL_FOR_LARGE_SUMS),
            _ => (READABLE_SUM, *SUM_SIZE.end()),
        };
        (points * self.geometry.scale / self.geometry.cell as f32).clamp(*SUM_SIZE.start(), most)
    }

    /// How much of a cell's height a large sum takes from its digit, as a share.
    pub fn room_for_large_sum(&self, cell: Cell) -> f32 {
        let has_sum = |figure: &Figure| match figure {
            Figure::Cage(cells, Some(_)) | Figure::ProductCage(cells, _) => {
                cells.iter().next() == Some(cell)
            }
            _ => false,
        };
        let is_large = self.view.cage_sums == CageSums::Large;
        if is_large && self.figures.iter().chain(&self.drawn_cages).any(has_sum) {
            self.sum_size() * 0.7
        } else {
            0.0
        }
    }

    /// The dashes stop short of the sum, which stands in the first cell's corner.
    pub fn cage(&mut self, cells: CellSet, sum: Option<String>, is_emphasised: bool) {
        let Some(first) = cells.iter().next() else { return };
        let is_shown = !self.fogged.contains(first) && self.view.cage_sums != CageSums::Hidden;
        let sum = sum.filter(|_| is_shown);
        let room = sum.as_ref().map_or(Vec2::ZERO, |sum| {
            vec2(0.62 * sum.chars().count() as f32, 0.85) * self.length(self.sum_size())
        });
        let outline = Some(if is_emphasised { self.palette.accent } else { self.palette.soft_ink });
        let look = CageLook { outline, label: self.palette.ink, is_emphasised };
        self.cage_outline(cells, room, look);
        if let Some(sum) = sum {
            let corner = self.geometry.cell_rect(first).min + Vec2::splat(self.length(INSET / 2.0));
            // A line may run through the corner.
            self.shapes
                .push(DrawnShape::rect(Rect::from_min_size(corner, room), self.fill_of(first)));
            let (size, style) =
                (self.length(self.sum_size()), (Weight::SemiBold, self.palette.ink));
            self.shapes.push(DrawnShape::text(sum, corner + room / 2.0, size, style));
        }
    }

    /// `room` is left free in the first cell's corner.
    pub fn cage_outline(&mut self, cells: CellSet, room: Vec2, look: CageLook) {
        let (Some(first), Some(colour)) = (cells.iter().next(), look.outline) else { return };
        for (cell, out) in cells.iter().flat_map(|cell| SIDES.map(|out| (cell, out))) {
            let inside = |step| self.beside(cell, step).filter(|&other| cells.contains(other));
            if inside(out).is_some() {
                continue;
            }
            let (centre, reach) =
                (self.geometry.cell_rect(cell).center(), self.length(0.5 - INSET));
            let end = |along: [isize; 2]| {
                let to_next = |next| (self.geometry.cell_rect(next).center() - centre).length();
                let length = match inside(along) {
                    Some(next) if inside([along[0] + out[0], along[1] + out[1]]).is_some() => {
                        to_next(next) - reach
                    }
                    Some(next) => to_next(next) / 2.0,
                    None if cell == first && along[0] + along[1] + out[0] + out[1] == -2 => {
                        reach + room.dot(vector(along))
                    }
                    None => reach,
                };
                centre + vector(out) * reach + vector(along) * length
            };
            let points = vec![end([out[1], -out[0]]), end([-out[1], out[0]])];
            // A whole number of dashes puts one at each end, so the corners are sharp.
            let length = points[0].distance(points[1]);
            let dash = length / ((length / self.length(2.0 * DASH)).round() * 2.0 + 1.0);
            let thin = self.geometry.thin as f32;
            let width = (self.length(0.018) / thin).floor().max(1.0) * thin;
            let (width, dashes) =
                if look.is_emphasised { (width + thin, None) } else { (width, Some([dash; 2])) };
            // On whole units, with an odd width in their middle, a line is sharp.
            let half = Vec2::splat(width / 2.0);
            let points = Vec::from_iter(points.into_iter().map(|it| (it - half).round() + half));
            self.shapes.push(DrawnShape::Path { points, width, colour, opacity: 1.0, dashes });
        }
    }
}
