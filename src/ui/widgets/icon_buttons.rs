//! Buttons with icons.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{Align2, Pos2, Rect, RichText, vec2};
use sparkdoku_draw::{Rgb, Weight};

use super::{ButtonStyle, Widgets};
use crate::{
    platform::Text,
    ui::{
        icons::Icon,
        style::{font, icon_font},
    },
};

const LABEL: (f32, Weight) = (15.0, Weight::Medium);
const ICON_POINTS: f32 = 18.0;
const PADDING: f32 = 12.0;
/// From the left edge of a row to its label.
const INDENT: f32 = PADDING + ICON_POINTS + 8.0;

impl Widgets<'_> {
    pub fn icon(&self, centre: Pos2, icon: Icon, points: f32, colour: Rgb) {
        let (glyph, font) = (icon.glyph(), icon_font(points));
        // The font has a gap under its line.
        let centre = centre + vec2(0.0, 0.045 * points);
        self.ui.painter().text(centre, Align2::CENTER_CENTER, glyph, font, colour.into());
    }

    /// An icon alone, with its name as a tooltip. Returns whether it was pressed.
    pub fn icon_button(
        &mut self,
        area: Rect,
        id: impl Hash + Debug,
        (icon, name): (Icon, &str),
        look: ButtonStyle,
    ) -> bool {
        let response = self.blank_button(area, id, name, look);
        self.icon(area.center(), icon, 20.0, self.icon_ink(look));
        let is_pressed = response.clicked();
        // A finger hovers only while it presses.
        if !self.ui.input(|input| input.pointer.any_down() || input.pointer.any_released()) {
            response.on_hover_text(RichText::new(name).font(font(13.0, Weight::Regular)));
        }
        is_pressed
    }

    /// An icon over a small label.
    pub fn tool_button(&mut self, area: Rect, icon: Icon, label: &Text) -> bool {
        let is_pressed = self.blank_button(area, label, label, ButtonStyle::Quiet).clicked();
        self.icon(area.center() - vec2(0.0, 8.0), icon, 22.0, self.palette.ink);
        let room =
            Rect::from_center_size(area.center() + vec2(0.0, 13.0), vec2(area.width(), 16.0));
        self.label_in(
            room,
            Align2::CENTER_CENTER,
            label,
            (12.0, Weight::Regular),
            self.palette.soft_ink,
        );
        is_pressed
    }

    /// An icon with its label beside it, from the left of the button.
    pub fn row_button(
        &mut self,
        area: Rect,
        id: impl Hash + Debug,
        (icon, label): (Icon, &str),
        look: ButtonStyle,
    ) -> bool {
        let is_pressed = self.blank_button(area, id, label, look).clicked();
        let (left, ink) = (area.left_center(), self.icon_ink(look));
        self.icon(left + vec2(PADDING + ICON_POINTS / 2.0, 0.0), icon, ICON_POINTS, ink);
        let room = area.shrink2(vec2(8.0, 2.0)).with_min_x(left.x + INDENT);
        self.label_in(room, Align2::LEFT_CENTER, label, LABEL, ink);
        is_pressed
    }

    pub fn width_of_row_button(&self, label: &str) -> f32 {
        (INDENT + self.width_of(label, LABEL) + PADDING).ceil()
    }

    /// Says that something is new, on the icon at the left of a row button or in an icon button.
    pub fn new_mark(&self, button: Rect) {
        let is_row = button.width() > 1.5 * button.height();
        let icon = if is_row {
            button.left_center() + vec2(PADDING + ICON_POINTS / 2.0, 0.0)
        } else {
            button.center()
        };
        let (centre, outline) = (icon + vec2(8.0, -8.0), (2.0, self.palette.page));
        self.ui.painter().circle(centre, 4.0, self.palette.accent, outline);
    }

    pub(super) fn icon_ink(&self, look: ButtonStyle) -> Rgb {
        if look == ButtonStyle::Quiet { self.palette.soft_ink } else { self.ink_on(look) }
    }
}
