//! Checking and correcting what was read from a photo, and playing it.

use std::fs;

use bevy::prelude::*;
use sparkdoku::{
    app::{screens::Screen, storage::Document},
    features::{
        backup::Archive,
        editor::{self, DigitKind, Draft, Edit},
        hints::Advice,
    },
    game::play::{Game, Log, Stage},
    tr,
    ui::layout::Layout,
};
use sparkdoku_engine::{Cell, Grid, Level, Rule, Setup, Size, Variant, tall_boxes};
use sparkdoku_model::game::Assistance;
use sparkdoku_scan::{Photo, Reading};

use crate::{player::*, widgets::*};

fn cell(row: usize, column: usize) -> Cell {
    Size::Nine.shape().cell(row - 1, column - 1).unwrap()
}

fn reading_of(setup: Setup) -> Reading {
    let photo = Photo { side: 9, rgb: vec![200; 9 * 9 * 3] };
    Reading { entries: Grid::empty(setup.size()), setup, doubtful: vec![], other_grids: 0, photo }
}

/// The 7 in r1c2 is right, and the 8 in r1c3 is wrong.
pub fn half_solved() -> Reading {
    let mut reading = reading_of(Setup::classic(PUZZLE.parse().unwrap()));
    reading.entries.set(cell(1, 2), Some(digit(7)));
    reading.entries.set(cell(1, 3), Some(digit(8)));
    Reading { doubtful: vec![cell(1, 3), cell(2, 2), cell(9, 9)], ..reading }
}

impl TestGame {
    pub fn load_reading(&mut self, reading: Reading) {
        self.edit(Edit::LoadReading(reading.into()));
        self.verdict();
    }

    fn play_reading(&mut self, reading: Reading) {
        self.load_reading(reading);
        self.type_keys("Enter");
        self.await_board();
        assert_ne!(self.screen(), editor::SCREEN);
    }

    fn drafted(&self, row: usize, column: usize) -> Option<(u8, DigitKind)> {
        self.get::<Draft>().typed.digit(cell(row, column)).map(|(digit, kind)| (digit.get(), kind))
    }
}

#[test]
fn handwriting_becomes_entries_that_cost_nothing_and_a_hint_names_the_wrong_one() {
    let mut game = TestGame::start(SMALL);
    game.play_reading(half_solved());
    assert_eq!(game.clues(), PUZZLE);
    assert_eq!((game.value("r1c2"), game.value("r1c3"), game.mistakes()), (Some(7), Some(8), 0));
    assert_eq!(game.get::<Log>().assistance(), Assistance::Help);
    assert!(matches!(game.hint("?").advice, Advice::Wrong(cells) if cells == cell(1, 3).into()));
    game.hint("? ?");
    game.type_keys("Enter");
    assert_eq!((game.value("r1c2"), game.value("r1c3")), (Some(7), None));
}

#[test]
fn a_saved_game_of_the_same_puzzle_and_the_photos_entries_are_both_kept() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c4", 4);
    game.play_reading(half_solved());
    assert_eq!((game.value("r1c3"), game.value("r1c4")), (Some(8), None));
    assert_eq!(game.notice(), &**tr!("played-on-both"));
    assert_eq!(game.unfinished().len(), 2);
}

#[test]
fn a_photo_of_a_finished_grid_opens_solved() {
    let mut game = TestGame::start(SMALL);
    let mut reading = half_solved();
    let puzzle = reading.setup.check().unwrap();
    for (cell, digit) in puzzle.solution().filled() {
        reading.entries.set(cell, puzzle.clues()[cell].is_none().then_some(digit));
    }
    game.play_reading(reading);
    assert!(game.blanks().is_empty() && game.stage() != Stage::Playing);
}

#[test]
fn doubtful_cells_are_spoken_and_visited_and_an_edit_clears_the_mark() {
    let mut game = TestGame::with_panels(puzzle(SMALL), PHONE);
    game.load_reading(Reading { other_grids: 1, ..half_solved() });
    assert!(game.shows("Check the 3 cells marked") && game.shows("The largest was read"));
    assert!(game.shows("Row 1, column 3, your entry 8, perhaps misread"));
    game.press("1");
    assert_eq!(game.drafted(1, 3), Some((1, DigitKind::Entry)));
    assert!(game.shows("Row 1, column 3, your entry 1") && !game.shows("perhaps misread"));

    game.press("Next doubtful cell");
    game.press("This digit: My entry");
    assert_eq!(game.drafted(2, 2), Some((2, DigitKind::Entry)));
    game.press("This digit: Clue");
    assert_eq!(game.drafted(2, 2), Some((2, DigitKind::Clue)));

    let photo = game.widget(tr!("photo-spoken")).area;
    game.jump_ms(500);
    game.tap(photo.max - 5.0);
    assert!(game.shows("Row 9, column 9, 4, perhaps misread"));
    // Typing the same digit confirms it.
    game.type_keys("4");
    assert!(!game.shows("marked"));
    game.edit(Edit::Select(cell(1, 2)));
    game.type_keys("Backspace");
    assert_eq!((game.drafted(1, 1), game.drafted(1, 2)), (Some((9, DigitKind::Clue)), None));
}

#[test]
fn undo_brings_back_the_draft_that_a_photo_replaced_and_the_photo_that_clear_did() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.edit(Edit::Load(Box::new(SMALL.parse().unwrap())));
    game.load_reading(half_solved());
    assert_eq!(game.notice(), &**tr!("draft-replaced"));
    game.press("Clear");
    assert!(!game.shows(tr!("photo-spoken")));
    game.press("Undo");
    assert!(game.shows(tr!("photo-spoken")) && game.shows("your entry 8"));
    game.press("Undo");
    assert!(!game.shows(tr!("photo-spoken")));
    assert_eq!(game.get::<Draft>().typed.grid.to_string(), SMALL);
}

#[test]
fn entries_and_marks_outlast_a_restart_and_an_export_but_the_photo_does_not() {
    let mut game = TestGame::start(SMALL);
    game.load_reading(half_solved());
    let (typed, later) = (game.get::<Draft>().typed.clone(), game.reopen(default()));
    assert!(later.get::<Draft>().typed == typed && later.get::<Draft>().reading.is_none());
    let export = game.with_storage(|storage| Archive::of(storage, &default()).to_json().unwrap());
    let mut elsewhere = TestGame::start(SMALL);
    elsewhere.bring(&export);
    assert_eq!(elsewhere.get::<Draft>().typed, typed);
}

#[test]
fn version_3_of_a_draft_opens_whole_unless_an_entry_is_out_of_place() {
    let stored = include_str!("../fixtures/v3/draft.json");
    let open = |text: &str| {
        let write = |folder: &std::path::Path| fs::write(folder.join("draft.json"), text).unwrap();
        TestGame::launch_with(puzzle(PUZZLE), write).get::<Draft>().typed.clone()
    };
    assert_eq!(open(stored).to_json().unwrap(), stored.trim());
    for entry in [r#""16":4"#, r#""0":5"#, r#""3":4"#] {
        assert!(open(&stored.replace(r#""0":4"#, entry)).is_empty(), "{entry}");
    }
}

#[test]
fn regions_and_cages_are_played_as_they_were_read() {
    let generated =
        |kind| TestGame::launch(variant(&[kind], Level::Easy)).get::<Game>().puzzle.setup();
    let mut no_sum = generated(Variant::Killer);
    no_sum.rules[0] = Rule::cage(no_sum.rules[0].cells.clone(), None);
    let mut uncovered = generated(Variant::Killer);
    uncovered.rules.remove(0);
    let mut tall = Grid::empty(Size::Six);
    let wide: Grid = "123456456123231564564231312645645...".parse().unwrap();
    for (at, digit) in wide.filled() {
        let (row, column) = Size::Six.shape().position(at);
        tall.set(Size::Six.shape().cell(column, row).unwrap(), Some(digit));
    }
    let tall = Setup::new(tall, tall_boxes(Size::Six).into_iter().collect());
    for setup in [generated(Variant::Jigsaw), no_sum, uncovered, tall] {
        let mut game = TestGame::start(SMALL);
        game.play_reading(reading_of(setup.clone()));
        assert_eq!(game.screen(), Screen::BOARD);
        assert_eq!(game.get::<Game>().puzzle.solution(), setup.check().unwrap().solution());
        assert_eq!(game.get::<Game>().rules().list().len(), setup.rules.len());
    }
}

#[test]
fn the_photo_the_board_and_the_controls_share_every_window() {
    for window in
        [PHONE, DESKTOP, uvec2(640, 360), uvec2(412, 900), uvec2(900, 780), uvec2(768, 1024)]
    {
        let mut game = TestGame::with_panels(puzzle(SMALL), window);
        game.load_reading(half_solved());
        game.assert_tidy(window);
        let layout = game.get::<Layout>();
        let photo = layout.photo.unwrap();
        let parts = [
            photo,
            layout.board_area(),
            layout.status,
            layout.strip.unwrap(),
            layout.keypad.area(),
        ];
        assert!(photo.width() >= 120.0, "{window}");
        for (at, part) in parts.iter().enumerate() {
            assert_eq!(layout.window.union(*part), layout.window, "{window}");
            assert!(parts[..at].iter().all(|other| other.intersect(*part).is_empty()), "{window}");
        }
    }
}
