//! The list of languages, each under its own name.

use bevy_egui::egui::{Sense, WidgetInfo, WidgetType};
use sparkdoku_locales::LANGUAGES;

use crate::ui::{
    layout::{GAP, ROW},
    widgets::{ButtonStyle, Widgets, columns},
};

/// Returns whether one was pressed, which may be the one that was chosen already.
pub(super) fn choose(widgets: &mut Widgets, chosen: &mut Option<String>) -> bool {
    let mut is_pressed = false;
    widgets.caption(tr!("language"));
    let languages = LANGUAGES.iter().map(|language| (Some(language.tag), language.name));
    let options = Vec::from_iter([(None, &**tr!("follow-system"))].into_iter().chain(languages));
    for row in options.chunks(3) {
        for (&(tag, name), place) in row.iter().zip(columns::<3>(widgets.row(ROW), GAP)) {
            let is_chosen = tag == chosen.as_deref();
            let look = if is_chosen { ButtonStyle::Primary } else { ButtonStyle::Plain };
            let response = widgets.surface(place, ("language", tag), Sense::click(), look);
            let spoken = tr!("choice-option", option = name, choice = tr!("language"));
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::RadioButton, true, is_chosen, &spoken)
            });
            widgets.label_button(place, name, look);
            if response.clicked() {
                (*chosen, is_pressed) = (tag.map(String::from), true);
            }
        }
    }
    is_pressed
}
