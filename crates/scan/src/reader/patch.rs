//! The small squares of a straightened grid that the networks look at.

use glam::{Affine2, Vec2, vec2};

/// The width and the height of a patch in pixels.
pub const SIDE: usize = 32;

/// Brightness, row by row.
#[derive(Clone)]
pub struct Patch(pub Vec<f32>);

/// The part of a cell and its surroundings that a patch shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// All of the cell.
    Cell,
    /// The top left corner, where a cage has its sum.
    Corner,
    /// The middle of the line on the right.
    RightEdge,
    /// The middle of the line below, mirrored so that it too runs down the patch.
    BottomEdge,
}

impl View {
    /// Maps the patch, as a unit square, to where it lies when the cell is a unit square.
    pub fn frame(self) -> Affine2 {
        let (across, down, origin) = match self {
            Self::Cell => (Vec2::X * 1.1, Vec2::Y * 1.1, Vec2::splat(-0.05)),
            Self::Corner => (Vec2::X * 0.64, Vec2::Y * 0.64, Vec2::splat(-0.06)),
            Self::RightEdge => (Vec2::X * 0.64, Vec2::Y * 0.64, vec2(0.68, 0.24)),
            Self::BottomEdge => (Vec2::Y * 0.64, Vec2::X * 0.64, vec2(0.24, 0.68)),
        };
        Affine2::from_cols(across, down, origin)
    }
}

impl Patch {
    /// Halves a square of twice the patch's side, given as the brightness at each column and row.
    pub fn halved(at: impl Fn(usize, usize) -> f32) -> Self {
        let mean = |index: usize| {
            let (x, y) = (index % SIDE * 2, index / SIDE * 2);
            (at(x, y) + at(x + 1, y) + at(x, y + 1) + at(x + 1, y + 1)) / 4.0
        };
        Self((0..SIDE * SIDE).map(mean).collect())
    }

    /// The brightness of the paper, and how far the strongest ink is from it.
    pub fn paper_and_contrast(&self) -> (f32, f32) {
        let paper = super::quantile(self.0.iter().copied(), 0.5);
        (paper, super::quantile(self.0.iter().map(|value| (value - paper).abs()), 0.99))
    }

    /// Makes paper 0 and dark ink about 1. `least_contrast` keeps the grain of an empty cell from becoming ink.
    pub fn normalised(mut self, least_contrast: f32) -> Self {
        let (paper, contrast) = self.paper_and_contrast();
        let scale = contrast.max(least_contrast).recip();
        self.0.iter_mut().for_each(|value| *value = (paper - *value) * scale);
        self
    }

    /// The patch after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self((0..SIDE * SIDE).map(|at| self.0[(SIDE - 1 - at % SIDE) * SIDE + at / SIDE]).collect())
    }
}
