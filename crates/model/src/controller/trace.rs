//! What one press on the board draws in Pen mode.
//!
//! Places are in cells, from the board's top left corner.

use bevy_math::{IVec2, Vec2, ivec2, vec2};
use sparkdoku_draw::{Direction, PenMark, Side};
use sparkdoku_engine::{Cell, Shape};

use super::moves::{Move, PenMove};
use crate::layout::{GAP, Layout};

/// Short enough to miss no centre or corner however fast the pointer goes.
const STEP: f32 = 0.1;
/// How near to a centre or a corner a drag must come. A diagonal passes others at 0.7.
const REACH: f32 = 0.4;
/// A drag that starts this near to a corner, or this near to an edge, goes along edges.
const CORNER_START: f32 = 0.36;
const EDGE_START: f32 = 0.1;
/// A tap this near to an edge is on that edge.
const EDGE_TAP: f32 = 0.18;

#[derive(Clone)]
pub(super) struct Trace {
    cell: Cell,
    start: Vec2,
    latest: Vec2,
    is_along_edges: bool,
    /// The column and row of the centre or corner that it reached last.
    point: IVec2,
    /// Those that it has gone over an odd number of times.
    pub marks: Vec<(Cell, PenMark)>,
}

/// The cell at a logical pixel. A press on the board's outer edge may land just outside it.
pub(super) fn cell_near(position: Vec2, layout: &Layout) -> Option<Cell> {
    let board = layout.board.outline().intersect(layout.frame).as_rect();
    let pixel = position * layout.scale_factor;
    let inside = board.inflate(-layout.board.thick as f32 - 1.0);
    let is_near = board.inflate(GAP * layout.ui_scale * layout.scale_factor).contains(pixel);
    layout.cell_at(pixel.clamp(inside.min, inside.max) / layout.scale_factor).filter(|_| is_near)
}

/// The nearest place that is in sight.
fn place(position: Vec2, layout: &Layout) -> Vec2 {
    let frame = layout.frame.as_rect();
    let board = layout.board.outline().as_rect().inflate(-layout.board.thick as f32 / 2.0);
    let pixel = (position * layout.scale_factor).clamp(frame.min, frame.max);
    let share = ((pixel - board.min) / board.size()).clamp(Vec2::ZERO, Vec2::ONE);
    share * layout.board.size.side() as f32
}

impl Trace {
    pub fn new(cell: Cell, position: Vec2, layout: &Layout) -> Self {
        let start = place(position, layout);
        let to_corner = (start - start.round()).abs();
        let is_along_edges =
            to_corner.length() < CORNER_START || to_corner.min_element() < EDGE_START;
        let point = if is_along_edges { start.round() } else { start.floor() }.as_ivec2();
        Self { cell, start, latest: start, is_along_edges, point, marks: Vec::new() }
    }

    pub fn drag_to(&mut self, position: Vec2, layout: &Layout) {
        let from = std::mem::replace(&mut self.latest, place(position, layout));
        let offset = if self.is_along_edges { 0.0 } else { 0.5 };
        let steps = (from.distance(self.latest) / STEP).ceil();
        for step in 1..=steps as u32 {
            let at = from.lerp(self.latest, step as f32 / steps) - offset;
            if at.distance(at.round()) <= REACH {
                self.reach(at.round().as_ivec2(), layout.board.size.shape());
            }
        }
    }

    /// A drag that has swerved around a point draws through it all the same.
    fn reach(&mut self, goal: IVec2, shape: &Shape) {
        while self.point != goal {
            let step = (goal - self.point).signum();
            let mark = match self.is_along_edges {
                true => edge_between(self.point, self.point + step, shape),
                false => line_between(self.point, self.point + step, shape),
            };
            match self.marks.iter().position(|&it| Some(it) == mark) {
                Some(at) => _ = self.marks.remove(at),
                None => self.marks.extend(mark),
            }
            self.point += step;
        }
    }

    pub fn moves_of_drag(&self) -> Vec<Move> {
        vec![Move::Pen(PenMove::Toggle(self.marks.clone()))]
    }

    /// A tap on a corner only selects, since it is as near to one edge as to another.
    pub fn moves_of_tap(&self, may_write: bool, shape: &Shape) -> Vec<Move> {
        let (row, column) = shape.position(self.cell);
        let within = self.start - vec2(column as f32, row as f32);
        let distances = [within.y, 1.0 - within.x, 1.0 - within.y, within.x];
        let near = Side::ALL.into_iter().filter(|&side| distances[side as usize] < EDGE_TAP);
        let mark = match Vec::from_iter(near)[..] {
            [] => Some(Move::Confirm),
            [side] => Some(Move::Pen(PenMove::Toggle(vec![(self.cell, PenMark::EdgeCross(side))]))),
            _ => None,
        };
        [Move::Select(self.cell)].into_iter().chain(mark.filter(|_| may_write)).collect()
    }
}

fn cell_at(point: IVec2, shape: &Shape) -> Option<Cell> {
    shape.cell(point.y.try_into().ok()?, point.x.try_into().ok()?)
}

/// As the earlier of the two cells has it, whichever way the drag went.
fn line_between(from: IVec2, to: IVec2, shape: &Shape) -> Option<(Cell, PenMark)> {
    let (from, to) = if (from.y, from.x) < (to.y, to.x) { (from, to) } else { (to, from) };
    let direction = Direction::ALL.into_iter().find(|it| from + IVec2::from(it.step()) == to)?;
    Some((cell_at(from, shape)?, PenMark::Line(direction)))
}

/// `None` across a cell.
fn edge_between(from: IVec2, to: IVec2, shape: &Shape) -> Option<(Cell, PenMark)> {
    let (back, near, far) = match (to - from).abs().to_array() {
        [1, 0] => (ivec2(0, -1), Side::Top, Side::Bottom),
        [0, 1] => (ivec2(-1, 0), Side::Left, Side::Right),
        _ => return None,
    };
    let of = |point, side| Some((cell_at(point, shape)?, PenMark::Edge(side)));
    of(from.min(to), near).or(of(from.min(to) + back, far))
}
