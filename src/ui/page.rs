//! What the pages with a board of their own have in common: the editor, a review and a lesson.

use bevy_egui::egui::{self, Align2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Digit, Size, Symbols};

use crate::ui::{
    canvas::to_egui,
    icons::Icon,
    layout::{KeypadLayout, Layout, ROW},
    widgets::{ButtonStyle, Widgets},
};

/// What Close leaves of the status row.
pub fn status(layout: &Layout) -> egui::Rect {
    let status = to_egui(layout.status);
    if layout.header.is_some() { status } else { status.with_max_x(status.right() - ROW) }
}

/// The title, if there is room, and Close. Returns whether that was pressed.
pub fn heading(widgets: &mut Widgets, layout: &Layout, title: &str) -> bool {
    let top_row = to_egui(layout.header.unwrap_or(layout.status));
    if layout.header.is_some() {
        widgets.text(
            top_row.left_center(),
            Align2::LEFT_CENTER,
            title,
            (19.0, Weight::SemiBold),
            widgets.palette.ink,
        );
    }
    let close = top_row.with_min_x(top_row.right() - ROW);
    widgets.icon_button(close, "leave", (Icon::Close, tr!("close")), ButtonStyle::Quiet)
}

/// Returns the digit that was pressed.
pub fn keys(
    widgets: &mut Widgets,
    keypad: KeypadLayout,
    size: Size,
    symbols: Symbols,
) -> Option<Digit> {
    let is_pressed = |&digit: &_| {
        let (area, symbol) = (to_egui(keypad.key(digit)), symbols.text(digit));
        let pressed = widgets.blank_button(area, digit, symbol, ButtonStyle::Plain).clicked();
        let points = if area.size().min_elem() < 54.0 { 21.0 } else { 27.0 };
        widgets.text(
            area.center(),
            Align2::CENTER_CENTER,
            symbol,
            (points, Weight::Regular),
            widgets.palette.accent,
        );
        pressed
    };
    size.shape().digits().iter().filter(is_pressed).last()
}
