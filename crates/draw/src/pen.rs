//! The player's lines, circles and crosses.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use sparkdoku_engine::Cell;

use crate::{CELL_COLOURS, Direction, DrawnShape, PenMark, Rgb, Side, board::Picture};

/// These are shares of a cell's side.
const LINE_WIDTH: f32 = 0.065;
const CIRCLE_RADIUS: f32 = 0.38;
const CROSS_ARM: f32 = 0.3;
const EDGE_CROSS_ARM: f32 = 0.09;
const CIRCLE_POINTS: usize = 32;

struct Stroke {
    points: Vec<Pos2>,
    width: f32,
    colour: Rgb,
}

impl Picture<'_> {
    /// These go behind the digits.
    pub fn pen_marks_in_cells(&mut self) {
        self.pen_marks(|mark| !matches!(mark, PenMark::Edge(_) | PenMark::EdgeCross(_)));
    }

    /// These go in front of the selection's ring.
    pub fn pen_marks_on_edges(&mut self) {
        self.pen_marks(|mark| matches!(mark, PenMark::Edge(_) | PenMark::EdgeCross(_)));
    }

    /// Each stroke has a rim, which keeps a pale colour in sight on any cell, and tells it from a setter's line.
    fn pen_marks(&mut self, is_due: fn(&PenMark) -> bool) {
        let (shape, mut strokes) = (self.view.rules.shape(), Vec::new());
        for cell in shape.cells().filter(|&cell| self.view[cell].pen != [None; PenMark::COUNT]) {
            for mark in PenMark::all().filter(is_due) {
                if let Some(colour) = self.view[cell].pen[mark.index()]
                    && mark.twin(cell, shape).is_none_or(|(other, _)| cell < other)
                {
                    strokes.extend(self.pen_strokes(cell, mark, CELL_COLOURS[usize::from(colour)]));
                }
            }
        }
        for stroke in &strokes {
            let colour = stroke.colour.toward(self.palette.ink, 0.5);
            self.pen_stroke(&stroke.points, stroke.width + self.pen_rims(), colour);
        }
        strokes.iter().for_each(|it| self.pen_stroke(&it.points, it.width, it.colour));
    }

    fn pen_width(&self) -> f32 {
        (self.geometry.cell as f32 * LINE_WIDTH).max(2.0 * self.geometry.scale)
    }

    /// The width of the rims on both sides.
    fn pen_rims(&self) -> f32 {
        1.5 * self.geometry.scale
    }

    fn pen_strokes(&self, cell: Cell, mark: PenMark, colour: Rgb) -> Vec<Stroke> {
        let (centre, side) = (self.geometry.cell_rect(cell).center(), self.geometry.cell as f32);
        let line = |points| Stroke { points, width: self.pen_width(), colour };
        let thin = |points| Stroke { width: self.pen_width() * 0.6, ..line(points) };
        let cross = |middle: Pos2, arm: f32| {
            [vec2(arm, arm), vec2(arm, -arm)].map(|arm| thin(vec![middle - arm, middle + arm]))
        };
        match mark {
            PenMark::Circle => {
                let angle = |nth| TAU * nth as f32 / CIRCLE_POINTS as f32;
                let point = |nth| centre + Vec2::angled(angle(nth)) * side * CIRCLE_RADIUS;
                vec![thin((0..=CIRCLE_POINTS).map(point).collect())]
            }
            PenMark::Cross => cross(centre, side * CROSS_ARM).into(),
            PenMark::Line(direction) => Vec::from_iter(
                self.neighbour_rect(cell, direction).map(|it| line(vec![centre, it.center()])),
            ),
            PenMark::Edge(edge) => vec![line(self.edge_ends(cell, edge).into())],
            PenMark::EdgeCross(edge) => {
                let ([from, to], arm) = (self.edge_ends(cell, edge), side * EDGE_CROSS_ARM);
                let inside = self.geometry.outline().shrink(arm + self.pen_width() / 2.0);
                cross(inside.clamp(from.lerp(to, 0.5)), arm).into()
            }
        }
    }

    fn neighbour_rect(&self, cell: Cell, direction: Direction) -> Option<Rect> {
        Some(self.geometry.cell_rect(direction.neighbour(cell, self.view.rules.shape())?))
    }

    /// In the middle of the grid's lines, but inside the outline, where a screen clips the picture.
    fn edge_ends(&self, cell: Cell, edge: Side) -> [Pos2; 2] {
        let area = self.geometry.cell_rect(cell);
        let inside = self.geometry.outline().shrink((self.pen_width() + self.pen_rims()) / 2.0);
        let between = |side: Side| {
            Some(self.neighbour_rect(cell, side.direction())?.center().lerp(area.center(), 0.5))
        };
        let top = between(Side::Top).map_or(inside.top(), |it| it.y);
        let right = between(Side::Right).map_or(inside.right(), |it| it.x);
        let bottom = between(Side::Bottom).map_or(inside.bottom(), |it| it.y);
        let left = between(Side::Left).map_or(inside.left(), |it| it.x);
        let corners = [pos2(left, top), pos2(right, top), pos2(right, bottom), pos2(left, bottom)];
        [corners[edge as usize], corners[(edge as usize + 1) % 4]]
    }

    /// Round ends let strokes meet at any angle.
    fn pen_stroke(&mut self, points: &[Pos2], width: f32, colour: Rgb) {
        let end = |&centre| DrawnShape::Circle { centre, radius: width / 2.0, fill: colour };
        self.shapes.extend(points.first().into_iter().chain(points.last()).map(end));
        let points = points.to_vec();
        self.shapes.push(DrawnShape::Path { points, width, colour, opacity: 1.0, dashes: None });
    }
}
