//! Buttons, and the row of them that ends a dialog.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Rect, Response, Sense, StrokeKind, WidgetInfo, WidgetType, vec2,
};
use sparkdoku_draw::{Rgb, Weight};

use super::{CORNER, Widgets, column};
use crate::{
    platform::Text,
    ui::{
        focus,
        icons::Icon,
        layout::{GAP, ROW},
    },
};

/// In a wider row, the answers keep to the right and are each this wide.
const WIDEST_ANSWERS: f32 = 500.0;
const ANSWER_WIDTH: f32 = 160.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ButtonStyle {
    Plain,
    /// The accent colour: the likeliest button, or the chosen one of several.
    Primary,
    /// No outline until pointed at.
    Quiet,
    /// In the accent's colours: it leads to where the player is.
    Current,
    /// A light fill in place of the outline, for many small ones together.
    Tinted,
}

impl Widgets<'_> {
    /// A button with nothing on it yet. `name` is what a screen reader says.
    pub fn blank_button(
        &mut self,
        area: Rect,
        id: impl Hash + Debug,
        name: &str,
        look: ButtonStyle,
    ) -> Response {
        let response = self.surface(area, id, Sense::click(), look);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.ui.is_enabled(), name));
        response
    }

    pub fn button(&mut self, area: Rect, label: &Text, look: ButtonStyle) -> Response {
        let response = self.blank_button(area, label, label, look);
        self.label_button(area, label, look);
        response
    }

    /// A dialog's row for a button that says what it will do. Returns whether it was pressed.
    pub fn explained_button(&mut self, name: &str, effect: &str) -> bool {
        let row = self.row(56.0);
        let pressed =
            self.blank_button(row, self.ui.next_auto_id(), name, ButtonStyle::Plain).clicked();
        let (top, bottom) = row.shrink2(vec2(14.0, 2.0)).split_top_bottom_at_fraction(0.5);
        self.label_in(top, Align2::LEFT_BOTTOM, name, (15.0, Weight::Medium), self.palette.ink);
        self.label_in(
            bottom.translate(vec2(0.0, 2.0)),
            Align2::LEFT_TOP,
            effect,
            (13.0, Weight::Regular),
            self.palette.soft_ink,
        );
        pressed
    }

    /// The same in a narrow place, with an icon, where the effect takes two lines.
    pub fn tile_button(&mut self, area: Rect, (icon, name): (Icon, &Text), effect: &str) -> bool {
        let pressed = self.blank_button(area, name, name, ButtonStyle::Plain).clicked();
        let inside = area.shrink2(vec2(10.0, 6.0)).with_max_y(area.bottom() - 2.0);
        let (top, bottom) = inside.split_top_bottom_at_y(inside.top() + 22.0);
        self.icon(top.left_center() + vec2(8.0, 0.0), icon, 17.0, self.palette.accent);
        let top = top.with_min_x(top.left() + 23.0).with_max_x(area.right() - 4.0);
        self.label_in(top, Align2::LEFT_CENTER, name, (14.0, Weight::Medium), self.palette.ink);
        self.label_in(
            bottom,
            Align2::LEFT_TOP,
            effect,
            (12.0, Weight::Regular),
            self.palette.soft_ink,
        );
        pressed
    }

    /// Shows the sign for pausing while something runs, and else the one for playing.
    pub fn play_button(&mut self, area: Rect, name: &str, is_running: bool) -> bool {
        let icon = if is_running { Icon::Pause } else { Icon::Play };
        self.icon_button(area, "play", (icon, name), ButtonStyle::Plain)
    }

    /// The colour of what is written on a button.
    pub fn ink_on(&self, look: ButtonStyle) -> Rgb {
        match look {
            ButtonStyle::Primary => self.palette.on_accent,
            ButtonStyle::Current => self.palette.accent,
            ButtonStyle::Plain | ButtonStyle::Quiet | ButtonStyle::Tinted => self.palette.ink,
        }
    }

    /// A dialog's first row. Returns the place for its ×, which reaches into the card's padding.
    pub fn dialog_title(&mut self, title: &str, height: f32) -> Rect {
        let row = self.row(height);
        let close = Rect::from_center_size(row.right_center() - vec2(14.0, 0.0), vec2(ROW, ROW));
        let (room, style) = (row.with_max_x(close.left()), (22.0, Weight::SemiBold));
        self.label_in(room, Align2::LEFT_CENTER, title, style, self.palette.ink);
        self.speak(room, "title", title);
        close
    }

    /// ×. If it is the default, it has the focus until something else takes it.
    pub fn close_button(&mut self, area: Rect, look: ButtonStyle, is_default: bool) -> bool {
        let response = self.blank_button(area, "close", tr!("close"), look);
        self.icon(area.center(), Icon::Close, 20.0, self.icon_ink(look));
        if is_default {
            focus::serve_as_default(&response);
        }
        response.clicked()
    }

    /// The last button is the primary one, and has the focus until something else takes it.
    /// Returns the index of the one that was pressed.
    pub fn answers(&mut self, labels: &[&str]) -> Option<usize> {
        labels.first()?;
        self.ui.add_space(GAP);
        let (mut row, count, mut pressed) = (self.row(ROW), labels.len(), None);
        if row.width() > WIDEST_ANSWERS {
            row.min.x = row.left().max(row.right() - count as f32 * ANSWER_WIDTH);
        }
        for (at, label) in labels.iter().enumerate() {
            let (place, is_last) = (column(row, at, count, GAP), at + 1 == count);
            let look = if is_last { ButtonStyle::Primary } else { ButtonStyle::Plain };
            let response = self.blank_button(place, ("answer", at), label, look);
            self.label_button(place, label, look);
            let entered = is_last && focus::serve_as_default(&response);
            pressed = pressed.or((response.clicked() || entered).then_some(at));
        }
        pressed
    }

    pub fn surface(
        &mut self,
        area: Rect,
        id: impl Hash + Debug,
        sense: Sense,
        look: ButtonStyle,
    ) -> Response {
        let response = self.ui.interact(area, self.ui.id().with(id), sense);
        let palette = self.palette;
        let (pressed, hovered) = (response.is_pointer_button_down_on(), response.hovered());
        let fill: Color32 = match look {
            ButtonStyle::Primary if pressed || hovered => {
                palette.accent.toward(palette.ink, 0.2).into()
            }
            ButtonStyle::Primary => palette.accent.into(),
            ButtonStyle::Current => palette.same_digit.into(),
            _ if pressed => palette.selected.into(),
            ButtonStyle::Tinted if hovered => palette.same_digit.into(),
            ButtonStyle::Tinted => palette.same_house.toward(palette.same_digit, 0.4).into(),
            _ if hovered => palette.same_house.toward(palette.same_digit, 0.5).into(),
            ButtonStyle::Plain => palette.button.into(),
            ButtonStyle::Quiet => Color32::TRANSPARENT,
        };
        let outline = (if look == ButtonStyle::Plain { 1.0 } else { 0.0 }, palette.thin_line);
        self.ui.painter().rect(area, CORNER, fill, outline, StrokeKind::Inside);
        if focus::is_shown_on(&response) {
            let (ring, inset) = if look == ButtonStyle::Primary {
                (palette.on_accent, 2)
            } else {
                (palette.accent, 0)
            };
            self.ui.painter().rect_stroke(
                area.shrink(inset.into()),
                CORNER - inset,
                (2.0, ring),
                StrokeKind::Inside,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    pub fn label_button(&self, area: Rect, label: &str, look: ButtonStyle) {
        self.label_button_at_most(15.0, area, label, look);
    }

    pub(super) fn label_button_at_most(
        &self,
        points: f32,
        area: Rect,
        label: &str,
        look: ButtonStyle,
    ) {
        // Dark text on a bright button looks a weight thinner than the light text around it.
        let weight = if look == ButtonStyle::Primary && self.palette.is_dark {
            Weight::SemiBold
        } else {
            Weight::Medium
        };
        let inside = area.shrink2(vec2(GAP / 2.0, 2.0));
        self.label_in(inside, Align2::CENTER_CENTER, label, (points, weight), self.ink_on(look));
    }
}
