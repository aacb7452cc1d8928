//! Three classic puzzles and a variant each day, the same for everyone, with a calendar and a streak.

mod calendar;
mod month;
mod page;
mod puzzle_tile;
mod puzzles;
mod shown_day;
mod suggestion;

use bevy::prelude::*;
use jiff::civil::Date;

use crate::{
    app::{screens::Screen, storage::Storage},
    game::{
        autosave::CurrentSave,
        hand_off::HandOff,
        load::LoadGame,
        saved::Outcome,
        screen::{RESULT, ResultExtras, Streak},
    },
    platform,
    ui::{
        canvas::CanvasApp,
        icons::Icon,
        menus::{Menu, MenuEntry, MenusApp},
    },
};
pub use calendar::{Calendar, Today};
pub use puzzles::{DailyPuzzle, FIRST_DAY, LEVELS, daily_clues};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today(platform::today()))
        .add_plugins((shown_day::plugin, suggestion::plugin))
        .add_screen(SCREEN, page::show)
        .add_menu_entry(Menu::Header, Icon::Calendar, tr!("daily"), SCREEN)
        .add_systems(First, calendar::follow_midnight)
        .add_systems(OnEnter(SCREEN), page::open)
        .add_systems(OnEnter(RESULT), add_streak_to_result);
}

pub const SCREEN: Screen = Screen::scrolling_page("daily");

pub fn load_daily(day: Date, puzzle: DailyPuzzle) -> LoadGame {
    LoadGame::Daily(day, puzzle.level(), puzzle.on(day).into())
}

/// Whether a link is right to say that its puzzle is that day's.
pub fn is_daily(day: Date, game: &HandOff) -> bool {
    DailyPuzzle::ALL.iter().any(|puzzle| puzzle.on(day) == game.setup)
}

fn add_streak_to_result(
    current: Res<CurrentSave>,
    today: Res<Today>,
    mut storage: Storage,
    mut extras: ResMut<ResultExtras>,
) {
    if let Some(day) = current.daily {
        let mut outcomes = Outcome::all(&mut storage);
        let days = Calendar::of(&outcomes).streak(today.0);
        outcomes.retain(|outcome| outcome.daily != Some(day) || outcome.id != current.id);
        let has_grown = days > Calendar::of(&outcomes).streak(today.0);
        extras.streak = Some(Streak { days, has_grown });
        extras.next =
            Some(MenuEntry { icon: Icon::Calendar, label: tr!("next-daily"), screen: SCREEN });
    }
}
