//! The part of a cell that its notes may use: clear of a cage's outline and sum, and of signs on its edges.

use emath::{Rect, vec2};
use sparkdoku_engine::{Cell, Figure};

use crate::{board::Picture, outlines::INSET};

/// How far a dot, an X or a V reaches into a cell, as a share of its side.
const EDGE_SIGN: f32 = 0.14;
/// The same for a circle of digits at a corner, along each edge.
const CORNER_SIGN: f32 = 0.2;
/// In points. In a cell this large every caged cell leaves room for a sum, so that notes line up.
const ROOMY: f32 = 56.0;

#[derive(Clone, Copy)]
pub(crate) struct NoteRoom {
    pub area: Rect,
    /// With the strip at the top that is left to a cage's sum.
    pub whole: Rect,
    pub is_caged: bool,
    /// It may fill that strip.
    pub has_product: bool,
}

impl Picture<'_> {
    pub fn note_room(&self, cell: Cell) -> NoteRoom {
        let (side, area) = (self.geometry.cell, self.geometry.cell_rect(cell));
        let mut room = area.shrink((side / if self.view.large_digits { 40 } else { 16 }) as f32);
        let (mut below_sum, mut is_caged, mut has_product) = (area, false, false);
        let mut keep_clear = |[left, top, right, bottom]: [f32; 4]| {
            let min = area.min + (vec2(left, top) * side as f32).round();
            let max = area.max - (vec2(right, bottom) * side as f32).round();
            room = room.intersect(Rect { min, max });
        };
        let offset_of = |other: Cell| {
            let [(row, column), (own_row, own_column)] =
                [other, cell].map(|it| self.view.size.shape().position(it));
            [row as isize - own_row as isize, column as isize - own_column as isize]
        };
        // Notes that kept clear of a mark under fog would give it away.
        let is_lit = !self.fogged.contains(cell);
        for figure in self.figures.iter().chain(&self.drawn_cages).filter(|_| is_lit) {
            match *figure {
                Figure::Cage(cells, _) | Figure::ProductCage(cells, _) if cells.contains(cell) => {
                    let has_sum = !matches!(figure, Figure::Cage(_, None))
                        && cells.iter().next() == Some(cell);
                    let is_roomy = side as f32 >= ROOMY * self.geometry.scale;
                    if has_sum || is_roomy {
                        below_sum.min.y = area.top() + self.length(self.sum_size() + 0.02).round();
                    }
                    is_caged = true;
                    has_product |= has_sum && matches!(figure, Figure::ProductCage(..));
                    keep_clear([INSET + 0.02; 4]);
                }
                Figure::Edge([first, second], ..) if first == cell || second == cell => {
                    let step = offset_of(if first == cell { second } else { first });
                    let sides = [[0, -1], [-1, 0], [0, 1], [1, 0]];
                    keep_clear(sides.map(|it| if it == step { EDGE_SIGN } else { 0.0 }));
                }
                Figure::Corner(first, _) => match offset_of(first) {
                    [0, 0] => keep_clear([0.0, 0.0, CORNER_SIGN, CORNER_SIGN]),
                    [0, -1] => keep_clear([CORNER_SIGN, 0.0, 0.0, CORNER_SIGN]),
                    [-1, 0] => keep_clear([0.0, CORNER_SIGN, CORNER_SIGN, 0.0]),
                    [-1, -1] => keep_clear([CORNER_SIGN, CORNER_SIGN, 0.0, 0.0]),
                    _ => {}
                },
                _ => {}
            }
        }
        NoteRoom { area: room.intersect(below_sum), whole: room, is_caged, has_product }
    }
}
