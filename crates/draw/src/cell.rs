//! One cell: its fill, its digit, and the signs that say what colour alone must not.

use emath::{Rect, vec2};
use sparkdoku_engine::{Cell, Figure};

use crate::{CellView, DigitSource, DrawnShape, Rgb, Weight, board::Picture};

/// As a share of the cell's side.
const DIGIT_SIZE: f32 = 0.58;
const LARGE_DIGIT_SIZE: f32 = 0.74;
/// In a smaller cell, in points, a digit is drawn as a dot.
const SMALLEST_WITH_DIGITS: f32 = 8.0;

impl Picture<'_> {
    pub fn fill(&mut self, cell: Cell) {
        let fill = self.fill_of(cell);
        if fill != self.palette.cell {
            self.shapes.push(DrawnShape::rect(self.geometry.cell_rect(cell), fill));
        }
        if self.view[cell].each_colour().next().is_some_and(|it| fill == self.palette.tint(it)) {
            self.wedges(cell);
            // Dashes take the same place, and have the bright colour themselves.
            if !self.shows_colour_dashes() {
                self.bright_edges(cell);
            }
        }
    }

    pub fn fill_of(&self, cell: Cell) -> Rgb {
        let (palette, content) = (self.palette, self.view[cell]);
        let is_in_pattern = self.view.step.is_some_and(|step| step.cells().contains(cell));
        let fill = match content {
            _ if is_in_pattern || content.marked => palette.hint_cell,
            _ if content.wrong || content.rank.is_some() => palette.wrong_cell,
            _ if let Some(colour) = content.each_colour().next() => palette.tint(colour),
            CellView { selected: true, .. } => palette.selected,
            _ if content.digit.is_some() && content.digit == self.highlights.digit => {
                palette.same_digit
            }
            // A digit on the stronger tint would pass for an equal one.
            _ if self.selected_cage.contains(cell) && content.digit.is_some() => palette.same_house,
            _ if self.selected_cage.contains(cell) => palette.same_digit,
            _ if self.highlights.houses.contains(cell) => palette.same_house,
            _ => palette.cell,
        };
        if content.ripple > 0.0 { fill.toward(palette.selected, content.ripple) } else { fill }
    }

    pub fn digit(&mut self, cell: Cell) {
        let (palette, content, area) =
            (self.palette, self.view[cell], self.geometry.cell_rect(cell));
        let share = if self.view.large_digits { LARGE_DIGIT_SIZE } else { DIGIT_SIZE };
        let (centre, size) = (area.center(), area.width() * share * (1.0 + content.growth));
        let taken = self.room_for_large_sum(cell);
        let centre = centre + emath::vec2(0.0, area.height() * taken / 2.0);
        let size = size * (1.0 - taken * 0.8);
        if content.pending {
            return self.shapes.push(DrawnShape::text(
                "1_",
                centre,
                size,
                (Weight::Regular, palette.soft_ink),
            ));
        }
        let Some(digit) = content.digit else { return };
        let (weight, colour) = match content.source {
            DigitSource::Given => (Weight::SemiBold, palette.ink),
            DigitSource::Entered => (Weight::Regular, palette.accent),
            DigitSource::Implied => (Weight::Regular, palette.soft_ink),
        };
        let colour = if content.wrong || content.clashing { palette.wrong } else { colour };
        self.shapes.push(if area.width() < SMALLEST_WITH_DIGITS * self.geometry.scale {
            DrawnShape::Circle { centre, radius: area.width() * 0.3, fill: colour }
        } else {
            DrawnShape::text(self.view.symbol(digit), centre, size, (weight, colour))
        });
    }

    pub fn signs(&mut self, cell: Cell) {
        let (palette, content, area) =
            (self.palette, self.view[cell], self.geometry.cell_rect(cell));
        let side = self.geometry.cell;
        let part = |[left, top, right, bottom]: [i32; 4]| {
            Rect::from_min_max(
                area.min + vec2(left as f32, top as f32),
                area.min + vec2(right as f32, bottom as f32),
            )
        };
        if self.shows_colour_dashes() {
            self.colour_dashes(cell);
        }
        if content.wrong {
            let flag = (side / 4).max(5) as f32;
            // A cage's sum has the left corner, and fog may hide one.
            let has_cages = self
                .figures
                .iter()
                .any(|it| matches!(it, Figure::Cage(..) | Figure::ProductCage(..)))
                || self.view.rules.published().is_some();
            let (corner, across) =
                if has_cages { (area.right_top(), -flag) } else { (area.min, flag) };
            let points = vec![corner, corner + vec2(across, 0.0), corner + vec2(0.0, flag)];
            self.shapes.push(DrawnShape::Polygon { points, fill: palette.wrong, opacity: 1.0 });
        }
        if content.clashing {
            let (inset, top) =
                (side * 3 / 10, side * if self.view.large_digits { 14 } else { 13 } / 16);
            let underline =
                part([inset, top, side - inset, top + (side / 24).max(self.geometry.thin)]);
            self.shapes.push(DrawnShape::rect(underline, palette.wrong));
        }
        if let Some(rank) = content.rank {
            let scale = self.geometry.scale;
            let radius = (area.height() * 0.17).clamp(5.5 * scale, 10.0 * scale);
            let inset = (area.height() * 0.3 - radius).clamp(scale, radius + 3.0 * scale);
            let centre = area.right_top() + vec2(-inset, inset);
            self.shapes.push(DrawnShape::Circle { centre, radius, fill: palette.wrong });
            self.shapes.push(DrawnShape::text(
                rank.to_string(),
                centre,
                radius * 1.4,
                (Weight::SemiBold, palette.cell),
            ));
        }
    }
}
