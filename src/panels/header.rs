//! The title and the menu.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{
    canvas::{Canvas, to_egui},
    kit::{Kit, Look},
};
use crate::{flow::Dialog, layout::ROW, theme::Weight, words};

pub(super) const MENU: [(&str, Dialog); 9] = [
    (words::NEW_GAME, Dialog::NewGame),
    (words::DAILY, Dialog::Daily),
    (words::PRACTICE, Dialog::Practice),
    (words::GAMES, Dialog::Games),
    (words::OPEN, Dialog::Open),
    (words::SHARE, Dialog::Share),
    (words::STATISTICS, Dialog::Statistics),
    (words::SETTINGS, Dialog::Settings),
    (words::HELP, Dialog::Help),
];

const LINK: (f32, Weight) = (15.0, Weight::Regular);
const LINK_PADDING: f32 = 11.0;

pub(super) fn show(mut canvas: Canvas) -> Result {
    let chosen = canvas.panel("header", |kit, layout| {
        let area = to_egui(layout.header?);
        let title = kit.text(
            area.left_center(),
            Align2::LEFT_CENTER,
            words::NAME,
            (19.0, Weight::SemiBold),
            kit.palette.ink,
        );
        let widths = MENU.map(|(label, _)| kit.width_of(label, LINK) + 2.0 * LINK_PADDING);
        let mut left = area.right() - widths.iter().sum::<f32>();
        if left < title.right() + ROW {
            return menu_button(kit, area.split_left_right_at_x(area.right() - ROW).1);
        }
        let mut chosen = None;
        for ((label, opens), width) in MENU.into_iter().zip(widths) {
            let place = egui::Rect::from_x_y_ranges(left..=left + width, area.y_range());
            chosen = chosen
                .or(kit.blank_button(place, label, label, Look::Quiet).clicked().then_some(opens));
            kit.text(place.center(), Align2::CENTER_CENTER, label, LINK, kit.palette.soft_ink);
            left += width;
        }
        chosen
    })?;
    canvas.open(chosen);
    Ok(())
}

/// Returns the menu's dialog when pressed.
pub(super) fn menu_button(kit: &mut Kit, area: egui::Rect) -> Option<Dialog> {
    let pressed = kit.blank_button(area, words::MENU, words::MENU, Look::Quiet).clicked();
    for offset in [-6.0, 0.0, 6.0] {
        let bar = egui::Rect::from_center_size(
            area.center() + egui::vec2(0.0, offset),
            egui::vec2(18.0, 2.0),
        );
        kit.ui.painter().rect_filled(bar, 1, kit.palette.soft_ink);
    }
    pressed.then_some(Dialog::Menu)
}
