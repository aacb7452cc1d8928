//! Where each note stands in its cell, in physical pixels.

use bevy::prelude::*;
use sparkdoku_engine::{Digit, DigitSet, format::Symbols};

use super::brush::Metrics;
use crate::{rules::Notes, settings::NoteStyle};

/// The width of the widest symbol, as a share of its size.
const SYMBOL_WIDTH: f32 = 0.7;
/// In logical pixels.
const SMALLEST_READABLE: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct PlacedNote {
    pub digit: Digit,
    pub area: IRect,
    pub pixels: f32,
    pub is_centre: bool,
}

pub(super) fn place(
    notes: Notes,
    style: NoteStyle,
    symbols: Symbols,
    metrics: &Metrics,
) -> Vec<PlacedNote> {
    let cell = Cell { metrics, symbols, inside: metrics.cell - 2 * (metrics.cell / 16) };
    match style {
        NoteStyle::Grid => cell.grid(notes.all()),
        NoteStyle::CornerAndCentre => {
            cell.corners(notes.corner).chain(cell.centre(notes.centre)).collect()
        }
    }
}

struct Cell<'a> {
    metrics: &'a Metrics,
    symbols: Symbols,
    /// The side of the square that notes may use.
    inside: i32,
}

impl Cell<'_> {
    /// Each digit has a fixed place, in a grid shaped like a box. Where that would be too small to
    /// read, the notes close ranks and grow instead.
    fn grid(&self, digits: DigitSet) -> Vec<PlacedNote> {
        let size = self.metrics.size;
        let fixed = ivec2(size.box_columns() as i32, size.box_rows() as i32);
        let is_cramped =
            ((self.inside / fixed.x) as f32) < SMALLEST_READABLE * self.metrics.scale_factor;
        let closed = (digits.len() as f32).sqrt().ceil().max(2.0) as i32;
        let grid = if is_cramped { IVec2::splat(closed) } else { fixed };
        let slot = self.inside / grid;
        let place = |(nth, digit): (usize, Digit)| {
            let index = if is_cramped { nth } else { digit.index() } as i32;
            let min = (self.metrics.cell - slot * grid) / 2
                + ivec2(index % grid.x, index / grid.x) * slot;
            self.note(digit, IRect::from_corners(min, min + slot), false)
        };
        digits.iter().enumerate().map(place).collect()
    }

    /// In order along the top edge and then the bottom, the corners first.
    fn corners(&self, digits: DigitSet) -> impl Iterator<Item = PlacedNote> {
        let across = digits.len().div_ceil(2).max(2) as i32;
        let slot = ivec2(self.inside / across.max(3), self.inside / 3);
        let (margin, free) = ((self.metrics.cell - self.inside) / 2, self.inside - slot);
        (0..).zip(digits.iter()).map(move |(nth, digit)| {
            let min =
                margin + ivec2(free.x * (nth % across) / (across - 1), free.y * (nth / across));
            self.note(digit, IRect::from_corners(min, min + slot), false)
        })
    }

    /// Side by side in the middle, on a second line when they are many.
    fn centre(&self, digits: DigitSet) -> impl Iterator<Item = PlacedNote> {
        let count = digits.len() as i32;
        let lines = if count > 6 { 2 } else { 1 };
        let across = ((count + lines - 1) / lines).max(1);
        let widest = if self.symbols == Symbols::Numbers { 3 } else { 5 };
        let slot = ivec2(self.inside / across.max(widest), self.inside / (2 + lines));
        (0..).zip(digits.iter()).map(move |(nth, digit)| {
            let on_this_line = across.min(count - nth / across * across);
            let corner = (self.metrics.cell - slot * ivec2(on_this_line, lines)) / 2;
            let min = corner + ivec2(nth % across, nth / across) * slot;
            self.note(digit, IRect::from_corners(min, min + slot), true)
        })
    }

    /// Small cells give their notes all the room that there is; large ones can afford some air.
    fn note(&self, digit: Digit, area: IRect, is_centre: bool) -> PlacedNote {
        // Where there is room, a number leaves a gap, so that 13 and 14 don't read as 1314.
        let number_width = if area.width() < 12 { 1.08 } else { 1.35 };
        let width = if self.symbols.text(digit).len() > 1 { number_width } else { SYMBOL_WIDTH };
        let fills_slot = (area.height() as f32 * 1.1).min(area.width() as f32 / width).floor();
        let airy = (self.metrics.cell as f32 * 0.23).max(11.0 * self.metrics.scale_factor);
        PlacedNote { digit, area, pixels: fills_slot.min(airy), is_centre }
    }
}
