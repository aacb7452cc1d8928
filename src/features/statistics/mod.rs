//! The player's totals and streaks, and the times of each kind, size and level.

mod level;
mod plot;
mod table;

use std::collections::BTreeSet;

use bevy::prelude::*;
use sparkdoku_engine::{Level, Size, Variant};

use crate::{
    app::{screens::Screen, settings::Settings, storage::Storage},
    features::daily::{Calendar, Today},
    game::{
        descriptions,
        play::{Assistance, Game, GameKind},
        saved::{Outcome, Statistics},
    },
    ui::{
        canvas::{Canvas, CanvasApp, Card},
        icons::Icon,
        labels,
        layout::ROW,
        menus::{Menu, MenusApp},
        widgets::Widgets,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SCREEN, show)
        .add_menu_entry(Menu::Main, Icon::Chart, tr!("statistics"), SCREEN)
        .add_systems(OnEnter(SCREEN), open);
}

pub const SCREEN: Screen = Screen::dialog("statistics");

#[derive(Resource)]
struct Page {
    outcomes: Vec<Outcome>,
    /// The current one and the longest.
    streaks: [usize; 2],
    /// Classic, and each other kind that has been played.
    kinds: Vec<GameKind>,
    kind: GameKind,
    size: Size,
    /// Whose best and median are shown.
    assistance: Assistance,
    /// The level that has been opened from the overview.
    level: Option<Option<Level>>,
}

fn open(
    (game, today, settings): (Option<Res<Game>>, Res<Today>, Res<Settings>),
    mut storage: Storage,
    mut commands: Commands,
) {
    let outcomes = Outcome::all(&mut storage);
    let calendar = Calendar::of(&outcomes);
    let latest = outcomes.iter().map(Outcome::standing).rfind(|game| game.is_ranked());
    let kinds = BTreeSet::from_iter(
        outcomes.iter().map(|game| game.kind).filter(GameKind::is_rated).chain([GameKind::Classic]),
    );
    commands.insert_resource(Page {
        kind: game
            .as_ref()
            .map(|game| game.kind)
            .filter(|it| kinds.contains(it))
            .unwrap_or_default(),
        kinds: kinds.into_iter().collect(),
        streaks: [calendar.streak(today.0), calendar.longest_streak()],
        size: game.map_or(settings.size, |game| game.size()),
        assistance: latest.map(|game| game.assistance).unwrap_or_default(),
        level: None,
        outcomes,
    });
}

fn show(mut canvas: Canvas, page: ResMut<Page>) -> Result {
    let page = page.into_inner();
    let Some(level) = page.level else {
        canvas.dialog(Card::Large, tr!("statistics"), [tr!("close")], |widgets| {
            page.overview(widgets)
        })?;
        return Ok(());
    };
    let title = descriptions::kind_of_game(page.kind, page.size, level, None);
    let [back, _] = canvas.dialog(Card::Large, &title, [tr!("back"), tr!("close")], |widgets| {
        page.choose_assistance(widgets);
        level::show(
            widgets,
            &Statistics::of(&page.outcomes, page.kind, page.size, level),
            page.assistance,
        );
    })?;
    page.level.take_if(|_| back);
    canvas.open(back.then_some(SCREEN));
    Ok(())
}

impl Page {
    fn overview(&mut self, widgets: &mut Widgets) {
        let counted = || self.outcomes.iter().filter(|game| !game.is_repeat());
        let (played, solved) =
            (counted().count(), counted().filter(|game| game.standing().is_solved()).count());
        let rate = (100 * solved + played / 2).checked_div(played);
        let row = widgets.row(ROW);
        widgets.figures(
            row,
            &[
                (tr!("played"), &played.to_string()),
                (tr!("solved"), &solved.to_string()),
                (
                    tr!("win-rate"),
                    &rate.map_or(tr!("no-figure").into(), |rate| tr!("per-cent", share = rate)),
                ),
            ],
        );
        let (row, [current, longest]) =
            (widgets.row(ROW), self.streaks.map(|days| tr!("day-count", days = days)));
        widgets
            .figures(row, &[(tr!("current-streak"), &current), (tr!("longest-streak"), &longest)]);
        if self.kinds.len() > 1 {
            widgets.kind_stepper(&self.kinds, &mut self.kind, labels::kind);
        }
        let sizes = Vec::from_iter(Size::ALL.iter().copied().filter(|&size| self.has_size(size)));
        if !sizes.contains(&self.size) {
            self.size = Size::Nine;
        }
        widgets.sizes(&sizes, &mut self.size);
        self.choose_assistance(widgets);
        // Those that the size is made in, and any other that a puzzle from elsewhere had.
        let levels = Level::ALL.iter().copied().map(Some).chain([None]);
        let mut rows = Vec::from_iter(
            levels
                .map(|level| (level, Statistics::of(&self.outcomes, self.kind, self.size, level))),
        );
        rows.retain(|(level, statistics)| {
            statistics.played > 0
                || level.is_some_and(|level| self.offered(self.size).contains(&level))
        });
        self.level = table::show(widgets, &rows, self.assistance);
    }

    fn offered(&self, size: Size) -> &'static [Level] {
        match self.kind {
            GameKind::Classic => Level::offered(size),
            GameKind::Variant(variant) => variant.levels(size),
            // No mix has more levels than a killer.
            _ => Variant::Killer.levels(size),
        }
    }

    fn has_size(&self, size: Size) -> bool {
        !self.offered(size).is_empty()
            || self.outcomes.iter().any(|game| (game.kind, game.size) == (self.kind, size))
    }

    /// A player who has never had the notes written for them is not asked.
    fn choose_assistance(&mut self, widgets: &mut Widgets) {
        if self.outcomes.iter().any(|game| game.standing().is_ranked_with(Assistance::Notes)) {
            let kinds = [Assistance::None, Assistance::Notes];
            widgets.tabs(tr!("times-with"), &kinds, &mut self.assistance, |kind| match kind {
                Assistance::None => tr!("own-notes"),
                _ => tr!("automatic-notes"),
            });
        }
    }
}
