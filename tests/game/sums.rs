//! The panel of combinations and totals.

use std::{collections::HashSet, fs};

use bevy::prelude::*;
use sparkdoku::{
    app::storage::Document,
    game::{
        play::{Game, History, Move, Sum},
        saved::StoredGame,
    },
};
use sparkdoku_engine::{Level, Variant::*};

use crate::{
    hand_off::following,
    player::*,
    variants::{CAGES, opened, small},
    widgets::*,
};

/// With the cages they give `4123 2341 1432 3214`, and leave r1c1 and r1c2 both ways to make 5.
const FEW_CLUES: &str = "......411..23.1.";

/// Row 3 and column 5 have their sums.
const SANDWICH: &str = "sparkdoku2.CQAkAAAEQAAASAAAFGMHCRAdCQABAgMEBQYHCAEJHQkJCgsMDQ4PEBEBGB0JEhMUFRYXGBkaAQwdCRscHR4fICEiIwEAHQkkJSYnKCkqKywBEx0JLS4vMDEyMzQ1AQAdCTY3ODk6Ozw9PgEAHQk_QEFCQ0RFRkcBFx0JSElKS0xNTk9QARodCQAJEhskLTY_SAEAHQkBChMcJS43QEkBER0JAwwVHicwOUJLAQIdCQQNFh8oMTpDTAEVHQkFDhcgKTI7RE0BAB0JBxAZIis0PUZPARMdCQgRGiMsNT5HUAEPAABAqySo";

fn listed(game: &mut TestGame) -> Vec<String> {
    let names = game.names().into_iter();
    names.filter_map(|name| Some(name.strip_prefix("Strike out ")?.into())).collect()
}

#[test]
fn a_cage_lists_its_combinations_and_what_is_struck_out_stays_so() {
    for window in [PHONE, DESKTOP] {
        let mut game = opened(&small(CAGES, FEW_CLUES), window);
        assert!(game.shows("5 in 2 cells"));
        game.press("Strike out 2+3");
        let struck = |game: &mut TestGame| {
            ["1+4", "2+3"].map(|it| game.widget(&format!("Strike out {it}")).is_chosen)
        };
        assert_eq!(struck(&mut game), [false, true]);
        game.play([Move::Select(game.cell("r2c2"))]);
        assert_eq!(listed(&mut game), ["2+3"], "the row has a 4 and a 1");
        assert!(!game.widget("Strike out").is_chosen);

        let mut shortened = opened(&game.link(1).text, window);
        shortened.play([Move::Select(game.cell("r1c1"))]);
        assert_eq!(struck(&mut shortened), [false, true]);
        let mut linked = opened(&game.link(1000).text, window);
        assert_eq!(struck(&mut linked), [false, true]);
        linked.enter("r1c1", 4);
        assert!(!linked.shows("Strike out 2+3"));

        for (cell, said) in [
            ("r1c1", "No known sum for these 2 cells"),
            ("r1c2", "No known sum for these 3 cells"),
            ("r2c1", "These 4 cells add up to 10"),
            ("r3c1", "These 5 cells add up to 11"),
        ] {
            game.play([Move::Include(game.cell(cell), true)]);
            assert!(game.shows(said), "{said}");
        }
        game.enter("r2c1", 2);
        game.play([Move::Select(game.cell("r2c2")), Move::Include(game.cell("r2c3"), true)]);
        assert!(game.shows("These 2 cells add up to 7"));
    }
}

#[test]
fn every_combination_of_every_kind_can_be_reached_on_a_phone() {
    for kind in [Killer, Arrow, LittleKiller, Sandwich] {
        let mut game = TestGame::with_panels(variant(&[kind], Level::Hard), PHONE);
        let puzzle = game.get::<Game>().puzzle.clone();
        let count =
            |sum: &Sum| sum.combinations(puzzle.rules(), puzzle.clues()).map_or(0, |it| it.len());
        let sum = Sum::all(puzzle.rules()).into_iter().max_by_key(count).unwrap();
        let blanks = sum.cells().iter().filter(|&cell| puzzle.clues()[cell].is_none());
        game.play([Move::Deselect]);
        game.play(blanks.take(2).map(|cell| Move::Include(cell, true)));
        let mut seen = HashSet::new();
        while listed(&mut game).into_iter().filter(|it| seen.insert(it.clone())).count() > 0 {
            game.assert_tidy(PHONE);
            game.press("More combinations");
        }
        assert_eq!(seen.len(), count(&sum), "{kind}");
    }
}

#[test]
fn a_cell_turns_between_its_sandwiches_and_a_selected_row_has_its_total() {
    for window in [PHONE, DESKTOP] {
        let mut game = opened(SANDWICH, window);
        game.play([Move::Select(game.cell("r3c5"))]);
        assert!(game.shows("Row 3: ") && game.shows(" between 1 and 9"));
        game.press("Next sum here");
        game.assert_tidy(window);
        game.type_keys("Down");
        assert!(game.shows("Column 5: "));
        let row = Vec::from_iter((1..=9).map(|column| game.cell(&format!("r4c{column}"))));
        game.play(row.into_iter().map(|cell| Move::Include(cell, true)));
        assert!(game.shows("These 9 cells add up to 45") && listed(&mut game).is_empty());
    }
}

/// Its solution is `4123 2341 1432 3214`.
fn with_arrow() -> TestGame {
    let arrow = r#""arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R2C2"]]}]"#;
    opened(&small(arrow, "..2...411..2..1."), DESKTOP)
}

#[test]
fn an_arrow_lists_by_its_circle_and_a_wrong_digit_counts_as_a_right_one_does() {
    let mut game = with_arrow();
    game.play([Move::Select(game.cell("r1c2"))]);
    assert!(game.shows("Arrow to r2c2"));
    assert_eq!(listed(&mut game), ["1+2=3", "1+3=4"]);
    for (circle, left) in [(3, "1+2"), (4, "1+3")] {
        game.enter("r1c1", circle);
        assert_eq!(listed(&mut game), [left]);
    }
    game.play([Move::Select(game.cell("r4c4"))]);
    assert!(game.shows("The digits along an arrow"), "{:?}", game.names());
}

#[test]
fn a_stored_game_and_a_link_keep_what_is_struck_out_of_an_arrow() {
    let mut played = with_arrow();
    played.play([Move::Select(played.cell("r1c2"))]);
    played.press("Strike out 1+2=3");
    let stored = include_str!("../fixtures/v4/game-arrow.json");
    let name = StoredGame::name_for(&StoredGame::from_json(stored.as_bytes()).unwrap().id);
    let resumed =
        TestGame::launch_with(default(), |folder| fs::write(folder.join(name), stored).unwrap());
    let linked = following(include_str!("../fixtures/v4/hand-off-arrow.txt"));
    for game in [following(&played.link(1).text), played, resumed, linked] {
        let arrow = &Sum::all(game.get::<Game>().rules())[0];
        let is_struck = |last| game.get::<History>().is_struck(arrow, &[digit(1), digit(last)]);
        assert_eq!([2, 3].map(is_struck), [true, false]);
    }
}
