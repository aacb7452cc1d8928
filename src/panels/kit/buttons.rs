//! Buttons, and the row of them that ends a dialog.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Rect, Response, Sense, Shape, Stroke, StrokeKind, WidgetInfo,
    WidgetType, vec2,
};

use super::{CORNER, Kit, columns};
use crate::{
    layout::{GAP, ROW},
    panels::focus,
    theme::{Rgb, Weight},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// The accent colour: the likeliest button, or the chosen one of several.
    Primary,
    /// No outline until pointed at.
    Quiet,
}

impl Kit<'_> {
    /// A button with nothing on it yet. `name` is what a screen reader says.
    pub fn blank_button(
        &mut self,
        area: Rect,
        id: impl Hash + Debug,
        name: &str,
        look: Look,
    ) -> Response {
        let response = self.surface(area, id, Sense::click(), look);
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.ui.is_enabled(), name));
        response
    }

    pub fn button(&mut self, area: Rect, label: &str, look: Look) -> Response {
        let response = self.blank_button(area, label, label, look);
        self.label_button(area, label, look);
        response
    }

    /// A dialog's row for a button that says what it will do. Returns whether it was pressed.
    pub fn explained_button(&mut self, [name, effect]: [&str; 2]) -> bool {
        let row = self.row(56.0);
        let pressed = self.blank_button(row, name, name, Look::Plain).clicked();
        let at = row.left_center() + vec2(14.0, 0.0);
        self.text(at, Align2::LEFT_BOTTOM, name, (15.0, Weight::Medium), self.palette.ink);
        self.text(
            at + vec2(0.0, 2.0),
            Align2::LEFT_TOP,
            effect,
            (13.0, Weight::Regular),
            self.palette.soft_ink,
        );
        pressed
    }

    /// Shows the sign for pausing while something runs, and else the one for playing.
    pub fn play_button(&mut self, area: Rect, name: &str, is_running: bool) -> bool {
        let response = self.blank_button(area, "play", name, Look::Plain);
        let (painter, centre, ink) = (self.ui.painter(), area.center(), self.palette.ink);
        if is_running {
            for offset in [-5.0, 5.0] {
                painter.rect_filled(
                    Rect::from_center_size(centre + vec2(offset, 0.0), vec2(4.0, 14.0)),
                    1,
                    ink,
                );
            }
        } else {
            let corners =
                [[-5.0, -8.0], [8.0, 0.0], [-5.0, 8.0]].map(|corner| centre + corner.into());
            painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
        }
        response.clicked()
    }

    /// The colour of what is written on a button.
    pub fn ink_on(&self, look: Look) -> Rgb {
        if look == Look::Primary { self.palette.on_accent } else { self.palette.ink }
    }

    /// The last button is the primary one, and has the focus until something else takes it.
    /// Returns which were pressed.
    pub fn answers<const N: usize>(&mut self, labels: [&str; N], takes_focus: bool) -> [bool; N] {
        self.ui.add_space(GAP);
        let places = columns::<N>(self.row(ROW), GAP);
        std::array::from_fn(|at| {
            let is_last = at + 1 == N;
            let look = if is_last { Look::Primary } else { Look::Plain };
            let response = self.blank_button(places[at], ("answer", at), labels[at], look);
            self.label_button(places[at], labels[at], look);
            let entered = is_last && takes_focus && focus::serve_as_default(&response);
            // Enter on a choice confirms it, which a lone Close would not.
            response.clicked() || (entered && N > 1)
        })
    }

    pub(super) fn surface(
        &mut self,
        area: Rect,
        id: impl Hash + Debug,
        sense: Sense,
        look: Look,
    ) -> Response {
        let response = self.ui.interact(area, self.ui.id().with(id), sense);
        let palette = self.palette;
        let (pressed, hovered) = (response.is_pointer_button_down_on(), response.hovered());
        let fill: Color32 = match look {
            Look::Primary if pressed || hovered => palette.accent.toward(palette.ink, 0.2).into(),
            Look::Primary => palette.accent.into(),
            _ if pressed => palette.selected.into(),
            _ if hovered => palette.same_house.toward(palette.same_digit, 0.5).into(),
            Look::Plain => palette.button.into(),
            Look::Quiet => Color32::TRANSPARENT,
        };
        let outline = (if look == Look::Plain { 1.0 } else { 0.0 }, palette.thin_line);
        self.ui.painter().rect(area, CORNER, fill, outline, StrokeKind::Inside);
        if focus::is_shown_on(&response) {
            let (ring, inset) =
                if look == Look::Primary { (palette.on_accent, 2) } else { (palette.accent, 0) };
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

    pub fn label_button(&self, area: Rect, label: &str, look: Look) {
        // Dark text on a bright button looks a weight thinner than the light text around it.
        let weight = if look == Look::Primary && self.palette.is_dark {
            Weight::SemiBold
        } else {
            Weight::Medium
        };
        let fits = |&points: &f32| self.width_of(label, (points, weight)) <= area.width() - GAP;
        let points = [15.0, 14.0, 13.0].into_iter().find(fits).unwrap_or(12.0);
        self.text(area.center(), Align2::CENTER_CENTER, label, (points, weight), self.ink_on(look));
    }
}
