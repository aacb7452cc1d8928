//! Daily and My games, as pages under the header.

use bevy::prelude::*;
use jiff::civil::date;
use sparkdoku::{
    app::screens::Screen,
    features::{
        daily::{self, Today},
        my_games, new_game, review, statistics,
    },
    game::{
        autosave::CurrentSave,
        load::LoadGame,
        play::{Game, GameKind},
        saved::Outcome,
    },
};
use sparkdoku_engine::{Level, Size};

use crate::{player::*, widgets::*};

const WINDOWS: [UVec2; 5] = [PHONE, uvec2(640, 360), uvec2(844, 390), uvec2(800, 600), DESKTOP];

fn in_november(window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.app.insert_resource(Today(date(2026, 11, 30)));
    game.settle();
    game
}

/// Stores a win for each level and time in seconds, oldest first.
fn add_wins(game: &mut TestGame, wins: impl Iterator<Item = (Level, u64)>) {
    let outcomes = Vec::from_iter(wins.enumerate().map(|(nth, (level, seconds))| Outcome {
        id: nth.to_string(),
        at_ms: nth as u64,
        kind: GameKind::Classic,
        size: Size::Nine,
        level: Some(level),
        daily: None,
        elapsed_ms: seconds * 1000,
        mistakes: nth % 2,
        solved: true,
        given_up: false,
        helped: false,
        only_notes: false,
        unranked: false,
        clues: None,
        only_seen: false,
        earlier: None,
    }));
    let file = serde_json::json!({ "version": 3, "outcomes": outcomes });
    std::fs::write(game.folder().join("outcomes-wins.json"), file.to_string()).unwrap();
}

#[test]
fn the_header_stays_and_back_and_esc_lead_to_the_board() {
    let mut game = in_november(DESKTOP);
    let place = game.widget("Learn").area;
    for (name, screen) in [("Daily", daily::SCREEN), ("My games", my_games::SCREEN)] {
        game.press(name);
        assert_eq!((game.screen(), game.widget("Learn").area), (screen, place));
        game.press("Menu");
        game.type_keys("Esc");
        assert_eq!(game.screen(), screen);
        game.press("Back");
        assert_eq!(game.screen(), Screen::BOARD);
        game.press(name);
        game.type_keys("Esc");
        assert_eq!(game.screen(), Screen::BOARD);
    }
}

#[test]
fn all_four_dailies_are_in_sight_and_one_press_plays_the_variant() {
    for window in WINDOWS {
        let mut game = in_november(window);
        game.show(daily::SCREEN);
        game.assert_tidy(window);
        assert_eq!(game.misfits(), [""; 0]);
        assert!(game.widget("Variant of the day").area.max.y <= window.y as f32, "{window}");
        game.press("Variant of the day");
        game.await_board();
        assert_eq!(game.get::<CurrentSave>().daily, Some(date(2026, 11, 30)));
        assert!(game.screen() == Screen::BOARD && !game.get::<Game>().kind.is_classic());
    }
}

#[test]
fn a_daily_shows_its_digits_only_once_it_is_begun() {
    let mut game = in_november(DESKTOP);
    let digits_on = |game: &mut TestGame, name: &str| {
        game.show(daily::SCREEN);
        let tile = game.widget(name).area;
        game.texts_in(tile).iter().filter(|text| text.parse::<u8>().is_ok()).count()
    };
    for name in ["Easy", "Medium", "Hard", "Variant of the day"] {
        assert_eq!(digits_on(&mut game, name), 0, "{name}");
    }
    game.press("Hard, Play");
    game.await_board();
    let left = game.blanks().len();
    assert_eq!(digits_on(&mut game, &format!("Hard, Continue · {left} cells left")), 81 - left);
    game.show(Screen::BOARD);
    game.think(65);
    game.finish();
    assert_eq!(digits_on(&mut game, "Hard, Solved in 1:05"), 81);
}

#[test]
fn an_earlier_month_has_its_own_puzzles() {
    let mut game = in_november(DESKTOP);
    for name in ["Daily", "Previous month", "Monday 5 October", "Medium, Play"] {
        game.press(name);
    }
    game.await_board();
    assert_eq!(game.get::<CurrentSave>().daily, Some(date(2026, 10, 5)));
}

#[test]
fn statistics_opens_on_the_chart_of_the_latest_win_and_lists_only_what_was_played() {
    for window in WINDOWS {
        let mut game = in_november(window);
        let medium = (0..11).map(|nth| (Level::Medium, 400 - 10 * nth));
        add_wins(&mut game, [(Level::Easy, 100)].into_iter().chain(medium));
        game.show(statistics::SCREEN);
        assert!(game.widget("My games: Statistics").is_chosen && game.screen() == my_games::SCREEN);
        for name in [
            "9×9 Medium: your usual time is 5:50",
            "1:00 faster than",
            "Best 5:00",
            "Time played 1 h 5 min",
        ] {
            assert!(game.widget(name).area.max.y <= window.y as f32, "{name} in {window}");
        }
        assert!(game.shows("With no mistake 50%") && !game.shows("Hard"));
        game.assert_tidy(window);
        assert_eq!(game.misfits(), [""; 0]);
        game.press("9×9 Easy, 1 solved · best 1:40");
        assert!(game.shows("9×9 Easy: your usual time is 1:40") && !game.shows("faster"));
    }
}

#[test]
fn an_empty_tab_says_what_to_do_and_has_a_button_for_it() {
    let mut game = in_november(PHONE.yx());
    let mut assert_empty = |tab: &str, text: &str, prepare: fn(&mut TestGame)| {
        game.show(Screen::BOARD);
        prepare(&mut game);
        game.show(my_games::SCREEN);
        game.press(tab);
        assert!(game.shows(text), "{text}");
        game.press("New game");
        assert_eq!(game.screen(), new_game::SCREEN);
    };
    assert_empty("My games: Finished", "you can review it here", |_| {});
    assert_empty("My games: Statistics", "your times show here", |_| {});
    assert_empty("My games: Statistics", "9×9 Easy: Solve one", |game| game.enter("r1c2", 7));
    assert_empty("My games: Unfinished", "No game is waiting", TestGame::finish);
}

#[test]
fn a_game_is_removed_on_the_second_press_and_a_review_leads_back_to_the_list() {
    let mut game = in_november(DESKTOP);
    game.enter("r1c2", 7);
    game.load(LoadGame::to_classic(SMALL.parse().unwrap()));
    game.finish();
    game.show(my_games::SCREEN);
    for (answer, left) in [("Keep", 1), ("Remove", 0)] {
        game.press("Remove");
        game.press(answer);
        assert_eq!(game.unfinished().len(), left);
    }
    game.press("My games: Finished");
    game.press("4×4");
    assert_eq!(game.screen(), review::SCREEN);
    game.type_keys("Esc");
    assert!(game.widget("My games: Finished").is_chosen);
}
