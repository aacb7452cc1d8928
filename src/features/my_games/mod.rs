//! The My games page, with a tab each for the unfinished games, the finished ones and the statistics.

mod entry;
mod list;
pub mod text;

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::{
    app::{
        screens::{Screen, Screens},
        settings::Settings,
        storage::Storage,
    },
    features::statistics,
    game::{autosave::CurrentSave, load::LoadGame, saved::Outcome, screen::ChosenGame},
    ui::{
        canvas::CanvasApp,
        icons::Icon,
        layout::GAP,
        menus::{Menu, Menus, MenusApp},
        scrolling_page::ScrollingPage,
        widgets::Widgets,
    },
};
use list::{List, Request};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>()
        .add_screen(SCREEN, show)
        .add_menu_entry(Menu::Header, Icon::Library, tr!("games"), SCREEN)
        .add_systems(OnEnter(SCREEN), open)
        .add_systems(OnEnter(statistics::SCREEN), turn_to_statistics);
}

pub const SCREEN: Screen = Screen::scrolling_page("games");

/// In points.
const TABS_WIDTH: f32 = 336.0;

/// The page opens on the one where it was left.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Unfinished,
    Finished,
    Statistics,
}

#[derive(Resource)]
struct Page {
    list: List,
    statistics: statistics::Page,
}

impl Page {
    fn load(storage: &mut Storage) -> Self {
        Self {
            list: List::new(storage.games()),
            statistics: statistics::Page::new(Outcome::all(storage)),
        }
    }
}

fn open(mut storage: Storage, mut commands: Commands) {
    commands.insert_resource(Page::load(&mut storage));
}

fn turn_to_statistics(mut tab: ResMut<Tab>, mut screens: Screens) {
    *tab = Tab::Statistics;
    screens.open(SCREEN);
}

fn show(
    mut frame: ScrollingPage,
    (current, settings, menus): (Res<CurrentSave>, Res<Settings>, Res<Menus>),
    (mut page, mut tab): (ResMut<Page>, ResMut<Tab>),
    mut chosen: ResMut<ChosenGame>,
    mut storage: Storage,
    mut loads: MessageWriter<LoadGame>,
) -> Result {
    let tabs = |widgets: &mut Widgets, place| {
        let tabs = (&[Tab::Unfinished, Tab::Finished, Tab::Statistics][..], *tab);
        let picked = widgets.choice(place, tr!("games"), tabs, |tab| match tab {
            Tab::Unfinished => tr!("unfinished"),
            Tab::Finished => tr!("finished"),
            Tab::Statistics => tr!("statistics"),
        });
        *tab = picked.unwrap_or(*tab);
        (*tab, picked.is_some())
    };
    let (is_roomy, mut request) = (frame.is_roomy(), None);
    frame.show(tr!("games"), TABS_WIDTH, tabs, |widgets, (tab, is_new)| {
        if is_new {
            widgets.ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
        let is_large = is_roomy && widgets.height_in_sight() >= statistics::ROOM_FOR_LARGE_TILES;
        widgets.ui.spacing_mut().item_spacing.y = if is_large { 1.5 * GAP } else { GAP };
        request = match tab {
            Tab::Statistics => page.statistics.show(widgets, is_roomy).then_some(Request::NewGame),
            _ => page.list.show(widgets, tab == Tab::Finished, &current.id, &settings),
        };
    })?;
    match request {
        Some(Request::NewGame) => {
            frame.canvas.open(menus.entries(Menu::Header).next().map(|it| it.screen))
        }
        Some(Request::Open(game)) if game.solved => {
            chosen.0 = Some(game.id);
            if let Some(review) = menus.entries(Menu::SolvedGame).next() {
                frame.canvas.screens.open_over(review.screen, SCREEN);
            }
        }
        Some(Request::Open(game)) => {
            loads.write(LoadGame::Resume(game));
            frame.canvas.open(Screen::BOARD);
        }
        Some(Request::Remove(game)) => {
            Outcome::remove_game(&game, &mut storage);
            *page = Page::load(&mut storage);
        }
        None => {}
    }
    Ok(())
}
