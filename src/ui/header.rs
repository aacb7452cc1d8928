//! The title, the destinations and the menu's button.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2},
};
use sparkdoku_draw::Weight;

use crate::{
    app::screens::Screen,
    ui::{
        canvas::{Canvas, Layer, to_egui},
        icons::Icon,
        layout::{Layout, ROW},
        menus::{Menu, MenuEntry, Menus},
        offers::Suggestions,
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Header));
}

pub const MENU: Screen = Screen::dialog("menu");

const DESTINATION_GAP: f32 = 4.0;
/// In points. A narrower header has icons only, and leaves the other destinations to the menu.
const ROOM_FOR_DESTINATIONS: f32 = 680.0;

fn show(mut canvas: Canvas, menus: Res<Menus>, mut suggestions: Suggestions) -> Result {
    let chosen = canvas
        .panel("header", |widgets, layout| draw(widgets, layout, &menus, &mut suggestions, None))?;
    canvas.open(chosen);
    Ok(())
}

/// `page` is the destination that is open under it. Returns the screen that was chosen.
pub(super) fn draw(
    widgets: &mut Widgets,
    layout: &Layout,
    menus: &Menus,
    suggestions: &mut Suggestions,
    page: Option<Screen>,
) -> Option<Screen> {
    let mut area = to_egui(layout.header?);
    let has_labels = shows_destinations(layout);
    let menu = take_from_right(&mut area, ROW);
    let entries =
        Vec::from_iter(menus.entries(Menu::Header).take(if has_labels { usize::MAX } else { 1 }));
    let mut places = Vec::from_iter(entries.iter().rev().map(|entry| {
        let width = if has_labels { widgets.width_of_row_button(entry.label) } else { ROW };
        area.max.x -= DESTINATION_GAP;
        take_from_right(&mut area, width)
    }));
    places.reverse();
    if page.is_none() {
        suggestions.show_icon(widgets, layout, &mut area);
    }
    let style = (19.0, Weight::SemiBold);
    // Long translations of the destinations come before the title.
    if widgets.width_of(tr!("name"), style) <= area.width() {
        widgets.label_in(area, Align2::LEFT_CENTER, tr!("name"), style, widgets.palette.ink);
    }
    let mut chosen = None;
    for (at, (MenuEntry { icon, label, screen }, place)) in
        entries.into_iter().zip(places).enumerate()
    {
        let look = match page {
            Some(page) if page == screen => ButtonStyle::Current,
            // A page has an accent button of its own.
            None if at == 0 => ButtonStyle::Primary,
            _ => ButtonStyle::Quiet,
        };
        let is_pressed = match has_labels {
            true => widgets.row_button(place, label, (icon, label), look),
            false => widgets.icon_button(place, label, (icon, label), ButtonStyle::Quiet),
        };
        if suggestions.is_new_in(screen) {
            widgets.new_mark(place);
        }
        chosen = chosen.or(is_pressed.then_some(screen));
    }
    menu_button(widgets, menu).or(chosen)
}

/// Whether the header has all the destinations, so that the menu needs none.
pub(super) fn shows_destinations(layout: &Layout) -> bool {
    layout.header.is_some_and(|header| header.width() >= ROOM_FOR_DESTINATIONS)
}

/// Returns the menu's screen when pressed.
pub fn menu_button(widgets: &mut Widgets, area: egui::Rect) -> Option<Screen> {
    widgets.ui.data_mut(|data| data.insert_temp(egui::Id::new(MENU), area));
    widgets.icon_button(area, "menu", (Icon::Menu, tr!("menu")), ButtonStyle::Quiet).then_some(MENU)
}

/// Where the menu's button was last drawn.
pub(super) fn place_of_menu_button(widgets: &Widgets) -> Option<egui::Rect> {
    widgets.ui.data(|data| data.get_temp(egui::Id::new(MENU)))
}
