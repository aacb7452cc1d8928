use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::*,
};
use sparkdoku::{
    app::screens::Screen,
    features::new_game,
    game::play::{Move, Stage},
    platform::Launch,
};
use sparkdoku_engine::{Size, Symbols};

use crate::player::*;

#[test]
fn the_keyboard_plays_a_whole_16x16_within_one_frame() {
    let mut game =
        TestGame::launch(Launch { size: Some(Size::Sixteen), seed: Some(1), ..default() });
    let blanks = game.blanks();
    let mut at = blanks[0].0.index();
    let mut keys = String::new();
    for (cell, digit) in blanks {
        keys += &"Down ".repeat(cell.index() / 16 - at / 16);
        keys += &"Right ".repeat((cell.index() + 16 - at % 16) % 16);
        keys += &format!("{} ", Symbols::FromOne.text(digit).to_lowercase());
        at = cell.index();
    }
    game.type_keys(&keys);
    assert_eq!((game.stage(), game.mistakes()), (Stage::Solved, 0));
}

#[test]
fn mouse_and_touch_each_reach_every_cell_of_a_game() {
    for press in [TestGame::click, TestGame::tap] {
        let mut game = TestGame::start(PUZZLE);
        for (cell, digit) in game.blanks() {
            let position = game.position(cell);
            press(&mut game, position);
            game.play([Move::Write(digit, None)]);
        }
        assert_eq!((game.stage(), game.mistakes()), (Stage::Solved, 0));
    }
}

#[test]
fn digits_work_on_azerty_and_on_the_numpad() {
    let mut game = TestGame::start(PUZZLE);
    game.key_event(KeyCode::Digit7, Key::Character("è".into()), ButtonState::Pressed, false);
    game.type_keys("Right");
    game.key_event(KeyCode::Numpad1, Key::End, ButtonState::Pressed, false);
    game.settle();
    assert_eq!((game.value("r1c2"), game.value("r1c3")), (Some(7), Some(1)));
}

#[test]
fn shift_and_numpad_as_windows_sends_it_writes_a_note_and_stays_put() {
    let mut game = TestGame::start(PUZZLE);
    game.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed, false);
    game.key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released, false);
    game.key_event(KeyCode::Numpad4, Key::ArrowLeft, ButtonState::Pressed, false);
    game.settle();
    assert_eq!((game.notes("r1c2"), game.selected()), (vec![4], vec!["r1c2".into()]));
}

#[test]
fn holding_a_wrong_digit_is_one_mistake() {
    let mut game = TestGame::start(PUZZLE);
    for repeat in [false, true, true, true] {
        game.key_event(KeyCode::Digit4, Key::Character("4".into()), ButtonState::Pressed, repeat);
    }
    game.settle();
    assert_eq!((game.value("r1c2"), game.mistakes()), (Some(4), 1));
}

#[test]
fn a_dialog_keeps_keys_and_clicks_from_the_board() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("n 7");
    game.click(game.position(game.cell("r5c5")));
    assert_eq!(
        (game.screen(), game.value("r1c2"), game.selected()),
        (new_game::SCREEN, None, vec!["r1c2".into()])
    );
    game.type_keys("Esc 7");
    assert_eq!((game.screen(), game.value("r1c2")), (Screen::BOARD, Some(7)));
}
