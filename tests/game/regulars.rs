//! What greets a newcomer and a daily solver, and what follows a win.

use bevy::prelude::*;
use jiff::civil::{Date, date};
use sparkdoku::{
    app::screens::Screen,
    features::{
        daily::{DailyPuzzle::Classic, Today, load_daily},
        practice::{ActiveLesson, Lesson, Welcome},
        statistics,
    },
    game::{
        autosave::CurrentSave,
        play::{Game, Move, Stage},
        screen::{RESULT, WonGame},
    },
    ui::{layout::Layout, offers::Suggested},
};
use sparkdoku_engine::{Level, Size};

use crate::{player::*, widgets::*};

const TODAY: Date = date(2026, 11, 20);

fn on_a_known_day(window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.app.insert_resource(Today(TODAY));
    game
}

impl TestGame {
    fn solve_daily(&mut self, day: i8, level: Level) {
        self.load(load_daily(date(2026, 11, day), Classic(level)));
        self.finish();
        self.show(Screen::BOARD);
    }

    fn is_day_marked(&mut self) -> bool {
        self.settle();
        self.get::<Suggested>().0.as_ref().is_some_and(|it| it.new_in.is_some())
    }
}

#[test]
fn a_first_visit_offers_the_rules_once() {
    for window in [PHONE, DESKTOP] {
        let mut game = TestGame::first_visit(default(), window);
        game.press("New to Sudoku?");
        assert_eq!(game.get::<ActiveLesson>().lesson, Lesson::Rules);
        game.type_keys("Esc");
        assert!(!game.shows("New to Sudoku?"));
    }
    let mut game = TestGame::first_visit(puzzle(PUZZLE), PHONE);
    assert!(game.shows("New to Sudoku?"));
    let stored = std::fs::read_to_string(game.folder().join("welcome.json")).unwrap();
    assert_eq!(stored, include_str!("../fixtures/v1/welcome.json").trim());
    assert!(!game.reopen(default()).app.world().contains_resource::<Welcome>());
    game.enter("r1c2", 7);
    assert!(!game.shows("New to Sudoku?") && game.shows("Mistakes 0"));
}

#[test]
fn todays_puzzle_at_the_usual_level_is_one_tap_away_in_every_window() {
    for window in [PHONE, PHONE.yx(), uvec2(390, 844), uvec2(800, 570), DESKTOP] {
        let mut game = on_a_known_day(window);
        for (day, level) in [(17, Level::Hard), (18, Level::Hard), (19, Level::Easy)] {
            game.solve_daily(day, level);
        }
        assert!(game.is_day_marked());
        game.press("Play today’s puzzle: Hard");
        game.await_board();
        assert_eq!(
            (game.get::<CurrentSave>().daily, game.get::<Game>().level),
            (Some(TODAY), Some(Level::Hard))
        );
        assert!(game.shows("Daily, 20 Nov Hard") && !game.is_day_marked());
        game.app.insert_resource(Today(TODAY.tomorrow().unwrap()));
        game.jump(1);
        assert!(game.is_day_marked());
    }
}

#[test]
fn the_calendar_marks_a_game_in_progress() {
    let mut game = on_a_known_day(DESKTOP);
    game.load(load_daily(date(2026, 11, 18), Classic(Level::Medium)));
    game.press("Daily");
    game.press("Wednesday 18 November, 0 solved, 1 in progress");
    assert!(game.shows("Medium, Continue · ") && game.shows("Easy, Play"));
    game.press("Medium, Continue");
    game.await_board();
    assert_eq!((game.screen(), game.get::<Game>().level), (Screen::BOARD, Some(Level::Medium)));
}

#[test]
fn statistics_has_the_totals_and_daily_has_the_streaks() {
    let mut game = on_a_known_day(PHONE);
    game.enter("r1c2", 7);
    for day in [10, 11, 12, 19] {
        game.solve_daily(day, Level::Medium);
    }
    game.show(statistics::SCREEN);
    for text in
        ["Solved 4", "Of 5 games begun 80%", "With no mistake 100%", "9×9 Easy, 0 solved", "Latest"]
    {
        assert!(game.shows(text), "{text}");
    }
    game.show(sparkdoku::features::daily::SCREEN);
    for text in [
        "Your streak is 1 day",
        "Longest streak 3 days",
        "Days solved in November 4 of 20",
        "Dailies solved 4",
    ] {
        assert!(game.shows(text), "{text}");
    }
}

#[test]
fn the_result_leaves_the_board_in_sight_compares_the_time_and_starts_the_next_puzzle() {
    for window in [PHONE, PHONE.yx(), DESKTOP] {
        let mut game = on_a_known_day(window);
        game.solve_a_4x4(30, &[]);
        game.solve_a_4x4(42, &[]);
        assert!(game.screen() == RESULT && game.shows("0:12 slower than your usual 0:30"));
        let (board, inside) = (
            game.get::<Layout>().frame.as_rect(),
            Rect::from_corners(Vec2::ZERO, window.as_vec2()),
        );
        for Widget { name, area, .. } in game.widgets() {
            assert!(
                area.intersect(board).is_empty() && inside.union(area) == inside,
                "{name} in {window}"
            );
        }
        assert!(game.shows("Review") && game.shows("Share result"));
        game.press("Next puzzle");
        game.await_board();
        assert_eq!((game.stage(), game.get::<Game>().size()), (Stage::Playing, Size::Four));
    }
}

#[test]
fn the_line_to_share_tells_how_it_went_and_no_digit() {
    use bevy::ecs::system::RunSystemOnce;
    let mut game = TestGame::start(PUZZLE);
    game.load(load_daily(TODAY, Classic(Level::Hard)));
    game.think(65);
    game.play([Move::Reveal]);
    game.finish();
    let line = game.app.world_mut().run_system_once(|won: WonGame| won.line_to_share()).unwrap();
    assert_eq!(line, "I solved Sparkdoku (Daily, 20 Nov, Hard) in 1:05 · 0 mistakes · 1 hint");
}

#[test]
fn the_keypad_answers_a_hint_in_every_window() {
    for window in [PHONE, PHONE.yx(), uvec2(1000, 680)] {
        let mut game = on_a_known_day(window);
        game.hint("x ? ?");
        let cell = game.selected().remove(0);
        let right = game.get::<Game>().puzzle.solution()[game.cell(&cell)].unwrap().get();
        assert!(game.shows("Which digit"));
        game.press(&format!("{right}, "));
        assert_eq!(game.value(&cell), Some(right));
    }
}
