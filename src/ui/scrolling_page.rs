//! A page with no board: the header stays in place, and under it a title and a body scroll.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, ScrollArea, UiBuilder, vec2};
use sparkdoku_draw::Weight;

use crate::{
    app::screens::Screen,
    ui::{
        canvas::{Canvas, to_egui},
        header::{self, MENU},
        icons::Icon,
        layout::{GAP, ROW},
        menus::Menus,
        offers::Suggestions,
        widgets::{ButtonStyle, Widgets, take_from_right},
    },
};

/// In points.
const WIDEST: f32 = 1040.0;
/// A narrower page has no room for tabs beside its title.
const ROOM_FOR_TABS: f32 = 560.0;

/// Draws a [`Screen::scrolling_page`].
#[derive(SystemParam)]
pub struct ScrollingPage<'w, 's> {
    pub canvas: Canvas<'w, 's>,
    screen: Res<'w, State<Screen>>,
    menus: Res<'w, Menus>,
    suggestions: Suggestions<'w>,
}

impl ScrollingPage<'_, '_> {
    /// Whether it is wider than a phone.
    pub fn is_roomy(&self) -> bool {
        column(to_egui(self.canvas.layout.window)).width() >= ROOM_FOR_TABS
    }

    /// `tabs` draws the page's tabs, or a badge, in the place that it is given: `tabs_width` beside the
    /// title, or a row under it. What it returns is passed on to `body`, which takes rows as a dialog's does.
    pub fn show<T>(
        &mut self,
        title: &str,
        tabs_width: f32,
        tabs: impl FnOnce(&mut Widgets, egui::Rect) -> T,
        body: impl FnOnce(&mut Widgets, T),
    ) -> Result {
        let is_roomy = self.is_roomy();
        let Self { canvas, screen, menus, suggestions } = self;
        let (layout, screen) = (canvas.layout.clone(), *screen.get());
        let window = to_egui(layout.window);
        let column = column(window);
        let top = layout.header.map_or(0.0, |header| header.max.y) + GAP;
        let mut title_row = column.with_min_y(top).with_max_y(top + ROW);
        let menu = layout.header.is_none().then(|| take_from_right(&mut title_row, ROW));
        let (chosen, goes_back) = canvas.page(title, |widgets| {
            let mut below = window.with_min_y(title_row.bottom() + GAP);
            let place = if is_roomy || tabs_width < column.width() / 4.0 {
                title_row.max.x -= menu.map_or(0.0, |_| GAP);
                take_from_right(&mut title_row, tabs_width)
            } else {
                below.min.y += ROW + GAP;
                column
                    .with_min_y(title_row.bottom() + GAP / 2.0)
                    .with_max_y(below.top() - 1.5 * GAP)
            };
            let tab = tabs(widgets, place);
            scroll(widgets, below, column.x_range(), |widgets| body(widgets, tab));
            let goes_back = title_and_back(widgets, title_row, title, is_roomy && menu.is_none());
            let chosen = match menu {
                Some(place) => header::menu_button(widgets, place),
                None => header::draw(widgets, &layout, menus, suggestions, Some(screen)),
            };
            (chosen, goes_back)
        })?;
        match chosen {
            Some(MENU) => canvas.menu_over_page.0 = true,
            _ if goes_back => canvas.screens.close(),
            _ => canvas.open(chosen),
        }
        Ok(())
    }
}

/// The part of the window's width that the page fills.
fn column(window: egui::Rect) -> egui::Rect {
    let margin: f32 = if window.width() < ROOM_FOR_TABS { 12.0 } else { 24.0 };
    window.shrink2(vec2(margin.max((window.width() - WIDEST) / 2.0), 0.0))
}

/// The whole width of the window scrolls, so that the wheel works beside the content too.
fn scroll(
    widgets: &mut Widgets,
    area: egui::Rect,
    column: egui::Rangef,
    content: impl FnOnce(&mut Widgets),
) {
    let palette = widgets.palette;
    let mut ui = widgets.ui.new_child(UiBuilder::new().max_rect(area));
    ScrollArea::vertical().auto_shrink(false).show(&mut ui, |ui| {
        let inside = egui::Rect::from_x_y_ranges(column, ui.max_rect().y_range());
        ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| {
            ui.add_space(GAP / 2.0);
            content(&mut Widgets::new(ui, palette));
            ui.add_space(2.0 * GAP);
        });
    });
}

/// Returns whether Back was pressed.
fn title_and_back(widgets: &mut Widgets, row: egui::Rect, title: &str, is_roomy: bool) -> bool {
    let (back, rest) = row.split_left_right_at_x(row.left() + ROW);
    let style = (if is_roomy { 30.0 } else { 24.0 }, Weight::SemiBold);
    let rest = rest.with_min_x(rest.left() + 1.5 * GAP).with_max_x(rest.right() - GAP);
    widgets.label_in(rest, Align2::LEFT_CENTER, title, style, widgets.palette.ink);
    widgets.icon_button(back, "back", (Icon::Left, tr!("back")), ButtonStyle::Plain)
}
