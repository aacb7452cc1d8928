//! Rows that say how something is done: with a gesture, or with keys.

use bevy_egui::egui::{Align2, Rect, StrokeKind, UiBuilder, vec2};
use sparkdoku_draw::Weight;

use super::{CORNER, Widgets, columns};
use crate::{
    platform::Text,
    ui::{icons::Icon, layout::GAP, style::font},
};

/// The side of the tile under a gesture's icon.
const TILE: f32 = 40.0;
const KEY_HEIGHT: f32 = 24.0;
const ACTION: (f32, Weight) = (14.0, Weight::Regular);
const KEYS: (f32, Weight) = (13.0, Weight::Medium);

impl Widgets<'_> {
    /// Fills two columns of rows, and then takes the room of the longer.
    pub fn two_columns(&mut self, mut content: impl FnMut(&mut Widgets, usize)) {
        let mut taken = Rect::NOTHING;
        let places: [Rect; 2] = columns(self.ui.available_rect_before_wrap(), 4.0 * GAP);
        for (at, place) in places.into_iter().enumerate() {
            let mut ui = self.ui.new_child(UiBuilder::new().id_salt(at).max_rect(place));
            content(&mut Widgets::new(&mut ui, self.palette), at);
            taken = taken.union(ui.min_rect());
        }
        self.ui.advance_cursor_after_rect(taken);
    }

    /// An icon, beside a name over a sentence or two.
    pub fn gesture(&mut self, icon: Icon, name: &Text, how: &str) {
        let (palette, indent) = (self.palette, TILE + 1.5 * GAP);
        let width = self.ui.available_width() - indent - GAP;
        let lay_out =
            |text: &str, font, ink| self.ui.painter().layout(text.into(), font, ink, width);
        let title = lay_out(name, font(15.0, Weight::SemiBold), palette.ink.into());
        let text = lay_out(how, font(14.0, Weight::Regular), palette.soft_ink.into());
        let drop = title.size().y + 2.0;
        let row = self.row(TILE.max(drop + text.size().y) + GAP);
        let tile = Rect::from_min_size(row.min, vec2(TILE, TILE));
        self.ui.painter().rect_filled(tile, CORNER, palette.same_house);
        self.icon(tile.center(), icon, 20.0, palette.accent);
        self.ui.painter().galley(row.min + vec2(indent, 0.0), title, palette.ink.into());
        self.ui.painter().galley(row.min + vec2(indent, drop), text, palette.ink.into());
        self.speak(row, name, &tr!("help-row", action = name, keys = how));
    }

    /// An action, and its keys at the right: on a second line if both do not fit on one.
    pub fn shortcut(&mut self, action: &Text, keys: &str) {
        let (palette, room) = (self.palette, self.ui.available_width() - GAP);
        let width = (self.width_of(keys, KEYS).ceil() + 2.0 * GAP).min(room);
        let is_tall = self.width_of(action, ACTION) + GAP + width > room;
        let row = self.row(if is_tall { 2.0 * KEY_HEIGHT } else { KEY_HEIGHT });
        let row = row.with_max_x(row.left() + room);
        let first_line = row.with_max_y(row.top() + KEY_HEIGHT);
        self.label_in(first_line, Align2::LEFT_CENTER, action, ACTION, palette.soft_ink);
        let cap = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(width, KEY_HEIGHT), row);
        let outline = (1.0, palette.thin_line);
        self.ui.painter().rect(cap, 6, palette.same_house, outline, StrokeKind::Inside);
        self.label_in(cap.shrink2(vec2(4.0, 0.0)), Align2::CENTER_CENTER, keys, KEYS, palette.ink);
        self.speak(row, action, &tr!("help-row", action = action, keys = keys));
    }
}
