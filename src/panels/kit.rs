//! The game's widgets: buttons, choices and text, in its own look.

use std::hash::Hash;

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Pos2, Rect, Response, RichText, Sense, StrokeKind, Ui,
    WidgetInfo, WidgetType, pos2, vec2,
};

use super::style::font;
use crate::{
    layout::{GAP, ROW},
    theme::{Palette, Rgb, Weight},
};

const CORNER: u8 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Look {
    Plain,
    /// The accent colour: the likeliest button, or the chosen one of several.
    Primary,
    /// No outline until pointed at.
    Quiet,
}

pub(super) struct Kit<'a> {
    pub ui: &'a mut Ui,
    pub palette: &'a Palette,
}

impl<'a> Kit<'a> {
    pub fn new(ui: &'a mut Ui, palette: &'a Palette) -> Self {
        Self { ui, palette }
    }

    /// Draws faintly and takes no presses, unless `enabled`.
    pub fn enabled_if<R>(&mut self, enabled: bool, content: impl FnOnce(&mut Kit) -> R) -> R {
        let fade = !enabled && self.ui.is_enabled();
        let palette = self.palette;
        self.ui.add_enabled_ui(enabled, |ui| Kit::new(ui, palette).faded_if(fade, content)).inner
    }

    pub fn faded_if<R>(&mut self, fade: bool, content: impl FnOnce(&mut Kit) -> R) -> R {
        let palette = if fade { self.palette.faded() } else { self.palette.clone() };
        content(&mut Kit::new(self.ui, &palette))
    }

    /// Takes the next row of a dialog.
    pub fn row(&mut self, height: f32) -> Rect {
        self.ui.allocate_space(vec2(self.ui.available_width(), height)).1
    }

    pub fn heading(&mut self, text: &str) {
        self.ui.label(RichText::new(text).font(font(26.0, Weight::SemiBold)));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.ui.label(
            RichText::new(text).font(font(15.0, Weight::Regular)).color(self.palette.soft_ink),
        );
    }

    pub fn caption(&mut self, text: &str) {
        self.ui.add_space(GAP / 2.0);
        self.ui.label(
            RichText::new(text).font(font(13.0, Weight::Medium)).color(self.palette.soft_ink),
        );
    }

    pub fn text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        (points, weight): (f32, Weight),
        colour: Rgb,
    ) -> Rect {
        self.ui.painter().text(at, anchor, text, font(points, weight), colour.into())
    }

    pub fn width_of(&self, text: &str, (points, weight): (f32, Weight)) -> f32 {
        self.ui
            .painter()
            .layout_no_wrap(text.into(), font(points, weight), Color32::PLACEHOLDER)
            .size()
            .x
    }

    /// Small labels over large values, spread across `area`. The values shrink if they must.
    pub fn figures(&self, area: Rect, figures: &[(&str, &str)]) {
        const LABEL: (f32, Weight) = (12.0, Weight::Regular);
        let widths = |points: f32| -> Vec<f32> {
            let width = |(label, value): &(&str, &str)| {
                // Room for the clock to reach ten minutes without moving its neighbours.
                let value =
                    if value.contains(':') { format!("{value:0>5}") } else { value.to_string() };
                let steady = value.replace(|c: char| c.is_ascii_digit(), "0");
                self.width_of(label, LABEL).max(self.width_of(&steady, (points, Weight::SemiBold)))
            };
            figures.iter().map(width).collect()
        };
        let spare =
            |points| (area.width() - widths(points).iter().sum::<f32>()) / figures.len() as f32;
        let points = [20.0, 18.0, 16.0, 14.0]
            .into_iter()
            .find(|&points| spare(points) >= GAP)
            .unwrap_or(12.0);
        let mut left = area.left();
        for (&(label, value), width) in figures.iter().zip(widths(points)) {
            self.text(
                pos2(left, area.top() + 1.0),
                Align2::LEFT_TOP,
                label,
                LABEL,
                self.palette.soft_ink,
            );
            self.steady_text(pos2(left, area.bottom() - 13.0), value, (points, Weight::SemiBold));
            left = (left + width + spare(points)).round();
        }
    }

    /// Gives every numeral of a time the same width, so that a running clock stands still.
    fn steady_text(&self, mut at: Pos2, text: &str, style: (f32, Weight)) {
        if !text.contains(':') {
            self.text(at, Align2::LEFT_CENTER, text, style, self.palette.ink);
            return;
        }
        for symbol in text.split_inclusive(|_| true) {
            let width = self.width_of(if symbol == ":" { symbol } else { "0" }, style).floor();
            self.text(
                at + vec2(width / 2.0, 0.0),
                Align2::CENTER_CENTER,
                symbol,
                style,
                self.palette.ink,
            );
            at.x += width;
        }
    }

    /// A button with nothing on it yet. `name` is what a screen reader says.
    pub fn blank_button(
        &mut self,
        area: Rect,
        id: impl Hash + std::fmt::Debug,
        name: &str,
        look: Look,
    ) -> Response {
        let response = self.ui.interact(area, self.ui.id().with(id), Sense::click());
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.ui.is_enabled(), name));
        let palette = self.palette;
        let (pressed, hovered) = (response.is_pointer_button_down_on(), response.hovered());
        let fill: Color32 = match look {
            Look::Primary if pressed || hovered => {
                Color32::from(palette.accent).lerp_to_gamma(palette.ink.into(), 0.2)
            }
            Look::Primary => palette.accent.into(),
            _ if pressed => palette.selected.into(),
            _ if hovered => palette.same_digit.into(),
            Look::Plain => palette.button.into(),
            Look::Quiet => Color32::TRANSPARENT,
        };
        let outline = (if look == Look::Plain { 1.0 } else { 0.0 }, palette.thin_line);
        self.ui.painter().rect(area, CORNER, fill, outline, StrokeKind::Inside);
        if response.has_focus() {
            let ring = if look == Look::Primary { palette.on_accent } else { palette.accent };
            let inset = if look == Look::Primary { 2.0 } else { 0.0 };
            self.ui.painter().rect_stroke(
                area.shrink(inset),
                CORNER - inset as u8,
                (2.0, ring),
                StrokeKind::Inside,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }

    pub fn button(&mut self, area: Rect, label: &str, look: Look) -> Response {
        let response = self.blank_button(area, label, label, look);
        let colour = if look == Look::Primary { self.palette.on_accent } else { self.palette.ink };
        // Dark text on a bright button looks a weight thinner than the light text around it.
        let weight = if look == Look::Primary && self.palette.is_dark {
            Weight::SemiBold
        } else {
            Weight::Medium
        };
        self.text(area.center(), Align2::CENTER_CENTER, label, (15.0, weight), colour);
        response
    }

    /// A dialog's last row. The last button is the primary one, and Enter presses it unless another
    /// has the focus. Returns which were pressed.
    pub fn answers<const N: usize>(&mut self, labels: [&str; N]) -> [bool; N] {
        self.ui.add_space(GAP);
        let places = columns::<N>(self.row(ROW), GAP);
        let unfocused = self.ui.memory(|memory| memory.focused().is_none());
        let entered = unfocused && self.ui.input(|input| input.events.iter().any(is_fresh_enter));
        std::array::from_fn(|at| {
            let is_last = at + 1 == N;
            let look = if is_last { Look::Primary } else { Look::Plain };
            self.button(places[at], labels[at], look).clicked() || (is_last && entered)
        })
    }

    /// One choice out of a few, side by side. Returns the one that was pressed.
    pub fn choice<T: Copy + PartialEq, L: AsRef<str>>(
        &mut self,
        area: Rect,
        options: &[T],
        chosen: T,
        label: impl Fn(T) -> L,
    ) -> Option<T> {
        let outline = (1.0, self.palette.thin_line);
        self.ui.painter().rect(area, CORNER, self.palette.button, outline, StrokeKind::Inside);
        let mut pressed = None;
        for (at, &option) in options.iter().enumerate() {
            let (label, is_chosen) = (label(option), option == chosen);
            let place = column(area, at, options.len(), 0.0);
            let response = self.button(
                place,
                label.as_ref(),
                if is_chosen { Look::Primary } else { Look::Quiet },
            );
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, label.as_ref())
            });
            pressed = pressed.or(response.clicked().then_some(option));
        }
        pressed
    }

    /// A dialog's row for one setting: a caption over a choice.
    pub fn setting<T: Copy + PartialEq, L: AsRef<str>>(
        &mut self,
        caption: &str,
        options: &[T],
        value: &mut T,
        label: impl Fn(T) -> L,
    ) {
        self.caption(caption);
        let area = self.row(ROW);
        *value = self.choice(area, options, *value, label).unwrap_or(*value);
    }
}

fn is_fresh_enter(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { key: egui::Key::Enter, pressed: true, repeat: false, .. })
}

pub(super) fn columns<const N: usize>(area: Rect, gap: f32) -> [Rect; N] {
    std::array::from_fn(|at| column(area, at, N, gap))
}

fn column(area: Rect, at: usize, count: usize, gap: f32) -> Rect {
    let step = (area.width() + gap) / count as f32;
    Rect::from_min_size(
        pos2(area.left() + at as f32 * step, area.top()),
        vec2(step - gap, area.height()),
    )
}
