//! The result's badge, and the keys that must not dismiss it.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use jiff::{ToSpan, civil::date};
use sparkdoku::{
    app::screens::Screen,
    features::daily::{DailyPuzzle::Classic, Today, load_daily},
    game::screen::{Badge, RESULT, WonGame},
    ui::canvas::Dimming,
};
use sparkdoku_engine::Level;

use crate::{player::*, widgets::*};

fn badge(game: &mut TestGame) -> Option<Badge> {
    game.app.world_mut().run_system_cached(|won: WonGame| won.badge()).unwrap()
}

/// egui takes only the keys of its own window.
fn enter(game: &mut TestGame) {
    let world = game.app.world_mut();
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let (key_code, logical_key) = (KeyCode::Enter, Key::Enter);
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        game.app.world_mut().write_message(key.clone());
        game.send(key);
    }
    game.settle();
}

#[test]
fn a_first_solve_and_a_best_time_get_a_badge_and_a_slower_time_gets_none() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.solve_a_4x4(30, &[]);
    assert!(game.shows("First solve") && game.shows("Time 0:30"));
    assert!(!badge(&mut game).unwrap().is_grand());
    game.solve_a_4x4(22, &[]);
    assert!(game.shows("Your best, by 0:08") && badge(&mut game).unwrap().is_grand());
    game.solve_a_4x4(40, &[]);
    assert_eq!(badge(&mut game), None);
}

#[test]
fn a_streak_is_celebrated_once_a_day_and_a_week_gets_the_bigger_show() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    let solve = |game: &mut TestGame, day, level| {
        game.app.insert_resource(Today(day));
        game.show(Screen::BOARD);
        game.load(load_daily(day, Classic(level)));
        game.finish();
        badge(game)
    };
    let days = Vec::from_iter(date(2026, 3, 1).series(1.day()).take(7));
    let badges = Vec::from_iter(days.iter().map(|&day| solve(&mut game, day, Level::Easy)));
    assert_eq!((badges[0], badges[6]), (Some(Badge::FirstSolve), Some(Badge::Streak(7))));
    assert!(game.shows("7 days in a row") && badges[6].unwrap().is_grand());
    assert!(!Badge::Streak(6).is_grand());
    assert_eq!(solve(&mut game, days[6], Level::Medium), Some(Badge::FirstSolve));
    assert!(game.shows("Streak 7 days"));
}

#[test]
fn a_doubled_enter_leaves_the_result_and_a_later_one_goes_on() {
    for is_reduced in [true, false] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
        game.set(|settings| settings.reduced_motion = Some(is_reduced));
        game.solve_a_4x4(30, &[]);
        (0..if is_reduced { 0 } else { 5 }).for_each(|_| game.jump_ms(200));
        assert_eq!(game.get::<Dimming>().is_on, !is_reduced);
        for _ in 0..2 {
            enter(&mut game);
            game.jump_ms(150);
        }
        assert_eq!(game.screen(), RESULT);
        (0..6).for_each(|_| game.jump_ms(200));
        enter(&mut game);
        assert_ne!(game.screen(), RESULT);
    }
}
