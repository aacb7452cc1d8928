//! The Statistics tab of My games: the totals, and the times of each kind, size and level that has been played.

mod group;
mod plot;
mod times;
mod totals;

use bevy::prelude::*;

use crate::{
    app::screens::Screen,
    game::{play::Assistance, saved::Outcome},
    ui::{
        icons::Icon,
        menus::{Menu, MenusApp},
        widgets::{Widgets, column},
    },
};
use group::Group;

pub(super) fn plugin(app: &mut App) {
    app.add_menu_entry(Menu::Main, Icon::Chart, tr!("statistics"), SCREEN);
}

/// Leads on to My games, with this tab in front.
pub const SCREEN: Screen = Screen::scrolling_page("statistics");

/// In points. In a lower body the tiles are small, so that the chart stays in sight.
pub const ROOM_FOR_LARGE_TILES: f32 = 440.0;

pub struct Page {
    outcomes: Vec<Outcome>,
    groups: Vec<Group>,
    chosen: Option<Group>,
    /// Whose best and usual times are shown.
    assistance: Assistance,
    /// A group has just been chosen, so its chart comes into sight.
    is_new: bool,
}

impl Page {
    /// Opens on the group of the latest win, or with none, of the latest game.
    pub fn new(mut outcomes: Vec<Outcome>) -> Self {
        outcomes.retain(|game| !game.is_repeat());
        let rated = || outcomes.iter().filter(|game| game.kind.is_rated());
        let latest = rated().rfind(|game| game.standing().is_solved()).or(rated().next_back());
        let ranked = rated().map(Outcome::standing).rfind(|game| game.is_ranked());
        Self {
            groups: Group::all_of(rated()),
            chosen: latest.map(Group::of),
            assistance: ranked.map(|game| game.assistance).unwrap_or_default(),
            is_new: false,
            outcomes,
        }
    }

    /// Returns whether a new game was asked for.
    pub fn show(&mut self, widgets: &mut Widgets, is_roomy: bool) -> bool {
        let (top, in_sight) = (widgets.ui.cursor().top(), widgets.height_in_sight());
        let is_large = is_roomy && in_sight >= ROOM_FOR_LARGE_TILES;
        if !self.outcomes.is_empty() {
            let across = if is_roomy || in_sight < widgets.ui.available_width() { 4 } else { 2 };
            totals::show(widgets, &self.outcomes, across, if is_large { 92.0 } else { 54.0 });
        }
        let Some(group) = self.chosen else {
            return widgets.empty_tile(Icon::Chart, tr!("no-statistics"), tr!("new-game"));
        };
        let rest = widgets.ui.available_rect_before_wrap();
        let height =
            (in_sight - (rest.top() - top)).clamp(200.0, if is_roomy { 380.0 } else { 270.0 });
        let mut wants_game = false;
        if is_roomy {
            let gap = widgets.ui.spacing().item_spacing.y;
            let left = column(rest, 0, if is_large { 4 } else { 3 }, gap);
            let left_end = widgets.rows_in(left, |widgets| self.choose_group(widgets, 1));
            let right_end = widgets.rows_in(rest.with_min_x(left.right() + gap), |widgets| {
                wants_game = self.chart(widgets, group, height);
                times::latest(widgets, &group.statistics(&self.outcomes));
            });
            widgets.row(left_end.max(right_end) - rest.top());
        } else {
            wants_game = self.chart(widgets, group, height);
            self.choose_group(widgets, 2);
            times::latest(widgets, &group.statistics(&self.outcomes));
        }
        wants_game
    }

    fn choose_group(&mut self, widgets: &mut Widgets, across: usize) {
        let places = widgets.grid(self.groups.len(), across, group::TILE_HEIGHT);
        for (&group, place) in self.groups.iter().zip(places) {
            if group.tile(
                widgets,
                place,
                &self.outcomes,
                self.assistance,
                self.chosen == Some(group),
            ) {
                (self.chosen, self.is_new) = (Some(group), true);
                widgets.ui.ctx().request_repaint();
            }
        }
    }

    /// Returns whether a new game was asked for.
    fn chart(&mut self, widgets: &mut Widgets, group: Group, height: f32) -> bool {
        let (statistics, top) = (group.statistics(&self.outcomes), widgets.ui.cursor().top());
        let wants_game = if statistics.solved.is_empty() {
            widgets.empty_tile(
                Icon::Chart,
                &tr!("nothing-solved", group = group.name()),
                tr!("new-game"),
            )
        } else {
            times::chart(widgets, height, &group.name(), &statistics, self.assistance);
            false
        };
        if std::mem::take(&mut self.is_new) {
            widgets.ui.scroll_to_rect(widgets.ui.min_rect().with_min_y(top), None);
        }
        // A player who has never had the notes written for them is not asked.
        if self.outcomes.iter().any(|game| game.standing().is_ranked_with(Assistance::Notes)) {
            let kinds = [Assistance::None, Assistance::Notes];
            widgets.tabs(tr!("times-with"), &kinds, &mut self.assistance, |kind| match kind {
                Assistance::None => tr!("own-notes"),
                _ => tr!("automatic-notes"),
            });
        }
        wants_game
    }
}
