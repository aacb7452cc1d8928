//! Layouts other than the US one, remapped modifiers, and a Mac's keys.

use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::{KeyCode::*, *},
};
use sparkdoku::{
    features::{hints::Hints, new_game},
    game::play::{Controller, Log, Mode, Paint, Paints, Stage},
    platform::Launch,
    ui::layout::Layout,
};
use sparkdoku_engine::Size;

use crate::player::*;

fn large() -> TestGame {
    TestGame::launch(Launch { size: Some(Size::Sixteen), seed: Some(1), ..default() })
}

#[test]
fn letter_keys_work_by_position_on_non_latin_layouts() {
    // What A, G, Z, X, P and N type in Russian, Greek, Hebrew, Arabic and Thai.
    for typed in ["ф п я ч з т", "α γ ζ χ π ν", "ש ע ז ס פ מ", "ش ل ئ ء ح ى", "ฟ เ ผ ป ย ื"]
    {
        let mut typed = typed.split(' ');
        let mut press = |game: &mut TestGame, code| game.press_key(code, typed.next().unwrap());
        let mut game = large();
        let cell = game.selected().remove(0);
        press(&mut game, KeyA);
        press(&mut game, KeyG);
        assert_eq!(game.value(&cell), Some(16));
        game.held.control = true;
        press(&mut game, KeyZ);
        game.held.control = false;
        press(&mut game, KeyX);
        press(&mut game, KeyP);
        press(&mut game, KeyN);
        assert_eq!(
            (game.value(&cell), game.get::<Controller>().mode, game.stage(), game.screen()),
            (Some(10), Mode::Note, Stage::Paused, new_game::SCREEN)
        );
    }
}

#[test]
fn a_latin_layout_goes_by_the_letter_even_after_a_non_latin_one() {
    let mut game = large();
    let cell = game.selected().remove(0);
    game.press_key(KeyB, "и");
    // AZERTY.
    game.press_key(KeyQ, "a");
    assert_eq!(game.value(&cell), Some(10));
}

#[test]
fn the_question_mark_asks_for_a_hint_wherever_it_is() {
    for (code, typed) in [(Digit7, "?"), (Slash, ","), (KeyM, "?"), (Slash, "؟")] {
        let mut game = TestGame::start(PUZZLE);
        game.held.shift = true;
        game.press_key(code, typed);
        assert!(game.get::<Hints>().is_open() && game.notes("r1c2").is_empty(), "{code:?} {typed}");
    }
}

#[test]
fn a_modifier_is_what_the_system_says_and_not_where_its_key_is() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("7");
    game.key_event(CapsLock, Key::Control, ButtonState::Pressed, false);
    game.press_key(KeyZ, "z");
    game.key_event(CapsLock, Key::Control, ButtonState::Released, false);
    assert_eq!(game.value("r1c2"), None);
    game.key_event(ControlLeft, Key::CapsLock, ButtonState::Pressed, false);
    game.press_key(Digit7, "7");
    assert_eq!(game.value("r1c2"), Some(7));
}

#[test]
fn the_two_keys_after_0_zoom_on_azerty_and_on_turkish() {
    let mut game = large();
    let whole = game.get::<Layout>().board.cell;
    for [closer, further] in [[(Equal, "="), (Minus, ")")], [(Minus, "*"), (Equal, "-")]] {
        game.press_key(closer.0, closer.1);
        assert!(game.get::<Layout>().board.cell > whole);
        game.press_key(further.0, further.1);
        assert_eq!(game.get::<Layout>().board.cell, whole);
    }
}

#[test]
fn a_macs_screenshot_keys_do_nothing_and_ctrl_colours_there_too() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("Cmd+Shift+3 Cmd+Shift+4 Cmd+Shift+5 Cmd+1");
    assert!(game.get::<Log>().0.is_empty());
    game.type_keys("Ctrl+Shift+3");
    assert_eq!(game.component::<Paints>("r1c2"), Paints::from_iter([Paint::Green]));
}
