//! The cells that one press on the board selects.

use bevy_math::Vec2;
use sparkdoku_engine::Cell;

use super::moves::Move;
use crate::layout::Layout;

/// Short enough to miss no cell however fast the pointer goes, in logical pixels.
const STEP: f32 = 4.0;
/// How near to a cell's centre a drag must come, as a share of its side. Skipping the corners lets
/// a diagonal stay a diagonal.
const REACH: f32 = 0.55;

#[derive(Clone)]
pub(super) struct Stroke {
    /// The move for the first cell, until it has been made.
    first: Option<Move>,
    /// Whether it adds cells to the selection or takes them out.
    includes: bool,
    cell: Cell,
    position: Vec2,
}

impl Stroke {
    /// Replaces the selection.
    pub fn selecting(cell: Cell, position: Vec2) -> Self {
        Self { first: Some(Move::Select(cell)), includes: true, cell, position }
    }

    /// Adds to the selection, or takes from it.
    pub fn including(cell: Cell, position: Vec2, includes: bool) -> Self {
        Self { first: Some(Move::Include(cell, includes)), includes, cell, position }
    }

    pub fn begin(&mut self) -> Option<Move> {
        self.first.take()
    }

    pub fn drag_to(&mut self, position: Vec2, layout: &Layout) -> Vec<Move> {
        let mut moves = Vec::from_iter(self.begin());
        let steps = (position.distance(self.position) / STEP).ceil();
        for step in 1..=steps as u32 {
            let point = self.position.lerp(position, step as f32 / steps);
            if let Some(cell) = layout.cell_at(point).filter(|&cell| cell != self.cell) {
                let area = layout.board.cell_rect(cell).as_rect();
                if area.center().distance(point * layout.scale_factor) <= area.width() * REACH {
                    moves.push(Move::Include(cell, self.includes));
                    self.cell = cell;
                }
            }
        }
        self.position = position;
        moves
    }
}
