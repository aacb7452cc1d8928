//! The menu that drops from its button.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    app::{redraw::RedrawApp, schedule::Phase, screens::Screen},
    ui::{
        canvas::{Canvas, Layer, MenuOverPage},
        header::{self, MENU},
        layout::{GAP, ROW},
        menus::{Menu, MenuEntry, Menus},
        offers::Suggestions,
        widgets::{ButtonStyle, Widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_open = in_state(MENU).or_else(resource_equals(MenuOverPage(true)));
    app.redraw_while(resource_changed::<MenuOverPage>)
        .add_systems(Update, leave_page.in_set(Phase::Present).run_if(state_changed::<Screen>))
        .add_systems(EguiPrimaryContextPass, show.run_if(is_open).in_set(Layer::Menu));
}

/// In points.
const NARROWEST: f32 = 190.0;
/// The room between two groups, which has a line down its middle.
const DIVIDER: f32 = 13.0;

fn leave_page(mut menu: ResMut<MenuOverPage>) {
    menu.set_if_neq(MenuOverPage(false));
}

fn show(mut canvas: Canvas, menus: Res<Menus>, suggestions: Suggestions) -> Result {
    let button = canvas.panel("menu", |widgets, _| header::place_of_menu_button(widgets))?;
    let Some(button) = button else { return Ok(()) };
    let destinations = (!header::shows_destinations(&canvas.layout)).then_some(Menu::Header);
    let groups = destinations.into_iter().chain([Menu::Main]);
    let groups = Vec::from_iter(groups.map(|menu| Vec::from_iter(menus.entries(menu))));
    let room = canvas.layout.window.max.y - button.bottom() - 3.0 * GAP;
    let mut chosen = None;
    let is_closed = canvas.drop_down(tr!("menu"), button, |widgets| {
        let places = arrange(widgets, &groups, room);
        for (&MenuEntry { icon, label, screen }, place) in groups.iter().flatten().zip(places) {
            if widgets.row_button(place, label, (icon, label), ButtonStyle::Quiet) {
                chosen = Some(screen);
            }
            if suggestions.is_new_in(screen) {
                widgets.new_mark(place);
            }
        }
    })?;
    let behind = if canvas.menu_over_page.0 { canvas.screens.current() } else { Screen::BOARD };
    if is_closed && !canvas.menu_over_page.0 {
        canvas.screens.close();
    } else if is_closed || chosen.is_some() {
        canvas.menu_over_page.0 = false;
    }
    match chosen {
        Some(dialog) if !dialog.hides_game() => canvas.screens.open_over(dialog, behind),
        page => canvas.open(page),
    }
    Ok(())
}

/// Draws the lines between the groups, and returns the place of each entry. The groups stand side
/// by side if one column would be taller than `room`.
fn arrange(widgets: &mut Widgets, groups: &[Vec<MenuEntry>], room: f32) -> Vec<egui::Rect> {
    let widths = groups.iter().flatten().map(|entry| widgets.width_of_row_button(entry.label));
    let width = widths.fold(NARROWEST, f32::max);
    let heights = groups.iter().map(|group| group.len() as f32 * ROW);
    let stacked = heights.clone().map(|height| height + DIVIDER).sum::<f32>() - DIVIDER;
    let is_stacked = stacked <= room;
    let size = match is_stacked {
        true => egui::vec2(width, stacked),
        false => egui::vec2(
            groups.len() as f32 * (width + DIVIDER) - DIVIDER,
            heights.fold(0.0, f32::max),
        ),
    };
    let (area, painter) = (widgets.ui.allocate_space(size).1, widgets.ui.painter());
    let (mut corner, mut places) = (area.min, Vec::new());
    let line = (1.0, widgets.palette.thin_line);
    for (nth, group) in groups.iter().enumerate() {
        if nth > 0 && is_stacked {
            painter.hline(area.x_range().shrink(GAP), corner.y + DIVIDER / 2.0, line);
            corner.y += DIVIDER;
        } else if nth > 0 {
            corner = egui::pos2(corner.x + width + DIVIDER, area.top());
            painter.vline(corner.x - DIVIDER / 2.0, area.y_range().shrink(GAP), line);
        }
        for _ in group {
            places.push(egui::Rect::from_min_size(corner, egui::vec2(width, ROW)));
            corner.y += ROW;
        }
    }
    places
}
