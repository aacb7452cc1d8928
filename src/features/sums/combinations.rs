//! A sum's combinations as buttons, a page at a time.

use bevy_egui::egui::{self, Align2, Sense, WidgetInfo, WidgetType, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Digit, Symbols};

use crate::{
    game::play::Combination,
    ui::{
        icons::Icon,
        widgets::{ButtonStyle, Widgets},
    },
};

const HEIGHT: f32 = 34.0;
const GAP: f32 = 4.0;
const PADDING: f32 = 5.0;
const STYLE: (f32, Weight) = (14.0, Weight::Medium);

/// The button of one combination.
pub(super) struct Chip<'a> {
    digits: &'a [Digit],
    label: String,
    /// Without the placed digits, for where the label is too long.
    short_label: String,
    is_struck: bool,
}

impl<'a> Chip<'a> {
    pub fn new(of: &'a Combination, symbols: Symbols, shows_total: bool, is_struck: bool) -> Self {
        let total = if shows_total { format!("={}", of.total) } else { String::new() };
        let written = |digits: &[Digit]| {
            Vec::from_iter(digits.iter().map(|&digit| symbols.text(digit))).join("+") + &total
        };
        let label = written(&of.digits);
        let is_partly_placed = (1..of.digits.len()).contains(&of.missing.len());
        let short_label =
            if is_partly_placed { format!("…+{}", written(&of.missing)) } else { label.clone() };
        Self { digits: &of.digits, label, short_label, is_struck }
    }

    fn width(&self, widgets: &Widgets) -> f32 {
        (widgets.width_of(&self.label, STYLE).ceil() + 2.0 * PADDING).max(HEIGHT + GAP)
    }

    /// Returns whether it was pressed.
    fn show(&self, widgets: &mut Widgets, area: egui::Rect) -> bool {
        let look = if self.is_struck { ButtonStyle::Quiet } else { ButtonStyle::Tinted };
        let response = widgets.surface(area, self.digits, Sense::click(), look);
        let spoken = tr!("strike-out", digits = self.label.clone());
        response.widget_info(|| {
            WidgetInfo::selected(WidgetType::Checkbox, true, self.is_struck, &spoken)
        });
        let ink = if self.is_struck { widgets.palette.soft_ink } else { widgets.palette.ink };
        let is_cramped = self.width(widgets) > area.width() + 0.5;
        let label = if is_cramped { &self.short_label } else { &self.label };
        let inside = area.shrink2(vec2(PADDING - 1.0, 0.0));
        let text = widgets.label_in(inside, Align2::CENTER_CENTER, label, STYLE, ink);
        if self.is_struck {
            widgets.ui.painter().hline(text.expand(3.0).x_range(), text.center().y, (1.5, ink));
        }
        response.clicked()
    }
}

/// Whether they all go on one page.
pub(super) fn fit(widgets: &Widgets, room: egui::Rect, chips: &[Chip]) -> bool {
    lay_out(widgets, room, chips).last().is_none_or(|&(page, _)| page == 0)
}

/// Returns the digits of the combination that was pressed.
pub(super) fn show<'a>(
    widgets: &mut Widgets,
    room: egui::Rect,
    chips: &[Chip<'a>],
    page: &mut usize,
) -> Option<&'a [Digit]> {
    let for_button = if fit(widgets, room, chips) { 0.0 } else { HEIGHT + GAP };
    let places = lay_out(widgets, room.with_max_x(room.right() - for_button), chips);
    let count = places.last()?.0 + 1;
    let mut pressed = None;
    for (chip, &(on_page, place)) in chips.iter().zip(&places) {
        if on_page == *page % count && chip.show(widgets, place) {
            pressed = Some(chip.digits);
        }
    }
    let place =
        egui::Rect::from_min_size(room.right_top() - vec2(HEIGHT, 0.0), vec2(HEIGHT, HEIGHT));
    let name = tr!("more-combinations", page = *page % count + 1, count = count);
    if count > 1 && widgets.icon_button(place, "page", (Icon::Right, &name), ButtonStyle::Plain) {
        *page += 1;
    }
    pressed
}

/// Each chip's page and place, filling the rows as words do.
fn lay_out(widgets: &Widgets, room: egui::Rect, chips: &[Chip]) -> Vec<(usize, egui::Rect)> {
    let rows = (((room.height() + GAP) / (HEIGHT + GAP)) as usize).max(1);
    let (mut row, mut left) = (0, 0.0);
    let place = |chip: &Chip| {
        let width = chip.width(widgets).min(room.width());
        if left > 0.0 && left + width > room.width() {
            (row, left) = (row + 1, 0.0);
        }
        let corner = room.min + vec2(left, (row % rows) as f32 * (HEIGHT + GAP));
        left += width + GAP;
        (row / rows, egui::Rect::from_min_size(corner, vec2(width, HEIGHT)))
    };
    chips.iter().map(place).collect()
}
