//! Zooming and panning the board within its frame.

use bevy_math::{Rect, Vec2, vec2};
use sparkdoku_engine::{CellSet, Size};

/// What is shown beyond a revealed cell, in cells.
const MARGIN: f32 = 0.1;

/// Places in the frame are given as shares of it, from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::resource::Resource))]
pub struct Zoom {
    pub(super) magnification: f32,
    /// The share of the board that is out of sight, above and to the left.
    pub(super) offset: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { magnification: 1.0, offset: Vec2::ZERO }
    }
}

impl Zoom {
    /// Keeps what is at `anchor` where it is. At the most, five cells fill the frame.
    pub fn zoom(&mut self, factor: f32, anchor: Vec2, size: Size) {
        let held = self.offset + anchor / self.magnification;
        let most = (size.side() as f32 / 5.0).max(1.0);
        self.magnification = (self.magnification * factor).clamp(1.0, most);
        self.scroll_to(held - anchor / self.magnification);
    }

    pub fn pan(&mut self, by: Vec2) {
        self.scroll_to(self.offset - by / self.magnification);
    }

    /// Pans just far enough to show the cells, and zooms out if they do not fit.
    pub fn reveal(&mut self, cells: CellSet, size: Size) {
        let area = |cell| {
            let (row, column) = size.shape().position(cell);
            let corner = vec2(column as f32, row as f32);
            let side = size.side() as f32;
            Rect { min: (corner - MARGIN) / side, max: (corner + 1.0 + MARGIN) / side }
        };
        let Some(all) = cells.iter().map(area).reduce(|all, next| all.union(next)) else { return };
        self.magnification = self.magnification.min(all.size().max_element().recip()).max(1.0);
        self.scroll_to(self.offset.min(all.min).max(all.max - self.magnification.recip()));
    }

    fn scroll_to(&mut self, offset: Vec2) {
        self.offset = offset.clamp(Vec2::ZERO, Vec2::splat(1.0 - self.magnification.recip()));
    }
}
