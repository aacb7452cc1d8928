use std::{fs, path::Path};

use sparkdoku::{
    app::settings::{Settings, Theme},
    game::{
        load::LoadGame,
        play::{Move, Paint, Paints, Stage},
    },
    platform::Launch,
};
use sparkdoku_engine::{Level, Size};

use crate::player::*;

const GAME_NAME: &str = "game-00000000000000a1.json";
const GAME_V1: &str = include_str!("../fixtures/v1/game-00000000000000a1.json");
const ARCHIVE_V1: &str = include_str!("../fixtures/v1/archive.json");
const OUTCOMES_V1: &str = include_str!("../fixtures/v1/outcomes.json");
const SETTINGS_V1: &str = include_str!("../fixtures/v1/settings.json");

/// Everything in the older document, but for its version, is in the newer one, which may add fields.
pub fn assert_keeps(newer: &str, older: &str) {
    use serde_json::Value;
    fn compare(newer: &Value, older: &Value) {
        match (newer, older) {
            (Value::Object(newer), Value::Object(older)) => older
                .iter()
                .filter(|(name, _)| *name != "version")
                .for_each(|(name, old)| compare(&newer[name], old)),
            (Value::Array(newer), Value::Array(older)) if newer.len() == older.len() => {
                newer.iter().zip(older).for_each(|(new, old)| compare(new, old))
            }
            _ => assert_eq!(newer, older),
        }
    }
    compare(&serde_json::from_str(newer).unwrap(), &serde_json::from_str(older).unwrap());
}

pub fn files(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .filter_map(|entry| fs::read_to_string(entry.unwrap().path()).ok())
        .collect()
}

fn with_file(name: &str, text: &str) -> TestGame {
    TestGame::launch_with(Launch::default(), |folder| fs::write(folder.join(name), text).unwrap())
}

#[test]
fn a_crash_keeps_every_move_and_the_undo_history() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    game.note("r1c3", 1);
    game.enter("r1c4", 4);
    game.play([Move::Undo, Move::TogglePause]);

    let mut game = game.reopen(Launch::default());
    assert_eq!((game.stage(), game.selected()), (Stage::Paused, vec!["r1c3".into()]));
    game.think(5);
    assert_eq!(game.seconds(), 0);
    assert_eq!(
        (game.value("r1c2"), game.notes("r1c3"), game.value("r1c4")),
        (Some(7), vec![1], None)
    );
    game.play([Move::TogglePause, Move::Redo]);
    assert_eq!(game.value("r1c4"), Some(4));
    game.play(vec![Move::Undo; 3]);
    assert_eq!(game.value("r1c2"), None);
}

#[test]
fn thinking_time_is_saved_every_few_seconds_and_in_full_on_closing() {
    let mut game = TestGame::start(PUZZLE);
    game.think(62);
    assert_eq!(game.reopen(Launch::default()).seconds(), 60);

    let mut game = TestGame::start(PUZZLE);
    game.think(62);
    game.close();
    assert_eq!(game.reopen(Launch::default()).seconds(), 62);
}

#[test]
fn a_game_left_for_another_resumes_when_its_puzzle_is_opened() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    let other = game.reopen(puzzle(ALMOST_DONE));
    assert_eq!(other.reopen(puzzle(PUZZLE)).value("r1c2"), Some(7));
}

#[test]
fn a_finished_game_keeps_its_result_and_is_not_reopened() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.think(2);
    game.finish();
    let result = files(game.folder()).into_iter().find(|text| text.contains(ALMOST_DONE)).unwrap();
    assert!(result.contains(r#""elapsed_ms":2000,"mistakes":0,"solved":true"#), "{result}");

    game.think(10);
    let mut next = game.reopen(Launch::default());
    next.think(10);
    assert_eq!((next.clues().len(), next.wins()), (81, 0));
    assert!(files(next.folder()).contains(&result));
}

#[test]
fn version_1_of_a_game_opens_whole() {
    let mut game = with_file(GAME_NAME, GAME_V1);
    assert_eq!((game.value("r1c2"), game.notes("r1c3")), (Some(7), vec![1, 8]));
    assert_eq!((game.seconds(), game.mistakes(), game.notice()), (65, 1, ""));
    game.play([Move::Redo]);
    assert_eq!(game.notes("r1c3"), [1]);
}

#[test]
fn version_1_of_the_settings_opens_whole() {
    let game = with_file("settings.json", SETTINGS_V1);
    let settings = game.get::<Settings>();
    assert_eq!(
        (settings.size, settings.level, settings.theme),
        (Size::Sixteen, Level::Hard, Theme::Dark)
    );
}

#[test]
fn ruled_out_notes_are_removed_for_a_new_player_and_stored_settings_keep_their_value() {
    assert!(TestGame::start(PUZZLE).get::<Settings>().remove_notes);
    for stored in [SETTINGS_V1, r#"{"version":1,"remove_notes":false}"#, r#"{"version":1}"#] {
        let expected = stored.replace(' ', "").contains(r#""remove_notes":true"#);
        assert_eq!(with_file("settings.json", stored).get::<Settings>().remove_notes, expected);
    }
}

#[test]
fn version_1_of_an_archive_opens_whole() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.import(ARCHIVE_V1);
    assert_eq!(game.notice(), "Imported 2 games.");
    let mut exported: serde_json::Value = serde_json::from_str(&game.export()).unwrap();
    exported["games"].as_array_mut().unwrap().retain(|game| game["puzzle"] == PUZZLE);
    assert_keeps(&exported.to_string(), ARCHIVE_V1);

    game.load(LoadGame::to_classic(PUZZLE.parse().unwrap()));
    assert_eq!(
        (game.value("r1c2"), game.notes("r1c3"), game.mistakes()),
        (Some(7), vec![1, 4, 8], 1)
    );
    assert_eq!(game.component::<Paints>("r1c1"), Paints::from_iter([Paint::Turquoise]));
}

#[test]
fn version_1_of_the_outcomes_opens_whole() {
    let outcomes = with_file("outcomes-open-1.json", OUTCOMES_V1).outcomes();
    let whole: serde_json::Value = serde_json::from_str(OUTCOMES_V1).unwrap();
    assert_eq!(serde_json::to_value(outcomes).unwrap(), whole["outcomes"]);
}

#[test]
fn newer_data_that_arrives_while_playing_is_left_untouched_too() {
    let mut game = with_file(GAME_NAME, GAME_V1);
    let newer = r#"{"version":99}"#;
    for name in [GAME_NAME, "settings.json"] {
        fs::write(game.folder().join(name), newer).unwrap();
    }
    game.enter("r1c3", 1);
    game.set(|settings| settings.show_clock = false);
    assert_eq!(files(game.folder()).iter().filter(|text| *text == newer).count(), 2);
    assert_eq!(game.reopen(Launch::default()).value("r1c3"), Some(1));
}

#[test]
fn settings_are_remembered() {
    let mut game = TestGame::start(PUZZLE);
    game.app.world_mut().resource_mut::<Settings>().size = Size::Six;
    game.settle();
    assert_eq!(game.reopen(Launch::default()).get::<Settings>().size, Size::Six);
}

#[test]
fn an_unreadable_save_is_set_aside_with_a_message() {
    for (name, damaged) in [
        (GAME_NAME, GAME_V1[..200].to_string()),
        (GAME_NAME, String::new()),
        (GAME_NAME, GAME_V1.replace(r#""cells":[1]"#, r#""cells":[200]"#)),
        (GAME_NAME, GAME_V1.replace(r#""cells":[1]"#, r#""cells":[0]"#)),
        (GAME_NAME, GAME_V1.replace(r#""digit":7"#, r#""digit":12"#)),
        (GAME_NAME, GAME_V1.replace("1...4", "1...3")),
        ("settings.json", "{".into()),
    ] {
        let mut game = with_file(name, &damaged);
        game.app.world_mut().resource_mut::<Settings>().theme = Theme::Dark;
        game.finish();
        assert!(game.notice().contains("set aside"), "{damaged}");
        assert!(files(game.folder()).contains(&damaged));
        assert_eq!(game.reopen(Launch::default()).notice(), "");
    }
}

#[test]
fn data_from_a_newer_version_is_left_untouched() {
    let newer = r#"{"version":99,"theme":"sepia"}"#;
    for name in [GAME_NAME, "settings.json"] {
        let mut game = with_file(name, newer);
        game.app.world_mut().resource_mut::<Settings>().theme = Theme::Dark;
        game.finish();
        assert!(game.notice().contains("newer"));
        assert_eq!(fs::read_to_string(game.folder().join(name)).unwrap(), newer);
    }
}

#[test]
fn without_storage_the_game_says_so_once_plays_on_and_loses_nothing() {
    let mut game = TestGame::launch_with(puzzle(PUZZLE), |folder| {
        fs::remove_dir(folder).unwrap();
        fs::write(folder, "a file where the folder should be").unwrap();
    });
    assert!(game.notice().starts_with("Your game cannot be saved"));
    game.type_keys("Esc");
    game.finish();
    assert_eq!((game.stage(), game.notice()), (Stage::Solved, ""));
    game.load(LoadGame::to_classic(ALMOST_DONE.parse().unwrap()));
    assert!(game.export().contains(r#""solved":true"#));

    fs::remove_file(game.folder()).unwrap();
    game.think(3);
    assert!(
        game.reopen(Launch::default()).outcomes()[0].solved,
        "the win is written once it can be"
    );
}
