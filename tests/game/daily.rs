use std::collections::HashSet;

use jiff::{ToSpan, civil::date};
use sparkdoku::{
    app::screens::Screen,
    features::daily::{
        Calendar,
        DailyPuzzle::{self, Classic},
        FIRST_DAY, LEVELS, daily_clues, load_daily,
    },
    game::play::puzzle_line,
    platform::Launch,
};
use sparkdoku_engine::{Level, Puzzle, Variant};

use crate::player::*;

#[test]
fn two_years_of_dailies_are_all_different_proper_and_of_their_level() {
    let mut seen = HashSet::new();
    for day in FIRST_DAY.series(1.day()).take(730) {
        for level in LEVELS {
            let clues = daily_clues(day, level);
            assert_eq!(Puzzle::new(clues.clone()).unwrap().level(), Some(level), "{day}");
            assert!(seen.insert(clues), "{day}");
        }
    }
}

/// If this fails, a release has changed puzzles that people have already played.
#[test]
fn a_days_puzzle_never_changes() {
    assert_eq!(
        daily_clues(date(2026, 12, 25), Level::Hard).to_string(),
        ".....2.7.7.4.....1....732.5.....7..829..6..575..8.....9.273....6.....8.9.1.2....."
    );
    let days = FIRST_DAY.series(1.day()).take(800);
    let all: String =
        days.flat_map(|day| LEVELS.map(|level| daily_clues(day, level).to_string())).collect();
    assert_eq!(
        all.bytes().fold(0u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        2_028_070_755_087_840_087
    );
}

#[test]
fn a_daily_stays_a_daily_across_a_restart_and_builds_the_streak() {
    let mut game = TestGame::start(PUZZLE);
    for day in [date(2026, 2, 26), date(2026, 2, 28), date(2026, 3, 1)] {
        game.show(Screen::BOARD);
        game.load(load_daily(day, Classic(Level::Medium)));
        game = game.reopen(Launch::default());
        game.finish();
    }
    let calendar = Calendar::of(&game.outcomes());
    assert_eq!(
        LEVELS.map(|level| calendar.is_solved(date(2026, 3, 1), Classic(level))),
        [false, true, false]
    );
    assert_eq!([1, 2, 3].map(|day| calendar.streak(date(2026, 3, day))), [2, 2, 0]);
}

#[test]
fn each_variant_has_its_day_in_turn_and_that_never_changes() {
    let (mut seen, mut checksum) = (HashSet::new(), 0u64);
    let released = Variant::ALL[..16].iter().cycle();
    for (day, &variant) in FIRST_DAY.series(1.day()).take(368).zip(released) {
        let puzzle = DailyPuzzle::Variant.on(day).check().unwrap();
        assert_eq!(
            (puzzle.rules().variants(), puzzle.level()),
            (Some(vec![variant]), Some(Level::Medium))
        );
        let line = puzzle_line(&puzzle.setup());
        checksum =
            line.bytes().fold(checksum, |sum, it| sum.wrapping_mul(31).wrapping_add(it.into()));
        assert!(seen.insert(line), "{day}");
    }
    assert_eq!(checksum, 16_202_609_736_345_857_941);
}

#[test]
fn the_variant_of_the_day_is_not_the_days_medium_puzzle() {
    let (mut game, day) = (TestGame::start(PUZZLE), date(2026, 3, 1));
    game.load(load_daily(day, DailyPuzzle::Variant));
    game.finish();
    let calendar = Calendar::of(&game.outcomes());
    assert_eq!(DailyPuzzle::ALL.map(|it| calendar.is_solved(day, it)), [false, false, false, true]);
    assert_eq!(calendar.streak(day), 1);
    game.load(load_daily(day, Classic(Level::Medium)));
    game.finish();
    assert!(game.outcomes().iter().all(|outcome| outcome.standing().is_ranked()));
}
