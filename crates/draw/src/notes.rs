//! Where each note stands in its cell.

use emath::{Rect, Vec2, vec2};
use sparkdoku_engine::{Cell, Digit, DigitSet, Size};

use crate::{CELL_COLOURS, DrawnShape, Weight, board::Picture, note_room::NoteRoom};

/// The widths of the widest letter and the widest numeral, as shares of their size.
const LETTER_WIDTH: f32 = 0.7;
const NUMERAL_WIDTH: f32 = 0.6;
/// In points: the smallest place in a fixed grid.
const SMALLEST_READABLE: f32 = 8.0;
/// In points: the size of a numeral that is 8 high, and its place.
pub(crate) const COMFORTABLE_SIZE: f32 = 11.0;
const COMFORTABLE_SLOT: Vec2 = vec2(7.0, 9.0);

impl Picture<'_> {
    pub fn notes(&mut self, cell: Cell) {
        let (corner, centre) = (self.view[cell].corner_notes, self.view[cell].centre_notes);
        if self.view.splits_notes {
            self.corner_notes(cell, corner, centre.is_empty());
            self.centre_notes(cell, centre, corner.is_empty());
        } else {
            self.grid_notes(cell, corner | centre);
        }
    }

    /// A digit's place among these. It has a fixed one, in a grid that is about square. Where those
    /// would be too small to read, the notes are packed together and larger.
    pub fn slot(&self, cell: Cell, digits: DigitSet, digit: Digit) -> Rect {
        let (room, block) = (self.note_room(cell), self.view.size.digit_block());
        let (fixed, scale) = (slot_in_grid(room.area, digit.index(), block), self.geometry.scale);
        let Some(nth) = digits.iter().position(|it| it == digit) else { return fixed };
        let is_under_sum = room.area != room.whole && self.view.size <= Size::Nine;
        if is_under_sum && fixed.height() < COMFORTABLE_SLOT.y * scale {
            slot_under_sum(room, nth, digits.len())
        } else if (room.area.size().min_elem() / block[0] as f32).floor()
            < SMALLEST_READABLE * scale
        {
            let packed = (digits.len() as f32).sqrt().ceil().max(2.0) as usize;
            slot_in_grid(room.area, nth, [packed; 2])
        } else {
            fixed
        }
    }

    pub fn grid_notes(&mut self, cell: Cell, digits: DigitSet) {
        digits.iter().for_each(|it| self.note(cell, it, self.slot(cell, digits, it), false));
    }

    /// In order along the top edge and then the bottom, the corners first.
    fn corner_notes(&mut self, cell: Cell, digits: DigitSet, is_alone: bool) {
        let NoteRoom { area, whole, .. } = self.note_room(cell);
        let across = digits.len().div_ceil(2).max(2);
        let height = self.line_height(area, 3, is_alone.then_some(2)).min(whole.height() / 3.0);
        let slot = vec2(area.width() / across.max(3) as f32, height).floor();
        for (nth, digit) in digits.iter().enumerate() {
            let share = vec2((nth % across) as f32 / (across - 1) as f32, (nth / across) as f32);
            let min = area.min + ((area.size() - slot) * share).floor();
            self.note(cell, digit, Rect::from_min_size(min, slot), false);
        }
    }

    /// Side by side in the middle, on a second line when they are many.
    fn centre_notes(&mut self, cell: Cell, digits: DigitSet, is_alone: bool) {
        let (area, count) = (self.note_room(cell).area, digits.len());
        let has_numbers =
            self.view.size.shape().digits().iter().any(|digit| self.view.symbol(digit).len() > 1);
        let fitting = ((area.width() / (COMFORTABLE_SLOT.x * self.geometry.scale)) as usize).max(3);
        let fewest = if has_numbers { 3 } else { fitting.min(5) };
        let lines = if count > 6 || is_alone && count > fitting { 2 } else { 1 };
        let across = count.div_ceil(lines).max(1);
        let height = self.line_height(area, 2 + lines, is_alone.then_some(lines));
        let slot = vec2(area.width() / across.max(fewest) as f32, height).floor();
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

    /// With only one kind of notes in a small cell, the lines in use take room from the others.
    fn line_height(&self, area: Rect, lines: usize, in_use: Option<usize>) -> f32 {
        let [usual, most] = [lines, in_use.unwrap_or(lines)].map(|it| area.height() / it as f32);
        (COMFORTABLE_SLOT.y * self.geometry.scale).ceil().min(most).max(usual)
    }

    /// The size of the largest note that the slot holds.
    pub fn largest_in(&self, slot: Rect, symbol: &str) -> f32 {
        let (scale, has_only_numerals) = (self.geometry.scale, self.view.size <= Size::Nine);
        let width = match symbol.len() {
            _ if has_only_numerals => NUMERAL_WIDTH,
            1 => LETTER_WIDTH,
            // Where there is room, a number leaves a gap, so that 13 and 14 don't read as 1314.
            _ if slot.width() < 12.0 => 1.08,
            _ => 1.35,
        };
        let mut size = slot.height() * 1.1;
        // To be comfortable, lines of numerals may nearly touch, but not in the smallest type, as on paper.
        if has_only_numerals && slot.height() >= SMALLEST_READABLE * scale {
            size = size.max((slot.height() * 1.25).min((COMFORTABLE_SIZE * scale).ceil()));
        }
        size.min(slot.width() / width).floor()
    }

    /// Small cells give their notes all the room that there is; large ones leave some around them.
    fn note(&mut self, cell: Cell, digit: Digit, slot: Rect, is_centre: bool) {
        let (palette, symbol) = (self.palette, self.view.symbol(digit));
        let largest = self.largest_in(slot, symbol);
        let (share, points) =
            if self.view.large_digits { (0.32, 15.0) } else { (0.23, COMFORTABLE_SIZE) };
        let size =
            largest.min((self.geometry.cell as f32 * share).max(points * self.geometry.scale));
        // Tiny dark strokes wash out on a light cell, but a cage's sum must stand out from them.
        let weight = match size < 14.0 && !palette.is_dark {
            true if self.note_room(cell).is_caged => Weight::Medium,
            true => Weight::SemiBold,
            false => Weight::Regular,
        };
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

fn slot_in_grid(area: Rect, index: usize, [columns, rows]: [usize; 2]) -> Rect {
    let grid = vec2(columns as f32, rows as f32);
    let slot = (area.size() / grid).floor();
    let place = vec2((index % columns) as f32, (index / columns) as f32);
    Rect::from_min_size(area.min + ((area.size() - slot * grid) / 2.0).floor() + place * slot, slot)
}

/// On the two lines under a cage's sum, three or four to each. The first of nine goes in the top right corner.
fn slot_under_sum(room: NoteRoom, nth: usize, count: usize) -> Rect {
    let columns = count.div_ceil(2).clamp(3, if room.has_product { 5 } else { 4 });
    let above = count.saturating_sub(2 * columns);
    let mut lines = room.whole;
    // The sum may reach below the first of three lines.
    lines.min.y = lines.min.y.max(room.area.top() - (room.area.height() / 2.0).floor());
    slot_in_grid(lines, nth + columns - above, [columns, 3])
}
