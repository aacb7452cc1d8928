//! The player's colours in a cell. Several share it as wedges of equal area.
//!
//! A place on the cell's border is counted in sides, anticlockwise from the bottom left corner.

use emath::{Pos2, Rect, Vec2, vec2};
use sparkdoku_engine::Cell;

use crate::{DrawnShape, board::Picture};

/// As a share of the cell's side. It ends before a cage's outline.
const EDGE_WIDTH: f32 = 0.055;

impl Picture<'_> {
    /// The cell's fill has the first colour already.
    pub fn wedges(&mut self, cell: Cell) {
        let area = self.geometry.cell_rect(cell);
        for (colour, border) in self.borders_of_wedges(cell).into_iter().skip(1) {
            let outer = border.into_iter().map(|place| on_border(area, place));
            let points = [area.center()].into_iter().chain(outer).collect();
            let fill = self.palette.tint(colour);
            self.shapes.push(DrawnShape::Polygon { points, fill, opacity: 1.0 });
        }
    }

    /// Along each wedge's border, where no text stands.
    pub fn bright_edges(&mut self, cell: Cell) {
        let area = self.geometry.cell_rect(cell);
        let inner = area.shrink(self.length(EDGE_WIDTH).round().max(1.0));
        for (colour, border) in self.borders_of_wedges(cell) {
            let Some(fill) = self.palette.bright_edge(colour) else { continue };
            for part in border.windows(2) {
                let corners = [(area, 0), (area, 1), (inner, 1), (inner, 0)];
                let points = corners.map(|(edge, end)| on_border(edge, part[end])).into();
                self.shapes.push(DrawnShape::Polygon { points, fill, opacity: 1.0 });
            }
        }
    }

    pub fn shows_colour_dashes(&self) -> bool {
        self.view.colour_dashes || self.palette.is_high_contrast
    }

    /// As many dashes as each colour's number, for eyes that cannot tell two colours apart. They
    /// lie along the longest straight part of its wedge's border.
    pub fn colour_dashes(&mut self, cell: Cell) {
        let (area, side) = (self.geometry.cell_rect(cell), self.geometry.cell);
        let (gap, depth) = ((side / 24).max(1), (side / 11).max(2) as f32);
        for (colour, border) in self.borders_of_wedges(cell) {
            let parts = border.windows(2).map(|part| (part[0], part[1] - part[0]));
            let Some((from, length)) = parts.reduce(|a, b| if b.1 > a.1 { b } else { a }) else {
                continue;
            };
            let along = [Vec2::RIGHT, Vec2::UP, Vec2::LEFT, Vec2::DOWN][from as usize % 4];
            let (start, inward) = (on_border(area, from).round(), vec2(along.y, -along.x) * depth);
            let (count, room) = (colour as i32 + 1, (length * side as f32) as i32 + gap);
            let dash = |nth: i32| {
                let near = nth * room / count;
                let far = ((nth + 1) * room / count - gap).max(near + 1);
                let [near, far] = [near, far].map(|it| start + along * it as f32);
                DrawnShape::rect(
                    Rect::from_two_pos(near, far + inward),
                    self.palette.on_tint(colour),
                )
            };
            self.shapes.extend((0..count).map(dash));
        }
    }

    /// Each colour, with the places where its wedge's border begins, turns and ends.
    fn borders_of_wedges(&self, cell: Cell) -> Vec<(usize, Vec<f32>)> {
        let content = &self.view[cell];
        let count = content.each_colour().count() as f32;
        let wedge = |(nth, colour): (usize, usize)| {
            let [from, to] = [nth, nth + 1].map(|nth| 4.0 * nth as f32 / count);
            let corners = [1.0, 2.0, 3.0].into_iter().filter(|&at| from < at && at < to);
            (colour, [from].into_iter().chain(corners).chain([to]).collect())
        };
        content.each_colour().enumerate().map(wedge).collect()
    }
}

fn on_border(area: Rect, place: f32) -> Pos2 {
    let corners = [area.left_bottom(), area.right_bottom(), area.right_top(), area.left_top()];
    corners[place as usize % 4].lerp(corners[(place as usize + 1) % 4], place.fract())
}
