//! Storage that fails for a while, or that is short of room.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use sparkdoku::{
    app::settings::{Settings, Theme},
    game::{load::LoadGame, play::Move},
    platform::{Launch, Store},
};
use sparkdoku_engine::{Level, Size};
use tempfile::TempDir;

use crate::{player::*, saving::files};

/// Puts a file in the data folder's place while `during` runs, which fails every write, even root's.
fn without_storage(folder: &std::path::Path, during: impl FnOnce()) {
    let aside = TempDir::new().unwrap();
    fs::rename(folder, aside.path().join("data")).unwrap();
    fs::write(folder, "").unwrap();
    during();
    fs::remove_file(folder).unwrap();
    fs::rename(aside.path().join("data"), folder).unwrap();
}

#[test]
fn two_windows_that_could_not_save_both_keep_their_moves_and_settings() {
    let mut first = TestGame::start(PUZZLE);
    let mut second = first.reopen(Launch::default());
    let folder = first.folder().to_owned();
    without_storage(&folder, || {
        first.enter("r1c2", 7);
        first.set(|settings| settings.theme = Theme::Dark);
        second.enter("r1c3", 1);
        second.set(|settings| settings.show_clock = false);
    });
    first.close();
    second.close();
    let mut next = first.reopen(Launch::default());
    let mut rows: Vec<String> =
        next.unfinished().iter().map(|game| game.board.to_string()[..3].into()).collect();
    rows.sort();
    assert_eq!(rows, ["9.1", "97."]);
    assert_eq!(
        (next.get::<Settings>().theme, next.get::<Settings>().show_clock),
        (Theme::Dark, false)
    );
}

#[test]
fn a_paused_game_is_saved_once_it_can_be_and_the_warning_goes() {
    let mut game = TestGame::start(PUZZLE);
    let folder = game.folder().to_owned();
    without_storage(&folder, || game.type_keys("7 p"));
    assert!(game.notice().contains("cannot be saved"));
    game.think(4);
    assert_eq!((game.notice(), game.reopen(Launch::default()).value("r1c2")), ("", Some(7)));
}

#[test]
fn old_finished_games_shrink_to_their_statistics_before_the_room_runs_out() {
    const BUDGET: usize = 60_000;
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    let store = Store::in_folder(game.folder().into()).with_budget(BUDGET);
    game.app.insert_resource(store);
    for seed in 0..8 {
        game.type_keys("Esc");
        game.load(LoadGame::New(classic(Size::Sixteen, Level::Easy), Some(seed)));
        game.play([Move::FillNotes]);
        game.finish();
        let games = files(game.folder()).into_iter().filter(|text| text.contains("log"));
        assert!(games.collect::<String>().len() <= BUDGET);
    }
    let whole =
        game.with_storage(|storage| storage.games()).iter().filter(|game| game.solved).count();
    assert!((1..8).contains(&whole), "{whole}");
    assert_eq!((game.outcomes().len(), game.unfinished().len()), (9, 1));
}

#[test]
fn a_temporary_file_that_a_kill_left_is_removed_but_not_one_being_written() {
    let [old, new, other] = [".game-1.json.aB3dE6", ".game-2.json.aB3dE6", ".notes"];
    let game = TestGame::launch_with(puzzle(PUZZLE), |folder| {
        for (name, age) in [(old, 3600), (new, 0), (other, 3600)] {
            let file = File::create(folder.join(name)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
    });
    assert_eq!(
        [old, new, other].map(|name| game.folder().join(name).exists()),
        [false, true, true]
    );
}
