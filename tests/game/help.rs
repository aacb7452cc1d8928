//! Help explains the device that is in use.

use bevy::prelude::*;
use sparkdoku::{app::settings::EntryOrder, features::help};

use crate::player::*;

const PANNING: &str = "Drag it with two fingers";
const A_KEY: &str = "Move: Arrows";

fn started(width: u32, height: u32) -> TestGame {
    TestGame::with_panels(puzzle(PUZZLE), UVec2::new(width, height))
}

#[test]
fn after_a_touch_it_explains_touch_and_after_a_key_it_lists_keys() {
    let mut game = started(1280, 900);
    game.tap(game.at("r1c2"));
    game.show(help::SCREEN);
    assert!(game.shows(PANNING) && game.shows("Pinch") && !game.shows(A_KEY));
    game.type_keys("Esc");
    game.type_keys("F1");
    assert!(game.shows(A_KEY) && !game.shows(PANNING));
}

#[test]
fn before_any_press_it_goes_by_the_size_of_the_window() {
    for (width, height, is_phone) in [(360, 640, true), (640, 360, true), (1280, 900, false)] {
        let mut game = started(width, height);
        game.show(help::SCREEN);
        assert_eq!((game.shows(PANNING), game.shows(A_KEY)), (is_phone, !is_phone));
    }
}

#[test]
fn the_other_device_is_one_press_away() {
    let mut game = started(360, 640);
    game.show(help::SCREEN);
    game.press("Playing with: Keys and mouse");
    assert!(game.shows(A_KEY) && !game.shows(PANNING));
    game.press("Playing with: Touch");
    assert!(game.shows(PANNING));
}

#[test]
fn it_gives_the_order_of_taps_that_the_settings_ask_for() {
    let mut game = started(360, 640);
    game.show(help::SCREEN);
    assert!(game.shows("Tap a cell, then a digit"));
    game.set(|settings| settings.entry_order = EntryOrder::DigitFirst);
    game.settle();
    assert!(game.shows("Tap a digit on the keypad, then each cell"));
}
