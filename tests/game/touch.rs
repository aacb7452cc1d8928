//! Fingers and double clicks. A mistake is permanent, so none may come from a slip of the game's.

use bevy::{
    input::touch::TouchPhase::{self, *},
    prelude::*,
};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use sparkdoku::{
    app::{screens::Screen, settings::EntryOrder},
    features::{daily, hints::Hints, my_games},
    game::{
        load::LoadGame,
        play::{Action, Game, Log, Move},
        screen::RESULT,
    },
    platform::Launch,
    ui::{
        canvas::Dimming,
        layout::{Layout, Zoom},
    },
};
use sparkdoku_engine::{Level, Size};

use crate::{player::*, widgets::*};

fn phone() -> TestGame {
    TestGame::with_panels(puzzle(PUZZLE), PHONE)
}

impl TestGame {
    /// A frame after each event.
    fn touches(&mut self, events: &[(u64, TouchPhase, Vec2)]) {
        for &(id, phase, at) in events {
            self.touch(id, phase, at);
            self.jump_ms(20);
        }
        (0..3).for_each(|_| self.settle());
    }

    fn actions(&self) -> Vec<Action> {
        self.get::<Log>().0.iter().map(|entry| entry.action.clone()).collect()
    }
}

#[test]
fn a_double_tap_on_a_smaller_game_in_the_list_opens_it_and_no_more() {
    let mut game =
        TestGame::with_panels(Launch { size: Some(Size::Six), seed: Some(1), ..default() }, PHONE);
    game.play([Move::FillNotes]);
    // The second tap comes in each of the frames around the change of board.
    for frames in 0..6 {
        game.load(LoadGame::New(classic(Size::Twelve, Level::Easy), Some(1)));
        game.show(my_games::SCREEN);
        game.jump_ms(500);
        let row = game.widget("6×6").area.center();
        game.touch(0, Started, row);
        game.touch(0, Ended, row);
        (0..frames).for_each(|_| game.jump_ms(300 / frames));
        game.touch(0, Started, row);
        game.wait_until(|game| game.get::<Game>().size() == Size::Six);
        let selected = game.selected();
        game.touches(&[(0, Ended, row)]);
        assert_eq!((game.selected(), game.actions().len()), (selected, 1));
    }
}

#[test]
fn no_press_and_no_move_outlives_its_board() {
    let mut game =
        TestGame::launch(Launch { size: Some(Size::Twelve), seed: Some(1), ..default() });
    let (corner, at) = (game.cell("r12c12"), game.at("r12c12"));
    game.touches(&[(0, Started, at)]);
    game.load(LoadGame::to_classic(SMALL.parse().unwrap()));
    game.touches(&[(0, Ended, at), (0, Started, at), (0, Canceled, at)]);
    game.play([Move::Select(corner), Move::SelectEqual(corner), Move::Include(corner, true)]);
    assert_eq!(game.selected(), ["r1c1"]);
}

#[test]
fn the_second_tap_on_a_dialog_or_on_apply_does_not_press_the_key_beneath() {
    for (keys, button, logged) in [("m", "Pen for lines", 0), ("? ? ?", "Apply", 2)] {
        let mut game = phone();
        game.type_keys(keys);
        game.wait_until(|game| !game.get::<Hints>().is_searching());
        let (area, keypad) = (game.widget(button).area, game.get::<Layout>().keypad);
        let mut over_keys = (1..=9).map(|value| keypad.key(digit(value)).intersect(area));
        let at = over_keys.find(|part| !part.is_empty()).unwrap().center();
        game.tap(at);
        game.jump_ms(150);
        game.tap(at);
        game.settle();
        assert_eq!((game.screen(), game.actions().len()), (Screen::BOARD, logged), "{button}");
    }
}

#[test]
fn a_double_tap_on_tell_me_more_does_not_apply_the_hint() {
    let mut game = phone();
    game.hint("? ?");
    let at = game.widget("Tell me more").area.center();
    game.tap(at);
    game.tap(at);
    assert_eq!(game.actions(), [Action::Hint]);
    game.press("Apply");
    assert_eq!(game.actions().len(), 2);
}

#[test]
fn a_double_click_on_a_key_or_with_the_pen_leaves_the_digit() {
    for press in [TestGame::click, TestGame::tap] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
        let (key, cell) = (game.key_at(7), game.at("r1c3"));
        press(&mut game, key);
        press(&mut game, key);
        game.set(|settings| settings.entry_order = EntryOrder::DigitFirst);
        game.type_keys("1");
        press(&mut game, cell);
        press(&mut game, cell);
        assert_eq!((game.value("r1c2"), game.value("r1c3")), (Some(7), Some(1)));
        game.jump_ms(500);
        press(&mut game, cell);
        assert_eq!(game.value("r1c3"), None, "a later press still takes it out");
    }
}

#[test]
fn a_cell_touched_before_the_key_is_lifted_takes_the_next_digit() {
    let mut game = phone();
    let (seven, cell, three) = (game.key_at(7), game.at("r1c6"), game.key_at(3));
    game.touches(&[
        (1, Started, seven),
        (2, Started, cell),
        (1, Ended, seven),
        (2, Ended, cell),
        (1, Started, three),
        (1, Ended, three),
    ]);
    assert_eq!((game.value("r1c2"), game.value("r1c6"), game.mistakes()), (Some(7), Some(3), 0));
}

#[test]
fn a_finger_resting_on_the_margin_or_a_key_blocks_nothing_and_writes_nothing() {
    for on_key in [false, true] {
        let mut game = phone();
        let rest = if on_key { game.key_at(9) } else { vec2(2.0, 300.0) };
        game.touches(&[(1, Started, rest)]);
        game.jump_ms(600);
        let (cell, key) = (game.at("r1c6"), game.key_at(3));
        game.touches(&[(2, Started, cell), (2, Ended, cell), (2, Started, key), (2, Ended, key)]);
        assert_eq!(game.value("r1c6"), Some(3));
        game.touches(&[(1, Ended, rest)]);
        assert_eq!(game.actions().len(), 1);
    }
}

#[test]
fn a_pinch_that_begins_on_a_key_writes_nothing() {
    let mut game = phone();
    let (key, cell) = (game.key_at(2), game.at("r8c5"));
    let far = cell - vec2(0.0, 120.0);
    game.touches(&[
        (1, Started, key),
        (2, Started, cell),
        (2, Moved, far),
        (2, Ended, far),
        (1, Ended, key),
    ]);
    assert_eq!(game.actions(), []);
}

#[test]
fn turning_the_phone_with_a_finger_down_writes_nothing() {
    for on_key in [false, true] {
        let mut game = phone();
        if !on_key {
            game.set(|settings| settings.entry_order = EntryOrder::DigitFirst);
            game.type_keys("2");
        }
        let at = if on_key { game.key_at(2) } else { game.at("r1c3") };
        game.touches(&[(1, Started, at)]);
        game.resize(PHONE.yx());
        game.touches(&[(1, Ended, at)]);
        assert_eq!(game.actions(), []);
    }
}

#[test]
fn a_key_tap_that_rolls_counts_and_a_swipe_off_the_key_does_not() {
    for (roll, expected) in [(7.0, Some(7)), (14.0, Some(7)), (90.0, None)] {
        let mut game = phone();
        let (from, to) = (game.key_at(7), game.key_at(7) - vec2(0.0, roll));
        game.touches(&[(1, Started, from), (1, Moved, to), (1, Ended, to)]);
        assert_eq!(game.value("r1c2"), expected, "{roll}");
    }
}

#[test]
fn overlapping_taps_in_any_rhythm_take_effect_in_the_order_they_landed() {
    for seed in 0..12 {
        let (mut rng, mut game) = (StdRng::seed_from_u64(seed), phone());
        let entries: Vec<_> = game.blanks().into_iter().skip(seed as usize).step_by(3).collect();
        let targets = entries
            .iter()
            .flat_map(|&(cell, digit)| [game.position(cell), game.key_at(digit.get())]);
        let (mut events, mut landed) = (Vec::new(), 0);
        for (id, at) in (0..).zip(targets) {
            landed += rng.random_range(30..250);
            let rolled = at + vec2(rng.random_range(-6.0..6.0), rng.random_range(-6.0..6.0));
            let held = rng.random_range(20..400);
            events.extend([
                (landed, id, Started, at),
                (landed + held / 2, id, Moved, rolled),
                (landed + held, id, Ended, rolled),
            ]);
        }
        events.sort_by_key(|&(ms, ..)| ms);
        let (mut now, frame_ms) = (0, [16, 50, 120][seed as usize % 3]);
        for (ms, id, phase, at) in events {
            while now + frame_ms <= ms {
                game.jump_ms(frame_ms);
                now += frame_ms;
            }
            game.touch(id, phase, at);
        }
        (0..10).for_each(|_| game.jump_ms(16));
        let entry = |(cell, digit): (sparkdoku_engine::Cell, _)| Action::Enter {
            cells: cell.into(),
            digit,
            ruled_out: default(),
        };
        assert_eq!(game.actions(), Vec::from_iter(entries.into_iter().map(entry)), "seed {seed}");
    }
}

#[test]
fn fingers_that_wander_over_the_board_write_nothing_and_leave_no_press_behind() {
    for seed in 0..8 {
        let (mut rng, mut game) = (StdRng::seed_from_u64(seed), phone());
        let board = game.get::<Layout>().frame.as_rect();
        let mut down = [false; 3];
        for _ in 0..80 {
            let (id, at) = (
                rng.random_range(0..3),
                board.min + board.size() * vec2(rng.random(), rng.random()),
            );
            let phase = if down[id] {
                [Moved, Moved, Ended, Canceled][rng.random_range(0..4)]
            } else {
                Started
            };
            down[id] = matches!(phase, Started | Moved);
            game.touch(id as u64, phase, at);
            if rng.random() {
                game.jump_ms(rng.random_range(0..300));
            }
        }
        (0..3).for_each(|id| game.touches(&[(id, Canceled, Vec2::ZERO)]));
        game.play([Move::Select(game.cell("r1c2"))]);
        game.press("7,");
        assert_eq!((game.value("r1c2"), game.actions().len()), (Some(7), 1), "seed {seed}");
    }
}

#[test]
fn small_and_slow_gestures_write_nothing() {
    for seed in 0..6 {
        let (mut rng, mut game) = (StdRng::seed_from_u64(seed), phone());
        if seed % 2 == 0 {
            game.set(|settings| settings.entry_order = EntryOrder::DigitFirst);
            game.type_keys("2");
        }
        let cells = Vec::from_iter(game.blanks().into_iter().map(|(cell, _)| game.position(cell)));
        for round in 0..24 {
            let [cell, other] = [0, cells.len() / 2].map(|it| cells[it + rng.random_range(0..20)]);
            let key = game.key_at(rng.random_range(1..=9));
            // Where the fingers land, how far they part, and for how many milliseconds they are down.
            let (fingers, parting, ms) = match round % 4 {
                0 => (vec![cell, other], rng.random_range(0.0..20.0), rng.random_range(40..3000)),
                1 => (vec![key, cell], rng.random_range(19.0..40.0), rng.random_range(40..400)),
                2 => (vec![key, cell], rng.random_range(0.0..20.0), rng.random_range(600..3000)),
                _ => (vec![[key, cell][round / 4 % 2]], 0.0, rng.random_range(600..3000)),
            };
            let away = (fingers[0] - fingers[fingers.len() - 1]).normalize_or_zero() * parting;
            let share: f32 = rng.random();
            let paths =
                Vec::from_iter(fingers.into_iter().zip([away * share, away * (share - 1.0)]));
            for (phase, done) in
                [(Started, 0.0), (Moved, 0.3), (Moved, 0.6), (Moved, 1.0), (Ended, 1.0)]
            {
                (0..).zip(&paths).for_each(|(id, &(at, by))| game.touch(id, phase, at + by * done));
                game.jump_ms(ms / 3);
            }
            game.jump_ms(500);
            game.settle();
            assert_eq!(game.actions(), [], "seed {seed}, round {round}");
            game.app.insert_resource(Zoom::default());
            game.settle();
        }
    }
}

#[test]
fn a_tap_that_a_slow_frame_splits_in_two_still_writes() {
    let mut game = phone();
    let key = game.key_at(7);
    game.touch(1, Started, key);
    (0..2).for_each(|_| game.jump_ms(900));
    game.touch(1, Ended, key);
    game.jump_ms(900);
    game.settle();
    assert_eq!(game.value("r1c2"), Some(7));
}

#[test]
fn the_tap_that_skips_the_fireworks_presses_nothing_that_they_hide() {
    let mut game = TestGame::with_panels(puzzle(ALMOST_DONE), DESKTOP);
    let daily = game.widget("Daily").area.center();
    game.finish();
    (0..5).for_each(|_| game.jump_ms(200));
    game.tap(daily);
    game.settle();
    assert_eq!((game.get::<Dimming>().is_on, game.screen()), (false, RESULT));
    game.jump_ms(500);
    game.tap(daily);
    game.settle();
    assert_eq!(game.screen(), daily::SCREEN);
}
