use sparkdoku_engine::{Level, Recipe, Size, Symbols};
use sparkdoku_model::controller::Move;

use crate::player::*;

#[test]
fn a_board_opens_on_its_first_empty_cell_and_an_entry_leaves_the_selection() {
    let mut game = TestGame::start(PUZZLE);
    game.play([write(7)]);
    assert_eq!((game.value("r1c2"), game.selected()), (Some(7), vec!["r1c2".into()]));
}

#[test]
fn play_stops_at_the_limit_of_mistakes_for_the_game_to_ask_its_question() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.mistake_limit = true);
    [1, 2, 3, 7].into_iter().for_each(|value| game.enter("r1c2", value));
    assert_eq!((game.value("r1c2"), game.mistakes()), (Some(3), 3));
}

#[test]
fn givens_cannot_be_changed() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c1", 4);
    game.enter("r1c1", 9);
    game.note("r1c1", 4);
    game.play([Move::Erase]);
    assert_eq!((game.value("r1c1"), game.mistakes(), game.log().0.len()), (Some(9), 0, 0));
}

#[test]
fn the_same_digit_again_clears_it() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 4);
    game.enter("r1c2", 4);
    assert_eq!((game.value("r1c2"), game.mistakes()), (None, 1));
}

#[test]
fn undo_redo_and_reloading_keep_one_mistake_as_one() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 4);
    game.play([Move::Undo]);
    assert_eq!((game.value("r1c2"), game.mistakes()), (None, 1));
    game.play([Move::Redo]);
    assert_eq!((game.value("r1c2"), game.mistakes()), (Some(4), 1));
    assert_eq!(game.reopen().mistakes(), 1);
}

#[test]
fn a_new_entry_ends_redo() {
    let mut game = TestGame::start(PUZZLE);
    game.play([write(4), Move::Undo, write(7), Move::Redo]);
    assert_eq!(game.value("r1c2"), Some(7));
}

#[test]
fn notes_toggle_and_outlast_a_digit_written_over_them() {
    let mut game = TestGame::start(PUZZLE);
    [4, 7, 8, 8].into_iter().for_each(|value| game.note("r1c2", value));
    game.play([write(4), Move::Erase]);
    assert_eq!((game.value("r1c2"), game.notes("r1c2")), (None, vec![4, 7]));
    game.play([Move::Erase]);
    assert!(game.notes("r1c2").is_empty());
    game.play([Move::Undo]);
    assert_eq!(game.notes("r1c2"), [4, 7]);
}

#[test]
fn arrows_wrap_at_the_edges() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("Left Left Up");
    assert_eq!(game.selected(), ["r9c9"]);
}

#[test]
fn shift_writes_a_note_and_space_changes_the_mode() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("Shift+4 Space 8 z Right 1");
    assert_eq!((game.notes("r1c2"), game.value("r1c3")), (vec![4, 8], Some(1)));
}

#[test]
fn each_erase_undo_and_redo_key_works() {
    let mut game = TestGame::start(PUZZLE);
    for (keys, expected) in [
        ("7 Delete", None),
        ("7 Backspace", None),
        ("7 0", None),
        ("Ctrl+z", Some(7)),
        ("Ctrl+y", None),
        ("Cmd+z", Some(7)),
        ("Ctrl+Shift+Z", None),
    ] {
        game.type_keys(keys);
        assert_eq!(game.value("r1c2"), expected, "{keys}");
    }
}

#[test]
fn a_digit_too_large_for_the_board_does_nothing() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.type_keys("9 a");
    assert_eq!((game.value("r1c1"), game.mistakes()), (None, 0));
}

#[test]
fn a_waiting_1_is_taken_back_by_a_slip_an_erasure_or_esc_and_written_by_time() {
    for (keys, expected) in
        [("1 7", 7), ("1 Backspace 4", 4), ("1 Esc 8", 8), ("1 2", 12), ("1", 1)]
    {
        let mut game = TestGame::of(Recipe::new(Size::Sixteen, Level::Easy, 1).generate().unwrap());
        game.set(|settings| settings.symbols = Symbols::Numbers);
        game.type_keys(keys);
        game.think(1);
        let cell = game.selected().remove(0);
        assert_eq!((game.value(&cell), game.log().0.len()), (Some(expected), 1), "{keys}");
    }
}

#[test]
fn the_clock_stops_for_a_pause_and_at_the_last_digit() {
    let mut game = TestGame::start(ALMOST_DONE);
    for keys in ["p", "p", "4", ""] {
        game.think(2);
        game.type_keys(keys);
    }
    assert_eq!((game.controller().elapsed_ms(), game.log().0[0].at_ms), (4000, 4000));
}
