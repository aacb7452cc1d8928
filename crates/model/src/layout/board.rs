//! The board's geometry in Bevy's types, and its zooming.

use std::ops::Deref;

use bevy_math::{IRect, IVec2, Rect};
use sparkdoku_draw::{BoardShape, Geometry};
use sparkdoku_engine::Cell;

use super::zoom::Zoom;

/// In physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout(Geometry);

impl Deref for BoardLayout {
    type Target = Geometry;

    fn deref(&self) -> &Geometry {
        &self.0
    }
}

impl BoardLayout {
    /// The largest board that is at most `side` pixels across.
    pub(super) fn new(shape: BoardShape, corner: IVec2, side: i32, pixels_per_point: f32) -> Self {
        Self(Geometry::for_screen(shape, corner.into(), side, pixels_per_point))
    }

    /// The same board with larger cells, placed so that the zoomed part of it covers this one.
    pub(super) fn magnified(self, zoom: Zoom) -> Self {
        let larger = Self(Geometry {
            cell: (self.cell as f32 * zoom.magnification).round() as i32,
            ..self.0
        });
        let spare = larger.bounds().size() - self.bounds().size();
        let share = zoom.offset / (1.0 - zoom.magnification.recip()).max(f32::EPSILON);
        // Clues outside the grid grow too, and push it in.
        let pushed = self.bounds().min - larger.bounds().min;
        let corner =
            IVec2::from(self.corner) + pushed - (spare.as_vec2() * share).round().as_ivec2();
        Self(Geometry { corner: corner.into(), ..larger.0 })
    }

    pub fn outline(&self) -> IRect {
        to_pixels(self.0.outline())
    }

    /// The outline, with the room for clues outside it.
    pub fn bounds(&self) -> IRect {
        to_pixels(self.0.bounds())
    }

    pub fn cell_rect(&self, cell: Cell) -> IRect {
        to_pixels(self.0.cell_rect(cell))
    }
}

fn to_pixels(area: sparkdoku_draw::Rect) -> IRect {
    Rect::new(area.left(), area.top(), area.right(), area.bottom()).as_irect()
}
