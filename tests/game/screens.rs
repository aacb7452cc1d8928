//! What the panels and dialogs show, and what their buttons do.

use bevy::prelude::*;
use jiff::civil::date;
use sparkdoku::{
    app::{screens::Screen, settings::Settings},
    features::{
        backup::StorageAtRisk,
        daily::Today,
        editor::{self, Draft, Edit},
        share,
    },
    game::{autosave::CurrentSave, load::LoadGame, play::Move, screen::RESULT},
    tr,
};
use sparkdoku_engine::Size;

use crate::{player::*, widgets::*};

#[test]
fn the_calendar_follows_midnight_into_the_next_month() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.app.insert_resource(Today(date(2026, 11, 30)));
    game.press("Daily");
    assert!(game.shows("Monday 30 November"));
    game.app.insert_resource(Today(date(2026, 12, 1)));
    game.jump(1);
    assert!(game.shows("Tuesday 1 December"));
    game.press("Easy, Play");
    game.await_board();
    assert_eq!(game.get::<CurrentSave>().daily, Some(date(2026, 12, 1)));
}

#[test]
fn new_game_remembers_a_choice_and_only_start_stores_it() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    for name in ["New game", "Size: 16×16", "Kind: Killer", "Kind: Classic"] {
        game.press(name);
    }
    game.show(Screen::BOARD);
    assert_eq!(*game.get::<Settings>(), default());
    assert!(!game.folder().join("settings.json").exists());
    game.press("New game");
    assert!(game.widget("Size: 16×16").is_chosen);
    game.press("Size: 6×6");
    game.press("Start");
    assert_eq!(game.get::<Settings>().size, Size::Six);
}

#[test]
fn a_verdict_leaves_the_clock_in_sight() {
    for request in [Move::Check, Move::Rewind] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
        game.think(3);
        game.play([request]);
        let (verdict, clock) =
            (game.widget("Nothing is wrong").area, game.widget("Time 0:03").area);
        assert!(verdict.intersect(clock).is_empty());
    }
}

#[test]
fn a_game_says_that_it_is_unranked_while_it_goes_on() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.set(|settings| settings.mistake_limit = true);
    assert!(!game.shows("Unranked"));
    game.type_keys("1 2 3");
    game.press("Go on unranked");
    assert!(game.screen() == Screen::BOARD && game.shows("Unranked Easy"));

    for is_repeat in [false, true] {
        game.show(Screen::BOARD);
        game.load(LoadGame::to_classic(ALMOST_DONE.parse().unwrap()));
        assert_eq!(game.shows("Unranked"), is_repeat);
        game.finish();
        assert_eq!(game.shows("played before"), is_repeat);
    }
}

#[test]
fn the_editor_says_that_a_paste_replaced_the_draft_and_stays_open_for_other_text() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.app.world_mut().write_message(Edit::Load(Box::new(SMALL.parse().unwrap())));
    game.settle();
    game.bring("Dear all");
    assert!(game.screen() == editor::SCREEN && game.shows("Nothing was opened"));
    game.press("OK");
    game.show(Screen::BOARD);

    game.bring("123....4........");
    assert!(game.screen() == editor::SCREEN && game.shows(tr!("draft-replaced")));
    game.type_keys("Ctrl+z");
    assert_eq!((game.get::<Draft>().typed.grid.to_string(), game.notice()), (SMALL.into(), ""));
}

#[test]
fn storage_that_may_be_deleted_is_told_of_once_after_the_result() {
    let mut game = TestGame::with_panels(puzzle(ALMOST_DONE), PHONE);
    game.finish();
    game.app.insert_resource(StorageAtRisk);
    game.settle();
    assert_eq!(game.screen(), RESULT);
    game.press("Close");
    assert!(game.shows("seven days") && game.shows("Export") && game.shows("To install"));

    let stored = std::fs::read_to_string(game.folder().join("storage-warning.json")).unwrap();
    assert_eq!(stored, include_str!("../fixtures/v1/storage-warning.json").trim());
    let mut later = game.reopen(default());
    later.app.insert_resource(StorageAtRisk);
    later.settle();
    assert_eq!(later.screen(), Screen::BOARD);
}

#[test]
fn a_book_shows_its_progress_and_can_be_cancelled() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.show(share::SCREEN);
    for name in ["Share: Print", "Print: Book", "New puzzles, from Easy up to this level: 96"] {
        game.press(name);
    }
    game.assert_tidy(PHONE);
    game.press("Save as PDF");
    assert!(game.shows(" of 96"));
    game.press("Cancel");
    (0..100).for_each(|_| game.app.update());
    assert_eq!((game.screen(), game.notice()), (Screen::BOARD, ""));
}
