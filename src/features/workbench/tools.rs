//! The tools at hand, what the chosen one does, its keys, and the symmetry.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetInfo, WidgetType};
use sparkdoku_draw::Weight;
use sparkdoku_engine::{Numbers, Symmetry};
use sparkdoku_model::setting::{Edit, Tool};

use super::{page::Panel, text};
use crate::ui::{
    icons::Icon,
    layout::GAP,
    widgets::{ButtonStyle, Widgets, column},
};

const TOOLS_ACROSS: usize = 3;
/// A board with more digits has two rows of keys.
const MOST_KEYS_ACROSS: usize = 11;
/// Two lines of small print.
const PROMPT_HEIGHT: f32 = 36.0;

/// Returns whether More rules was pressed.
pub(super) fn show(widgets: &mut Widgets, panel: &mut Panel) -> bool {
    let mut wants_more = false;
    let buttons = Vec::from_iter(panel.bench.at_hand.iter().copied().map(Some).chain([None]));
    for tools in buttons.chunks(TOOLS_ACROSS) {
        let row = widgets.row(panel.row);
        for (at, &tool) in tools.iter().enumerate() {
            let place = column(row, at, TOOLS_ACROSS, GAP * 0.75);
            match tool {
                Some(tool) => {
                    let is_chosen = tool == panel.bench.tool;
                    let is_pressed = button(widgets, place, &text::tool(tool), is_chosen);
                    panel.edit(is_pressed.then_some(Edit::Use(tool)));
                }
                None => {
                    wants_more =
                        widgets.button(place, tr!("bench-more"), ButtonStyle::Plain).clicked()
                }
            }
        }
    }
    keys(widgets, panel);
    prompt(widgets, panel);
    let options = [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];
    let (row, options) = (widgets.row(panel.row), (&options[..], panel.bench.symmetry));
    let picked = widgets.choice(row, tr!("bench-symmetry"), options, text::symmetry);
    panel.edit(picked.map(Edit::SetSymmetry));
    wants_more
}

/// A tool, or a rule that is on or off. Returns whether it was pressed.
pub(super) fn button(widgets: &mut Widgets, place: Rect, name: &str, is_chosen: bool) -> bool {
    let look = if is_chosen { ButtonStyle::Primary } else { ButtonStyle::Plain };
    let response = widgets.surface(place, ("tool", name), Sense::click(), look);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_chosen, name));
    widgets.label_button(place, name, look);
    response.clicked()
}

fn prompt(widgets: &mut Widgets, panel: &Panel) {
    let (area, palette) = (widgets.row(PROMPT_HEIGHT), widgets.palette);
    let (said, ink) = match text::complaint(panel.bench) {
        Some(complaint) => (complaint, palette.wrong),
        None => (text::prompt(panel.bench).into(), palette.soft_ink),
    };
    widgets.label_in(area, Align2::LEFT_CENTER, &said, (13.0, Weight::Regular), ink);
    widgets.announce(&widgets.speak(area, "prompt", &said));
}

/// The digits or the numerals that the tool takes, and then Erase.
fn keys(widgets: &mut Widgets, panel: &mut Panel) {
    let digits = panel.bench.design().size().shape().digits().iter();
    let keys: Vec<(String, Edit)> = match panel.bench.tool.numbers() {
        Numbers::None if panel.bench.tool == Tool::Fog => {
            let row = widgets.row(panel.row);
            let button = widgets.button(row, tr!("bench-no-fog"), ButtonStyle::Plain);
            return panel.edit(button.clicked().then_some(Edit::Erase));
        }
        Numbers::None => return,
        Numbers::Several => {
            digits.map(|it| (panel.symbols.text(it).into(), Edit::Digit(it))).collect()
        }
        _ => (1..=9).chain([0]).map(|it| (it.to_string(), Edit::Numeral(it))).collect(),
    };
    let keys = Vec::from_iter(keys.into_iter().map(Some).chain([None]));
    let across = keys.len().div_ceil(keys.len().div_ceil(MOST_KEYS_ACROSS));
    for keys in keys.chunks(across) {
        let row = widgets.row(panel.row);
        for (at, key) in keys.iter().enumerate() {
            let (place, look) = (column(row, at, across, GAP / 4.0), ButtonStyle::Plain);
            let Some((label, edit)) = key else {
                let is_pressed =
                    widgets.icon_button(place, "erase", (Icon::Eraser, tr!("erase")), look);
                panel.edit(is_pressed.then_some(Edit::Erase));
                continue;
            };
            let is_pressed = widgets.blank_button(place, ("key", label), label, look).clicked();
            let (style, ink) = ((19.0, Weight::Regular), widgets.palette.accent);
            widgets.text(place.center(), Align2::CENTER_CENTER, label, style, ink);
            panel.edit(is_pressed.then(|| edit.clone()));
        }
    }
}
