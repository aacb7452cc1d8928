//! The way back from a test play, which the game plays as any other but never stores.

use bevy::prelude::*;
use sparkdoku_engine::{Level, Size};

use super::SCREEN;
use crate::{
    app::storage::Storage,
    game::{
        autosave::CurrentSave,
        load::LoadGame,
        saved::StoredGame,
        screen::{RESULT, ResultExtras},
    },
    ui::{
        icons::Icon,
        menus::{Menu, Menus, MenusApp},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_test_play = || |current: Res<CurrentSave>| current.is_test_play();
    app.add_menu_entry(Menu::TestPlay, Icon::Pencil, tr!("bench-back"), SCREEN)
        .add_systems(OnEnter(RESULT), offer_way_back.run_if(is_test_play()))
        .add_systems(OnEnter(SCREEN), restore_game.run_if(is_test_play()));
}

fn offer_way_back(menus: Res<Menus>, mut extras: ResMut<ResultExtras>) {
    extras.next = menus.entries(Menu::TestPlay).next();
}

/// Closing the workbench then leads to the game that was on the board before the test.
fn restore_game(
    current: Res<CurrentSave>,
    mut storage: Storage,
    mut loads: MessageWriter<LoadGame>,
) {
    storage.notices.clear_result();
    let before = current.before_test_play.as_deref().map(StoredGame::name_for);
    loads.write(match before.and_then(|name| storage.load::<StoredGame>(&name)) {
        Some(game) => LoadGame::Resume(game.into()),
        None => LoadGame::to_new(Size::Nine, Level::Easy),
    });
}
