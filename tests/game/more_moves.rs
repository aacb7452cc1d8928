//! Coloured notes, the double tap, and the moves under More that end a game or try something.

use std::fs;

use bevy::prelude::*;
use sparkdoku::{
    app::{screens::Screen, settings::ShowMistakes, storage::Document},
    features::backup::Archive,
    game::{
        play::{Assistance, Controller, History, Log, Move, NoteColours, Paint, Stage, Verdict},
        saved::StoredGame,
    },
    platform::Launch,
};

use crate::{hand_off::following, player::*, saving::assert_keeps, widgets::*};

impl TestGame {
    fn note_colour(&self, cell: &str, value: u8) -> Option<Paint> {
        self.component::<NoteColours>(cell).0[digit(value).index()]
    }

    fn leave(&mut self, blanks: usize) {
        let filled = self.blanks().into_iter().skip(blanks);
        self.play(filled.flat_map(|(cell, digit)| [Move::Select(cell), write(digit.get())]));
    }
}

#[test]
fn one_note_takes_a_colour_by_touch_and_by_keys_and_loses_it_with_the_note() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.play([Move::FillNotes]);
    for name in ["Mode: Colour", "Note", "7, ", "green"] {
        game.press(name);
    }
    assert_eq!([4, 7].map(|note| game.note_colour("r1c2", note)), [None, Some(Paint::Green)]);
    assert!(game.shows("note 7 is green") && game.marks()[1].2.is_empty());
    game.type_keys("v v 4 1");
    assert_eq!(game.note_colour("r1c2", 4), Some(Paint::Orange));
    game.type_keys("Ctrl+z");
    assert_eq!(game.note_colour("r1c2", 4), None);
    game.type_keys("x 7 7");
    assert_eq!((game.notes("r1c2"), game.note_colour("r1c2", 7)), (vec![4, 7, 8], None));
}

#[test]
fn a_double_tap_enters_a_cells_only_note() {
    let mut game = TestGame::start(PUZZLE);
    game.note("r1c2", 7);
    game.note("r1c3", 1);
    game.note("r1c3", 4);
    for cell in ["r1c2", "r1c2", "r1c3", "r1c3"] {
        game.tap(game.at(cell));
    }
    assert_eq!((game.value("r1c2"), game.value("r1c3")), (Some(7), None));
}

#[test]
fn hidden_notes_are_kept_and_come_back_when_one_is_written() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.note("r1c3", 1);
    game.press("More");
    game.press("Hide notes");
    game.enter("r1c2", 7);
    assert!(game.get::<Controller>().notes_hidden && game.notes("r1c3") == [1]);
    game.note("r1c3", 4);
    assert!(!game.get::<Controller>().notes_hidden);
}

#[test]
fn reveal_enters_the_true_digit_as_a_hint() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 4);
    game.play([Move::Reveal]);
    assert_eq!((game.value("r1c2"), game.get::<Log>().hints(), game.mistakes()), (Some(7), 1, 1));
    game.play([Move::Undo, Move::Select(game.cell("r1c1")), Move::Reveal]);
    assert_eq!((game.value("r1c2"), game.get::<Log>().hints()), (Some(4), 1));
}

#[test]
fn reveal_on_a_right_digit_is_no_hint_and_no_free_check_either() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    game.play([Move::Reveal]);
    assert_eq!(game.get::<Log>().0.len(), 1);
    game.set(|settings| settings.show_mistakes = ShowMistakes::OnCheck);
    game.play([Move::Reveal]);
    assert_eq!((game.get::<Log>().hints(), *game.get::<Verdict>()), (0, Verdict::AlreadyRight));
    game.finish();
    assert!(!game.outcomes()[0].standing().is_ranked());
}

#[test]
fn finishing_a_few_singles_is_a_ranked_win_and_finishing_many_is_help() {
    for (blanks, assistance) in [(9, Assistance::None), (10, Assistance::Help)] {
        let mut game = TestGame::start(PUZZLE);
        game.leave(blanks);
        game.play([Move::Finish]);
        assert_eq!((game.wins(), game.outcomes()[0].standing().assistance), (1, assistance));
    }
}

#[test]
fn finish_changes_nothing_if_singles_are_not_enough_or_a_digit_is_wrong() {
    let hard = Launch { level: Some(sparkdoku_engine::Level::Hard), seed: Some(1), ..default() };
    let mut spoiled = TestGame::start(PUZZLE);
    spoiled.enter("r1c2", 4);
    let verdicts = [Verdict::NotOnlySingles, Verdict::FinishBlocked];
    for (mut game, verdict) in [TestGame::launch(hard), spoiled].into_iter().zip(verdicts) {
        let before = game.marks();
        game.play([Move::Finish]);
        assert_eq!((game.marks(), *game.get::<Verdict>()), (before, verdict));
    }
}

#[test]
fn giving_up_shows_the_solution_and_is_no_win() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.enter("r1c2", 4);
    for name in ["More", "Give up", "Show solution"] {
        game.press(name);
    }
    game.think(3);
    assert_eq!((game.stage(), game.screen(), game.wins()), (Stage::GivenUp, Screen::BOARD, 0));
    assert!(game.blanks().is_empty() && !game.outcomes()[0].solved && game.seconds() < 2);
    assert_ne!(game.reopen(default()).clues(), PUZZLE, "it is not resumed");
    for longest in [1000, 1] {
        let mut there = following(&game.link(longest).text);
        assert_eq!((there.stage(), there.outcomes()[0].solved), (Stage::GivenUp, false));
    }

    game.press("Undo");
    assert_eq!((game.stage(), game.value("r1c2")), (Stage::Playing, Some(4)));
    let mut there = following(&game.link(1).text);
    for game in [&mut game, &mut there] {
        game.finish();
        assert!(game.stage() == Stage::Solved && !game.outcomes()[0].solved);
    }
}

#[test]
fn a_bookmark_outlasts_a_restart_of_the_program_and_returning_can_be_undone() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    game.note("r1c3", 1);
    game.play([Move::Bookmark]);
    let marked = game.marks();
    game.enter("r1c3", 1);
    game.enter("r1c4", 4);
    let (tried, mut game) = (game.marks(), game.reopen(default()));
    game.play([Move::ReturnToBookmark]);
    assert_eq!((game.marks(), game.get::<Log>().assistance()), (marked, Assistance::None));
    game.play([Move::Undo]);
    assert_eq!(game.marks(), tried);
}

/// Has every kind of move that version 3 added.
fn version_3() -> TestGame {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.automatic_notes = true);
    game.type_keys("v v 7 2 z");
    game.play([Move::Bookmark]);
    game.enter("r1c4", 4);
    game.enter("r1c3", 8);
    game.play([Move::Finish, Move::GiveUp, Move::Undo, Move::ReturnToBookmark]);
    game
}

#[test]
fn version_3_of_a_game_and_an_export_and_version_2_of_a_link_open_whole() {
    let stored = include_str!("../fixtures/v3/game.json");
    let name = StoredGame::name_for(&StoredGame::from_json(stored.as_bytes()).unwrap().id);
    let resumed =
        TestGame::launch_with(default(), |folder| fs::write(folder.join(name), stored).unwrap());
    let linked = following(include_str!("../fixtures/v2/hand-off.txt"));
    assert!(resumed.get::<History>().has_bookmark() && linked.get::<History>().has_bookmark());
    for game in [resumed, linked, following(include_str!("../fixtures/v2/hand-off-shortened.txt"))]
    {
        assert_eq!((game.marks(), game.mistakes()), (version_3().marks(), 1));
        assert_eq!(game.note_colour("r1c2", 7), Some(Paint::Turquoise));
    }
    let export = include_str!("../fixtures/v3/archive.json");
    assert_keeps(&Archive::from_json(export.as_bytes()).unwrap().to_json().unwrap(), export);
}
