//! The kinds of puzzle, as pictures to choose from.

use bevy_egui::egui::{self, Align2, Sense, StrokeKind, WidgetInfo, WidgetType, pos2, vec2};
use sparkdoku_draw::Weight;
use sparkdoku_engine::Variant;

use super::ROOMY_HEIGHT;
use crate::{
    game::play::{GameKind, PuzzleChoice},
    platform::Text,
    ui::{
        kind_picture::{self, ORDER},
        labels,
        layout::GAP,
        widgets::{ButtonStyle, Widgets, column, take_from_right},
    },
};

/// How many tiles show in any window until More kinds is pressed.
const ALWAYS_SHOWN: usize = 6;
/// The height that the rest of the dialog takes, in points.
const OTHER_ROWS: f32 = 415.0;
/// A lower window starts with one row of tiles, so that the size and the level show too.
pub(super) const ROOM_FOR_TWO_ROWS: f32 = 500.0;
const LINK: (f32, Weight) = (15.0, Weight::Medium);
const LINK_HEIGHT: f32 = 36.0;

pub(super) struct Gallery {
    shows_all: bool,
    /// A press adds a kind to the chosen ones, instead of replacing them.
    is_mixing: bool,
    /// The last press was of a kind that the mix has no room for.
    is_full: bool,
    /// The list has yet to scroll to the kind that it opened with.
    seeks_chosen: bool,
}

/// How many tiles there are, and their measures in points.
#[derive(Clone, Copy)]
struct Tiles {
    across: usize,
    rows: usize,
    /// Of a picture.
    side: f32,
    height: f32,
    gap: f32,
}

impl Gallery {
    pub fn new(chosen: &[Variant]) -> Self {
        let shows_all = chosen.iter().any(|it| !ORDER[..ALWAYS_SHOWN - 1].contains(it));
        Self { shows_all, is_mixing: chosen.len() > 1, is_full: false, seeks_chosen: shows_all }
    }

    pub fn show(&mut self, widgets: &mut Widgets, chosen: &mut Vec<Variant>, window_height: f32) {
        let is_wide = widgets.ui.available_width() >= 520.0;
        let (across, rows) = match (is_wide, self.shows_all) {
            (true, true) => (6, (ORDER.len() + 1).div_ceil(6)),
            (true, false) if window_height < ROOM_FOR_TWO_ROWS => (6, 1),
            (true, false) => (5, 2),
            (false, true) => (3, (ORDER.len() + 1).div_ceil(3)),
            (false, false) => (3, 2),
        };
        let (gap, label) = if is_wide { (1.25 * GAP, 36.0) } else { (GAP, 30.0) };
        let room = window_height - OTHER_ROWS;
        let widest = widgets.ui.available_width() / across as f32 - 32.0;
        let smallest =
            if is_wide && self.shows_all && window_height >= ROOMY_HEIGHT { 68.0 } else { 52.0 };
        let side = widest.min(room / rows as f32 - label - gap).clamp(smallest, 100.0).floor();
        let tiles = Tiles { across, rows, side, height: side + label, gap };
        if self.shows_all {
            // The list scrolls by itself, so that the size and the level stay in sight. Half a row
            // shows that there is more.
            let pitch = tiles.height + gap;
            let height = ((room / pitch - 0.5).floor().max(1.0) + 0.5) * pitch;
            let (list, palette) = (egui::ScrollArea::vertical().id_salt("kinds"), widgets.palette);
            list.max_height(height).min_scrolled_height(height).show(widgets.ui, |ui| {
                self.show_tiles(&mut Widgets::new(ui, palette), tiles, chosen);
            });
        } else {
            self.show_tiles(widgets, tiles, chosen);
        }
        let mut links = widgets.row(LINK_HEIGHT);
        self.links(widgets, &mut links, chosen);
        let rules = self.rules(chosen);
        let said = if widgets.width_of(&rules, (15.0, Weight::Regular)) < links.width() {
            let ink = widgets.palette.soft_ink;
            widgets.label_in(links, Align2::LEFT_CENTER, &rules, (15.0, Weight::Regular), ink);
            widgets.speak(links, "rules", &rules)
        } else {
            widgets.ui.add_space(-GAP);
            widgets.paragraph(&rules)
        };
        widgets.announce(&said);
    }

    fn show_tiles(&mut self, widgets: &mut Widgets, tiles: Tiles, chosen: &mut Vec<Variant>) {
        let Tiles { across, rows, side, height, gap } = tiles;
        let area = widgets.row(rows as f32 * (height + gap) - gap);
        let kinds = [None].into_iter().chain(ORDER.map(Some));
        for (at, variant) in kinds.take(across * rows).enumerate() {
            let top = area.top() + (at / across) as f32 * (height + gap);
            let row = egui::Rect::from_x_y_ranges(area.x_range(), top..=top + height);
            let is_chosen = variant.map_or(chosen.is_empty(), |it| chosen.contains(&it));
            if is_chosen && !widgets.ui.is_sizing_pass() && std::mem::take(&mut self.seeks_chosen) {
                widgets.ui.scroll_to_rect(row, None);
            }
            if self.tile(widgets, column(row, at % across, across, gap), side, variant, is_chosen) {
                self.choose(variant, chosen);
            }
        }
    }

    fn choose(&mut self, variant: Option<Variant>, chosen: &mut Vec<Variant>) {
        self.is_full = false;
        match variant.filter(|_| self.is_mixing) {
            None => *chosen = variant.into_iter().collect(),
            Some(variant) if chosen.contains(&variant) => chosen.retain(|&it| it != variant),
            Some(_) if chosen.len() >= PuzzleChoice::MOST_MIXED => self.is_full = true,
            Some(variant) => chosen.push(variant),
        }
    }

    fn rules(&self, chosen: &[Variant]) -> String {
        let most = PuzzleChoice::MOST_MIXED;
        let sentences = Vec::from_iter(chosen.iter().map(|&it| rule(Some(it)))).join(" ");
        match chosen {
            _ if self.is_full => tr!("mix-is-full", most = most),
            [] | [_] if self.is_mixing => tr!("about-mixing", most = most),
            [] => rule(None),
            [_] => sentences,
            _ => tr!("about-mix", mix = labels::mix(chosen), rules = sentences),
        }
    }

    /// Takes their room from the right of the row.
    fn links(&mut self, widgets: &mut Widgets, row: &mut egui::Rect, chosen: &mut Vec<Variant>) {
        let widest = row.width() / 2.0;
        let [more, mix] = [tr!("more-kinds"), tr!("mix-kinds")].map(|label| {
            let width = widgets.width_of(label, LINK) + 2.5 * GAP;
            take_from_right(row, width.min(widest)).shrink2(vec2(2.0, 0.0))
        });
        if link(widgets, mix, tr!("mix-kinds"), self.is_mixing) {
            (self.is_mixing, self.is_full) = (!self.is_mixing, false);
            chosen.truncate(1);
        }
        self.shows_all ^= link(widgets, more, tr!("more-kinds"), self.shows_all);
    }

    /// Returns whether it was pressed.
    fn tile(
        &self,
        widgets: &mut Widgets,
        area: egui::Rect,
        side: f32,
        variant: Option<Variant>,
        is_chosen: bool,
    ) -> bool {
        let name = labels::kind(variant.map_or(GameKind::Classic, GameKind::Variant));
        let response = widgets.surface(area, ("kind", variant), Sense::click(), ButtonStyle::Plain);
        let role = if self.is_mixing { WidgetType::Checkbox } else { WidgetType::RadioButton };
        let spoken = tr!("choice-option", option = &*name, choice = tr!("kind"));
        response.widget_info(|| WidgetInfo::selected(role, true, is_chosen, &spoken));
        if self.shows_all {
            // A tile that has scrolled out of the list must not seem to lie on the rows under it.
            let rows = widgets.ui.clip_rect().y_range();
            let [y0, y1] =
                [area.top(), area.bottom()].map(|y| y.min(rows.max).max(rows.min).into());
            let bounds =
                egui::accesskit::Rect::new(area.left().into(), y0, area.right().into(), y1);
            widgets.ui.ctx().accesskit_node_builder(response.id, |node| node.set_bounds(bounds));
        }
        let (painter, palette) = (widgets.ui.painter(), widgets.palette);
        if is_chosen {
            painter.rect(area, 10, palette.same_house, (2.0, palette.accent), StrokeKind::Inside);
        }
        let corner =
            pos2(area.center().x - side / 2.0, area.top() + (area.height() - side) / 2.0 - 7.0);
        kind_picture::paint(
            painter,
            palette,
            egui::Rect::from_min_size(corner, vec2(side, side)),
            variant,
        );
        let below = area.with_min_y(corner.y + side).translate(vec2(0.0, -1.0));
        let room = below.shrink2(vec2(3.0, 0.0));
        widgets.label_in(room, Align2::CENTER_CENTER, &name, (14.0, Weight::Medium), palette.ink);
        response.clicked()
    }
}

/// A quiet button that stays pressed. Returns whether it was pressed just now.
fn link(widgets: &mut Widgets, area: egui::Rect, label: &Text, is_on: bool) -> bool {
    let look = if is_on { ButtonStyle::Current } else { ButtonStyle::Quiet };
    let response = widgets.surface(area, label, Sense::click(), look);
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, is_on, &**label));
    widgets.label_in(area, Align2::CENTER_CENTER, label, LINK, widgets.palette.accent);
    response.clicked()
}

fn rule(variant: Option<Variant>) -> String {
    variant.map_or(tr!("classic-rule").into(), |it| tr!("variant-rule", variant = it.to_string()))
}
