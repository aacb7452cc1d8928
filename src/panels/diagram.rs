//! A board other than the game's, painted on a page: the editor's, a review's or a lesson's.

use bevy::math::vec2;
use bevy_egui::egui::{self, Align2, Sense, StrokeKind, WidgetInfo, WidgetType};
use sparkdoku_engine::{Cell, Digit, DigitSet, format::Symbols};

use super::{
    canvas::to_egui,
    focus,
    hint_marks::{Marks, number_the_lines},
    kit::Kit,
};
use crate::{
    board::Spotlight,
    hints::Shown,
    layout::Layout,
    theme::{Rgb, Weight},
};

/// What one cell shows.
#[derive(Default)]
pub(super) struct Square {
    /// In place of the hint's highlights.
    pub fill: Option<Rgb>,
    pub digit: Option<(Digit, Weight, Rgb)>,
    pub notes: DigitSet,
}

pub(super) struct Diagram<'a> {
    pub layout: &'a Layout,
    pub symbols: Symbols,
    pub hint: Option<&'a Shown>,
}

impl Diagram<'_> {
    /// `spoken` is what a screen reader says. Returns the cell that was pressed.
    pub fn show(
        &self,
        kit: &mut Kit,
        spoken: &str,
        square: impl Fn(Cell) -> Square,
    ) -> Option<Cell> {
        let (layout, palette) = (self.layout, kit.palette);
        let response =
            kit.ui.interact(to_egui(layout.board_area()), focus::page_board(), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, spoken));
        focus::hold_for_board(&response);
        kit.announce(&response);

        kit.ui.painter().rect_filled(response.rect, 0, palette.box_line);
        for inside in layout.board.boxes() {
            kit.ui.painter().rect_filled(to_egui(layout.in_points(inside)), 0, palette.thin_line);
        }
        let shape = layout.board.size.shape();
        let spotlight = self.hint.map(|shown| Spotlight::of_hint(shown, shape)).unwrap_or_default();
        shape.cells().for_each(|cell| self.paint(kit, cell, square(cell), &spotlight));
        number_the_lines(kit, layout);
        if let Some(shown) = self.hint {
            let filled = shape.cells().filter(|&cell| square(cell).digit.is_some()).collect();
            Marks { kit, layout, symbols: self.symbols }.hint(shown, filled);
        }

        let pressed = response.interact_pointer_pos().filter(|_| response.clicked())?;
        layout.cell_at(vec2(pressed.x, pressed.y) * layout.zoom)
    }

    pub fn area(&self, cell: Cell) -> egui::Rect {
        to_egui(self.layout.in_points(self.layout.board.cell_rect(cell)))
    }

    pub fn ring(&self, kit: &Kit, cell: Cell, colour: Rgb) {
        kit.ui.painter().rect_stroke(self.area(cell), 0, (2.0, colour), StrokeKind::Inside);
    }

    fn paint(&self, kit: &mut Kit, cell: Cell, square: Square, spotlight: &Spotlight) {
        let (area, palette) = (self.area(cell), kit.palette);
        let lit = if spotlight.hinted.contains(cell) {
            palette.hint_cell
        } else {
            spotlight.fill(cell, square.digit.map(|(digit, ..)| digit), palette)
        };
        kit.ui.painter().rect_filled(area, 0, square.fill.unwrap_or(lit));
        if let Some((digit, weight, ink)) = square.digit {
            let style = ((area.height() * 0.58).round(), weight);
            kit.text(area.center(), Align2::CENTER_CENTER, self.symbols.text(digit), style, ink);
        } else if !spotlight.annotated.contains(cell) {
            let marks = Marks { kit, layout: self.layout, symbols: self.symbols };
            for digit in square.notes.iter() {
                marks.symbol(cell, digit, (Weight::Regular, palette.soft_ink));
            }
        }
    }
}
