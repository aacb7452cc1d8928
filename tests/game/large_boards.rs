use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase::{self, *},
    },
    prelude::*,
};
use sparkdoku::{
    app::{screens::Screen, settings::EntryOrder},
    game::play::{Log, Stage},
    platform::Launch,
    ui::layout::Layout,
};
use sparkdoku_engine::{Size, Symbols};

use crate::player::*;

/// A 16×16, and the name of its selected blank.
fn large(symbols: Symbols) -> (TestGame, String) {
    let mut game =
        TestGame::launch(Launch { size: Some(Size::Sixteen), seed: Some(1), ..default() });
    game.set(|settings| settings.symbols = symbols);
    let cell = game.selected().remove(0);
    (game, cell)
}

fn wheel(game: &mut TestGame, at: Vec2, notches: f32) {
    game.mouse_to(at);
    game.send(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: notches,
        window: Entity::PLACEHOLDER,
        phase: TouchPhase::Moved,
    });
    game.settle();
}

#[test]
fn each_set_of_symbols_is_typed_as_it_is_shown() {
    for (symbols, keys, expected) in [
        (Symbols::FromOne, "c", 12),
        (Symbols::FromOne, "g", 16),
        (Symbols::FromZero, "0", 1),
        (Symbols::FromZero, "f", 16),
        (Symbols::Letters, "a", 1),
        (Symbols::Letters, "n", 14),
        (Symbols::Letters, "p", 16),
        (Symbols::Numbers, "1 0", 10),
        (Symbols::Numbers, "1 1", 11),
        (Symbols::Numbers, "1 6", 16),
        (Symbols::Numbers, "7", 7),
        (Symbols::Numbers, "1 Enter", 1),
    ] {
        let (mut game, cell) = large(symbols);
        game.type_keys(keys);
        assert_eq!(
            (game.value(&cell), game.get::<Log>().0.len()),
            (Some(expected), 1),
            "{symbols} {keys}"
        );
        assert_eq!((game.stage(), game.screen()), (Stage::Playing, Screen::BOARD));
    }
}

#[test]
fn ctrl_and_a_letter_is_a_command_even_when_the_letter_is_a_symbol() {
    let (mut game, cell) = large(Symbols::Letters);
    game.type_keys("Ctrl+p");
    assert_eq!((game.stage(), game.value(&cell)), (Stage::Paused, None));
}

#[test]
fn a_leading_1_is_no_move_until_a_short_wait_or_another_key_settles_it() {
    let (mut game, cell) = large(Symbols::Numbers);
    game.type_keys("1");
    assert_eq!((game.value(&cell), game.mistakes()), (None, 0));
    game.type_keys("Backspace");
    game.think(2);
    assert!(game.get::<Log>().0.is_empty());

    game.type_keys("Shift+1 Shift+2 Shift+1");
    game.think(1);
    assert_eq!(game.notes(&cell), [1, 12]);
    game.type_keys("1 Right");
    assert_eq!(game.value(&cell), Some(1));
}

#[test]
fn a_9x9_keeps_its_digits_whatever_the_symbols() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.symbols = Symbols::FromZero);
    game.type_keys("7");
    assert_eq!(game.value("r1c2"), Some(7));
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_back_out_to_the_whole_board() {
    let (mut game, _) = large(Symbols::FromOne);
    let (whole, cell) = (game.get::<Layout>().clone(), game.cell("r12c4"));
    let at = game.position(cell);
    wheel(&mut game, at, 5.0);
    let zoomed = game.get::<Layout>();
    assert!(zoomed.board.cell > 2 * whole.board.cell);
    assert_eq!((zoomed.cell_at(at), zoomed.frame), (Some(cell), whole.frame));
    assert_eq!(zoomed.cell_at(whole.keypad.key(digit(1)).center()), None);
    wheel(&mut game, at, -50.0);
    assert_eq!(game.get::<Layout>(), &whole);
}

#[test]
fn arrows_keep_the_selection_in_sight_when_zoomed() {
    let (mut game, _) = large(Symbols::FromOne);
    game.type_keys("= = = = =");
    for _ in 0..20 {
        game.type_keys("Left Up");
        let layout = game.get::<Layout>();
        let area = layout.board.cell_rect(game.cell(&game.selected()[0]));
        assert!(layout.board.outline() != layout.frame && layout.frame.union(area) == layout.frame);
    }
}

#[test]
fn a_pinch_zooms_and_neither_selects_nor_enters() {
    let (mut game, cell) = large(Symbols::FromOne);
    game.set(|settings| settings.entry_order = EntryOrder::DigitFirst);
    game.type_keys("5");
    let (before, still) = (game.get::<Layout>().board.cell, game.position(game.cell("r6c6")));
    for (id, phase, offset) in [
        (1, Started, 0.0),
        (2, Started, 60.0),
        (2, Moved, 150.0),
        (2, Ended, 150.0),
        (1, Ended, 0.0),
    ] {
        game.touch(id, phase, still + offset);
        game.settle();
    }
    assert!(game.get::<Layout>().board.cell > 2 * before);
    assert_eq!(game.selected(), [cell]);
    assert!(game.get::<Log>().0.is_empty());
}

#[test]
fn undo_a_digit_and_a_hint_bring_their_cell_into_view() {
    let is_in_sight = |game: &TestGame, cell| {
        let layout = game.get::<Layout>();
        layout.frame.union(layout.board.cell_rect(cell)) == layout.frame
    };
    for keys in ["Ctrl+z", "2", "Shift+2", "Delete", "? ?"] {
        let (mut game, name) = large(Symbols::FromOne);
        let (mut cell, right) = game.blanks()[0];
        if keys != "Shift+2" {
            game.enter(&name, right.get());
        }
        let corner = game.at("r16c16");
        wheel(&mut game, corner, 9.0);
        assert!(!is_in_sight(&game, cell));
        if keys == "? ?" {
            cell = game.hint(keys).cells().iter().next().unwrap();
        } else {
            game.type_keys(keys);
        }
        assert!(is_in_sight(&game, cell), "{keys}");
    }
}
