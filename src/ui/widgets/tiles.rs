//! The tiles that a scrolling page is made of.

use bevy_egui::egui::{Align2, Rect, StrokeKind, UiBuilder, vec2};
use sparkdoku_draw::{Rgb, Weight};

use super::{ButtonStyle, CORNER, Widgets, column};
use crate::{
    platform::Text,
    ui::{
        icons::Icon,
        layout::{GAP, ROW},
    },
};

impl Widgets<'_> {
    pub fn tile(&self, area: Rect) {
        let outline = (1.0, self.palette.thin_line);
        self.ui.painter().rect(area, CORNER, self.palette.cell, outline, StrokeKind::Inside);
    }

    /// A large value over its label.
    pub fn figure_tile(&self, area: Rect, label: &str, value: &str) {
        self.tile(area);
        let is_large = area.height() >= 84.0;
        let (padding, points, small) =
            if is_large { (16.0, 28.0, 13.0) } else { (10.0, 20.0, 12.0) };
        let split = if is_large { area.center().y + 9.0 } else { area.top() + 31.0 };
        let (top, bottom) = area.shrink2(vec2(padding, 2.0)).split_top_bottom_at_y(split);
        let palette = self.palette;
        self.label_in(top, Align2::LEFT_BOTTOM, value, (points, Weight::SemiBold), palette.ink);
        self.label_in(bottom, Align2::LEFT_TOP, label, (small, Weight::Regular), palette.soft_ink);
        self.speak(area, label, &tr!("figure", name = label, value = value));
    }

    /// Takes rows for `count` tiles of one height, `across` of them to a row.
    pub fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        let gap = self.ui.spacing().item_spacing.y;
        let rows = Vec::from_iter((0..count.div_ceil(across)).map(|_| self.row(height)));
        (0..count).map(|at| column(rows[at / across], at % across, across, gap)).collect()
    }

    /// Rows from the top of `area`, as wide as it is. Returns where they end.
    pub fn rows_in(&mut self, area: Rect, content: impl FnOnce(&mut Widgets)) -> f32 {
        let mut ui = self.ui.new_child(UiBuilder::new().max_rect(area));
        content(&mut Widgets::new(&mut ui, self.palette));
        ui.min_rect().bottom()
    }

    /// Stands where there is nothing to show yet, and says what to do. Returns whether its button was pressed.
    pub fn empty_tile(&mut self, icon: Icon, text: &str, button: &Text) -> bool {
        let (area, palette) = (self.row(self.height_in_sight().clamp(200.0, 280.0)), self.palette);
        self.tile(area);
        let at = |down: f32, width: f32, height: f32| {
            let width = width.min(area.width() - 4.0 * GAP);
            Rect::from_center_size(area.center() + vec2(0.0, down), vec2(width, height))
        };
        let badge = area.center() - vec2(0.0, 60.0);
        self.ui.painter().circle_filled(badge, 28.0, palette.same_digit);
        self.icon(badge, icon, 26.0, palette.accent);
        let words = at(2.0, 440.0, 60.0);
        self.rows_in(words, |widgets| {
            widgets.ui.vertical_centered(|ui| Widgets::new(ui, palette).paragraph(text));
        });
        self.button(at(64.0, 180.0, ROW), button, ButtonStyle::Primary).clicked()
    }

    /// How much of a page's body fits without scrolling.
    pub fn height_in_sight(&self) -> f32 {
        self.ui.clip_rect().height() - 2.0 * GAP
    }

    /// For what the eye should find first, such as a streak or the latest time.
    pub fn warm_ink(&self) -> Rgb {
        self.coloured_ink(Rgb(0xA84A05), Rgb(0xFFB866))
    }

    pub fn solved_ink(&self) -> Rgb {
        self.coloured_ink(Rgb(0x13733A), Rgb(0x7FDCA0))
    }

    fn coloured_ink(&self, on_light: Rgb, on_dark: Rgb) -> Rgb {
        match (self.palette.is_high_contrast, self.palette.is_dark) {
            (true, _) => self.palette.ink,
            (false, true) => on_dark,
            (false, false) => on_light,
        }
    }
}
