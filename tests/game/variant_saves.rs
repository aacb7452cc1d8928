//! Variants in storage, in links and in the lists of games.

use std::fs;

use bevy::prelude::*;
use sparkdoku::{
    app::screens::Screen,
    features::{editor::Draft, import::Collection, my_games, statistics},
    game::{
        load::LoadGame,
        play::{Game, GameKind, History, PuzzleChoice, Sum, puzzle_line},
        saved::Outcome,
    },
};
use sparkdoku_engine::{Level, Size, Variant::*};

use crate::{hand_off::following, player::*, widgets::*};

const KILLERS_WITH_NO_CLUES: [&str; 2] = [
    "sparkdoku2.CQAAAAAAAAAAAAAACR4JA0dPUAEQCQJFRgEJCQNMTU4BCgkCO0QBCAkCSksBDAkEP0BISQEZCQM3OEEBEAkCLTYBBwkCPD0BCwkCNT4BBwkDAAkKAQwJAwECCwEQCQI6QwEPCQI5QgEICQMDBAwBDgkCBgcBCAkCCBEBCgkCGRoBCwkCDxABDQkCGCEBCwkCICkBEAkCHygBBAkDFBUdAQsJBCIjKywBFgkDKjM0AQwJAxIbJAEUCQMTHCUBCQkDJi4vAREJBQUNDhYXAR4JBR4nMDEyARkAAGd90z4",
    "sparkdoku2.CQAAAAAAAAAAAAAACR4JAiIjAQsJAhskAQUJAgkKAQcJA0ZHUAESCQISEwEKCQIyOwEICQNNTk8BEAkCJS4BDAkEAAECCwEUCQNDREwBDQkDKissAQ0JAzU9PgEMCQMcHSYBEAkCSksBBgkCLTYBDwkDNz9AARIJAkhJAQsJAiAhAQoJAh4fAQwJAjE6AQ8JAycoKQESCQI4QQEICQMUFRYBFQkCBwgBCAkCBQYBEQkELzA5QgEQCQQzNDxFAREJBA4XGBkBFAkEDxARGgEWCQQDBAwNAQoAAHbWgZ0",
];

fn killer(seed: u64) -> LoadGame {
    LoadGame::New(
        PuzzleChoice { size: Size::Nine, level: Level::Medium, variants: vec![Killer] },
        Some(seed),
    )
}

impl TestGame {
    fn line(&self) -> String {
        puzzle_line(&self.get::<Game>().puzzle.setup())
    }
}

#[test]
fn two_killers_with_no_clues_are_different_games() {
    let mut game = TestGame::start(PUZZLE);
    let lines = KILLERS_WITH_NO_CLUES.map(|code| {
        game.bring(code);
        assert_eq!(game.clues(), ".".repeat(81));
        assert_eq!(game.notes("r1c1"), [0; 0]);
        game.note("r1c1", 1);
        game.line()
    });
    assert_eq!(game.unfinished().len(), 2);
    assert_eq!(game.reopen(default()).line(), game.line());
    game.finish();
    game.bring(&lines.join("\n"));
    assert_eq!([0, 1].map(|at| game.get::<Collection>().is_solved(at)), [false, true]);

    game.bring(&lines[0]);
    assert_eq!(game.notes("r1c1"), [1]);
    assert_eq!(following(&game.link(1000).text).marks(), game.marks());
    game.finish();
    assert!(game.outcomes().iter().all(|outcome| outcome.standing().is_ranked()));

    let mut other = TestGame::start(SMALL);
    other.import(&game.export());
    assert_eq!(other.outcomes(), game.outcomes());
}

#[test]
fn statistics_and_my_games_go_by_kind() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.enter("r1c2", 7);
    game.load(killer(1));
    game.think(7);
    game.finish();
    game.show(statistics::SCREEN);
    game.assert_tidy(PHONE);
    assert!(game.widget("Killer, Medium, 1 solved · best 0:07").is_chosen);
    assert!(game.shows("9×9 Easy, 0 solved") && !game.shows("9×9 Medium"));

    game.show(Screen::BOARD);
    game.load(killer(2));
    game.note("r1c1", 1);
    game.show(my_games::SCREEN);
    game.press("My games: Unfinished");
    let listed = |game: &mut TestGame| ["9×9 Easy", "Killer, Medium"].map(|it| game.shows(it));
    assert_eq!(listed(&mut game), [true, true]);
    game.press("Previous kind");
    assert_eq!(listed(&mut game), [false, true]);
}

#[test]
fn the_samples_of_variants_open_whole() {
    let mut game = TestGame::launch_with(default(), |folder| {
        for (name, text) in [
            ("game-00000000000000c3.json", include_str!("../fixtures/v3/game-killer.json")),
            ("outcomes-1.json", include_str!("../fixtures/v2/outcomes.json")),
            ("draft.json", include_str!("../fixtures/v2/draft.json")),
        ] {
            fs::write(folder.join(name), text).unwrap();
        }
    });
    let linked = following(include_str!("../fixtures/v2/hand-off-killer.txt"));
    for game in [&game, &linked] {
        let cage = &Sum::all(game.get::<Game>().rules())[0];
        assert_eq!(cage.cells().first(), Some(game.cell("r1c1")));
        assert_eq!(
            (cage.total(game.get::<Game>().puzzle.clues()), game.value("r2c1")),
            (Some(5), Some(2))
        );
        assert!(game.get::<History>().is_struck(cage, &[digit(2), digit(3)]));
    }
    let kinds = Vec::from_iter(game.outcomes().iter().map(|outcome| outcome.kind));
    assert_eq!(kinds, [GameKind::Variant(Jigsaw), GameKind::Mixed, GameKind::Variant(Killer)]);
    let drawn = &game.get::<Draft>().typed.rules;
    assert_eq!((drawn.cages[0].sum, drawn.regions[0].len(), drawn.diagonals), (Some(5), 3, true));
}

/// Release 0.1.0 reads games up to version 2 and all else at version 1, and leaves later ones alone.
#[test]
fn what_holds_a_variant_is_stored_at_a_version_that_the_first_release_leaves_alone() {
    let mut game = TestGame::start(PUZZLE);
    for seed in [1, 2] {
        game.load(killer(seed));
        game.note("r1c1", 1);
    }
    let first = game.unfinished().pop().unwrap();
    game.with_storage(move |storage| Outcome::remove_game(&first, storage));
    game.show(sparkdoku::features::editor::SCREEN);
    game.type_keys("v");
    let mut versions = Vec::from_iter(fs::read_dir(game.folder()).unwrap().filter_map(|file| {
        let stored: serde_json::Value =
            serde_json::from_slice(&fs::read(file.unwrap().path()).ok()?).ok()?;
        let key =
            ["variant", "outcomes", "rules"].into_iter().find(|key| stored.get(key).is_some())?;
        Some((key, stored["version"].as_u64()?))
    }));
    versions.sort();
    assert_eq!(versions, [("outcomes", 3), ("rules", 3), ("variant", 4)]);
}
