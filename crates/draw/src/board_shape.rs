//! What a board's rules mean for the room that it takes.

use emath::{Rect, Rot2, Vec2, vec2};
use sparkdoku_engine::{Drawing, Figure, Point, Rules, Size, Stroke};

use crate::{lettering::width_of, places::in_cells, setter_colours::is_white, share_before};

/// In cells: how far a clue outside the grid reaches, and the most room that drawings get.
pub const OUTSIDE_CLUE: f32 = 0.8;
const MOST_OUTSIDE: f32 = 4.0;
/// A drawing that reaches no further is on the outer line.
const OVERHANG: f32 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardShape {
    pub size: Size,
    /// Without boxes, as in a jigsaw, all the inner lines are thin.
    pub has_boxes: bool,
    /// In cells, the room for clues and drawings on the left, at the top, on the right and at the bottom.
    pub outside: [f32; 4],
}

impl From<Size> for BoardShape {
    fn from(size: Size) -> Self {
        Self { size, has_boxes: true, outside: [0.0; 4] }
    }
}

impl From<&Rules> for BoardShape {
    fn from(rules: &Rules) -> Self {
        let (last, mut outside) = (rules.size().side() - 1, [false; 4]);
        for figure in rules.figures() {
            if let Figure::Outside(cell, [down, right], _) = figure {
                let (row, column) = rules.shape().position(cell);
                outside[0] |= column == 0 && right > 0;
                outside[1] |= row == 0 && down > 0;
                outside[2] |= column == last && right < 0;
                outside[3] |= row == last && down < 0;
            }
        }
        let outside = room_outside(rules, outside);
        Self { size: rules.size(), has_boxes: !rules.shape().is_jigsaw(), outside }
    }
}

fn room_outside(rules: &Rules, has_clues: [bool; 4]) -> [f32; 4] {
    let side = rules.size().side() as f32;
    let farthest = Rect::from_x_y_ranges(0.0..=side, 0.0..=side).expand(MOST_OUTSIDE);
    let drawings = rules.published().into_iter().flat_map(|published| &published.drawings);
    let extents = drawings.map(extent).filter(|extent| extent.intersects(farthest));
    let Rect { min, max } = extents.fold(Rect::NOTHING, Rect::union);
    let reach = [-min.x, -min.y, max.x - side, max.y - side];
    [0, 1, 2, 3].map(|at| {
        let drawn = if reach[at] > OVERHANG { reach[at] + OVERHANG } else { 0.0 };
        drawn.clamp(if has_clues[at] { OUTSIDE_CLUE } else { 0.0 }, MOST_OUTSIDE)
    })
}

/// In cells. What is white needs no room: setters use it to cover things.
fn extent(drawing: &Drawing) -> Rect {
    let at = |point: Point| Rect::from_pos(point.in_cells().into());
    let points = drawing.points().map(at).fold(Rect::NOTHING, Rect::union);
    let turned = |size: Vec2, angle: i16| {
        let turn = Rot2::from_angle(f32::from(angle).to_radians());
        (turn * size).abs().max((turn * vec2(size.x, -size.y)).abs()) / 2.0
    };
    let shows = |stroke: Option<Stroke>, fill| {
        stroke.map(|it| it.colour).into_iter().chain(fill).any(|colour| !is_white(colour))
    };
    match *drawing {
        Drawing::Path { stroke, fill, .. } if shows(stroke, fill) => {
            points.expand(stroke.map_or(0.0, |it| in_cells(it.width) / 2.0))
        }
        Drawing::Rectangle { size, angle, border, fill, .. } if shows(border, fill) => {
            points.expand2(turned(size.map(in_cells).into(), angle))
        }
        Drawing::Arrow { stroke, head_length, .. } => {
            let tip = drawing.points().last().map_or(Rect::NOTHING, at);
            points
                .union(tip.expand(in_cells(head_length) * 0.7))
                .expand(in_cells(stroke.width) / 2.0)
        }
        Drawing::Text { ref text, size, angle, anchor, .. } if !text.trim().is_empty() => {
            let width = text.lines().map(width_of).fold(0.0, f32::max) * in_cells(size);
            let height = (text.lines().count() as f32 * 1.2 - 0.3) * in_cells(size);
            let ahead = Vec2::angled(f32::from(angle).to_radians()) * width;
            let middle = points.translate(ahead * (0.5 - share_before(anchor)));
            middle.expand2(turned(vec2(width, height), angle))
        }
        _ => Rect::NOTHING,
    }
}
