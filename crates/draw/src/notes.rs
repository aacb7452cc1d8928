//! Where each note stands in its cell.

use emath::{Rect, vec2};
use sparkdoku_engine::{Cell, Digit, DigitSet};

use crate::{CELL_COLOURS, DrawnShape, Weight, board::Picture};

/// The width of the widest symbol, as a share of its size.
const SYMBOL_WIDTH: f32 = 0.7;
/// In points.
const SMALLEST_READABLE: f32 = 8.0;

impl Picture<'_> {
    pub fn notes(&mut self, cell: Cell) {
        let (corner, centre) = (self.view[cell].corner_notes, self.view[cell].centre_notes);
        if self.view.splits_notes {
            self.corner_notes(cell, corner);
            self.centre_notes(cell, centre);
        } else {
            self.grid_notes(cell, corner | centre);
        }
    }

    /// A digit's fixed place, in a grid that is about square.
    pub fn slot(&self, cell: Cell, digit: Digit) -> Rect {
        self.slot_in_grid(cell, digit.index(), self.view.size.digit_block())
    }

    fn slot_in_grid(&self, cell: Cell, index: usize, [columns, rows]: [usize; 2]) -> Rect {
        let (area, grid) = (self.note_room(cell), vec2(columns as f32, rows as f32));
        let slot = (area.size() / grid).floor();
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(
            area.min + ((area.size() - slot * grid) / 2.0).floor() + place * slot,
            slot,
        )
    }

    /// Where the fixed places would be too small to read, the notes are packed together and larger.
    pub fn grid_notes(&mut self, cell: Cell, digits: DigitSet) {
        let fixed_width = (self.note_room(cell).size().min_elem()
            / self.view.size.digit_block()[0] as f32)
            .floor();
        let is_cramped = fixed_width < SMALLEST_READABLE * self.geometry.scale;
        let packed = (digits.len() as f32).sqrt().ceil().max(2.0) as usize;
        for (nth, digit) in digits.iter().enumerate() {
            let slot = if is_cramped {
                self.slot_in_grid(cell, nth, [packed; 2])
            } else {
                self.slot(cell, digit)
            };
            self.note(cell, digit, slot, false);
        }
    }

    /// In order along the top edge and then the bottom, the corners first.
    fn corner_notes(&mut self, cell: Cell, digits: DigitSet) {
        let area = self.note_room(cell);
        let across = digits.len().div_ceil(2).max(2);
        let slot = (area.size() / vec2(across.max(3) as f32, 3.0)).floor();
        for (nth, digit) in digits.iter().enumerate() {
            let share = vec2((nth % across) as f32 / (across - 1) as f32, (nth / across) as f32);
            let min = area.min + ((area.size() - slot) * share).floor();
            self.note(cell, digit, Rect::from_min_size(min, slot), false);
        }
    }

    /// Side by side in the middle, on a second line when they are many.
    fn centre_notes(&mut self, cell: Cell, digits: DigitSet) {
        let (area, count) = (self.note_room(cell), digits.len());
        let lines = if count > 6 { 2 } else { 1 };
        let across = count.div_ceil(lines).max(1);
        let has_numbers =
            self.view.size.shape().digits().iter().any(|digit| self.view.symbol(digit).len() > 1);
        let fewest = if has_numbers { 3 } else { 5 };
        let slot = (area.size() / vec2(across.max(fewest) as f32, (2 + lines) as f32)).floor();
        for (nth, digit) in digits.iter().enumerate() {
            let on_this_line = across.min(count - nth / across * across);
            let margin =
                ((area.size() - slot * vec2(on_this_line as f32, lines as f32)) / 2.0).floor();
            let place = vec2((nth % across) as f32, (nth / across) as f32);
            self.note(
                cell,
                digit,
                Rect::from_min_size(area.min + margin + place * slot, slot),
                true,
            );
        }
    }

    /// Small cells give their notes all the room that there is; large ones leave some around them.
    fn note(&mut self, cell: Cell, digit: Digit, slot: Rect, is_centre: bool) {
        let (palette, symbol) = (self.palette, self.view.symbol(digit));
        // Where there is room, a number leaves a gap, so that 13 and 14 don't read as 1314.
        let number_width = if slot.width() < 12.0 { 1.08 } else { 1.35 };
        let width = if symbol.len() > 1 { number_width } else { SYMBOL_WIDTH };
        let largest = (slot.height() * 1.1).min(slot.width() / width).floor();
        let (share, points) = if self.view.large_digits { (0.32, 15.0) } else { (0.23, 11.0) };
        let size =
            largest.min((self.geometry.cell as f32 * share).max(points * self.geometry.scale));
        // Tiny dark strokes wash out on a light cell.
        let weight =
            if size < 14.0 && !palette.is_dark { Weight::SemiBold } else { Weight::Regular };
        let colour =
            self.view[cell].note_colours[digit.index()].map(|at| CELL_COLOURS[usize::from(at)]);
        let highlight =
            (self.highlights.note == Some(digit)).then_some((palette.accent, palette.on_accent));
        let style = if let Some((fill, ink)) =
            colour.map(|fill| (fill, fill.contrasting())).or(highlight)
        {
            let radius = slot.size().min_elem() / 4.0;
            // A small note is as tall as its slot, and would merge with the cell at the edge.
            let margin = if slot.height() < size + 2.0 { 1.0 } else { 0.0 };
            let area = slot.expand2(vec2(0.0, margin));
            self.shapes.push(DrawnShape::Rect { area, radius, fill });
            (Weight::SemiBold, ink)
        } else {
            (weight, if is_centre { palette.accent } else { palette.soft_ink })
        };
        self.shapes.push(DrawnShape::text(symbol, slot.center(), size, style));
    }
}
