//! The numerals 0 to 9, for a cage's sum, in the place of the digit keys.

use bevy_egui::egui::{Align2, Rect, vec2};
use sparkdoku_draw::Weight;

use crate::ui::{
    layout::{GAP, ROW},
    widgets::{ButtonStyle, Widgets},
};

/// Returns the numeral that was pressed.
pub(super) fn show(widgets: &mut Widgets, area: Rect) -> Option<u8> {
    let (across, down): (u8, u8) = match (area.height() / ROW) as u8 {
        0 | 1 => (10, 1),
        2 | 3 => (5, 2),
        _ => (3, 4),
    };
    let gap = if down == 1 { GAP / 4.0 } else { GAP };
    let step = (area.size() + vec2(gap, gap)) / vec2(across.into(), down.into());
    let is_pressed = |&value: &u8| {
        // As on a telephone, 0 comes last.
        let at = if value > 0 { value - 1 } else { 9 + u8::from(across == 3) };
        let corner = area.min + step * vec2((at % across).into(), (at / across).into());
        let (place, text) = (Rect::from_min_size(corner, step - vec2(gap, gap)), value.to_string());
        let pressed =
            widgets.blank_button(place, ("numeral", value), &text, ButtonStyle::Plain).clicked();
        widgets.text(
            place.center(),
            Align2::CENTER_CENTER,
            &text,
            (21.0, Weight::Medium),
            widgets.palette.ink,
        );
        pressed
    };
    (1..=9).chain([0]).filter(is_pressed).last()
}
