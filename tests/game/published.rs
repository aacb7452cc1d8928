//! Puzzles as their setters published them: with fog, with only a solution, or with neither.

use std::fs;

use bevy::prelude::*;
use sparkdoku::{
    app::storage::Document,
    features::{
        backup::Archive,
        hints::{Advice, Hints},
    },
    game::{
        hand_off::HandOff,
        load::LoadGame,
        play::{Feedback, Game, GameKind, Log, Move, PenMarks, Sight, Stage, Verdict},
        saved::StoredGame,
    },
};
use sparkdoku_engine::{
    Anchor, CageStyle, Cell, Colour, Drawing, Fog, Grid, Known, Layer, Point, Rule, Setup, Size,
    Stroke, Subpath,
};

use crate::{hand_off::following, player::*, saving::assert_keeps};

const SOLUTION: &str = "4123234114323214";
const PROSE: &str = "Digits on the ribbon spell the setter's birthday.";

fn cells(places: &[(usize, usize)]) -> Vec<Cell> {
    places
        .iter()
        .map(|&(row, column)| Size::Four.shape().cell(row - 1, column - 1).unwrap())
        .collect()
}

fn published(clues: &str, solution: Option<&str>) -> Setup {
    let mut setup = Setup::classic(clues.parse().unwrap());
    (setup.title, setup.author) = ("Ribbon".into(), "A test".into());
    let published = setup.published_mut();
    (published.prose, published.win_message) = (PROSE.into(), "Many happy returns!".into());
    published.solution = solution.map(|it| it.parse().unwrap());
    setup
}

/// Only r1c1 is lit. A cage of 5 and the givens lie in the dark.
fn foggy() -> Setup {
    let mut setup = published(SMALL, Some(SOLUTION));
    setup.rules.push(Rule::cage(cells(&[(4, 3), (4, 4)]), Some(5)));
    let lit = cells(&[(1, 1)]).into_iter().collect();
    setup.published_mut().fog = Some(Fog { lit, ..default() });
    setup.hide_givens_under_fog();
    setup
}

fn open(setup: Setup, window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.load(LoadGame::Import(HandOff::bare(setup).into()));
    game
}

const WIDE: UVec2 = UVec2::new(1200, 780);

#[test]
fn a_right_digit_lifts_the_fog_and_undo_brings_it_back() {
    let mut game = open(foggy(), WIDE);
    let lit = |game: &TestGame| game.get::<Sight>().lit.len();
    game.enter("r1c3", 1);
    assert_eq!((lit(&game), game.value("r1c4")), (1, None));
    game.enter("r1c3", 2);
    assert_eq!((lit(&game), game.value("r1c4"), game.value("r2c3")), (7, Some(3), Some(4)));
    game.enter("r1c4", 1);
    assert_eq!((game.value("r1c4"), game.mistakes()), (Some(3), 1), "it is a given now");

    let mut again = game.reopen(default());
    assert_eq!((lit(&again), again.value("r1c4")), (7, Some(3)));
    again.play([Move::Undo]);
    assert_eq!((lit(&again), again.value("r1c4"), again.value("r1c3")), (1, None, Some(1)));
}

#[test]
fn nothing_under_the_fog_shows_in_notes_clashes_hints_or_speech() {
    let mut game = open(foggy(), WIDE);
    game.play([Move::FillNotes]);
    for cell in ["r1c1", "r1c4", "r4c4"] {
        assert_eq!(game.notes(cell), [1, 2, 3, 4], "{cell}");
    }
    let lit = game.cell("r1c1");
    assert!(matches!(game.hint("?").advice, Advice::Reveal(cell, _) if cell == lit));

    // They break the cage, and the 3 is in the column of a hidden 3.
    game.enter("r4c3", 4);
    game.enter("r4c4", 3);
    assert!(!game.component::<Feedback>("r4c4").clashing);
    assert!(game.shows("in the fog") && !game.shows("cage of") && !game.shows("in 2"));

    game.enter("r3c3", 3);
    game.play([Move::Select(game.cell("r4c4"))]);
    assert!(game.component::<Feedback>("r4c4").clashing);
    assert!(!game.shows("in the fog") && game.shows("cage of 5") && game.shows("in 2"));
}

#[test]
fn a_fog_puzzle_with_known_rules_is_rated_and_can_be_finished() {
    let mut game = open(foggy(), WIDE);
    assert!(game.get::<Game>().level.is_some());
    while let Some(&(cell, digit)) = game.blanks().first() {
        game.play([Move::Select(cell), Move::Write(digit, None)]);
    }
    assert_eq!((game.stage(), game.mistakes(), game.wins()), (Stage::Solved, 0, 1));
    assert!(game.outcomes()[0].standing().is_ranked());
}

#[test]
fn with_only_a_solution_hints_use_the_known_rules_and_then_reveal() {
    let mut game = open(published("412.............", Some(SOLUTION)), WIDE);
    assert_eq!((game.get::<Game>().kind, game.get::<Game>().level), (GameKind::Unrated, None));
    assert!(game.shows("Unrated") && game.shows(PROSE));
    // Every classic rule allows this digit, but the setter's solution does not.
    game.enter("r2c1", 3);
    assert!(game.component::<Feedback>("r2c1").wrong);
    game.play([Move::Undo]);

    let (mut steps, mut reveals) = (0, 0);
    while game.stage() == Stage::Playing {
        match game.hint("? ? ?").advice {
            Advice::Reveal(..) => reveals += 1,
            _ => steps += 1,
        }
        game.type_keys("Enter");
    }
    assert!(steps > 0 && reveals > 0 && game.mistakes() == 1);
    assert!(game.shows("Many happy returns!"));
    assert_eq!(game.outcomes()[0].kind, GameKind::Unrated);
}

#[test]
fn with_no_solution_only_clashes_show_and_any_full_board_without_one_wins() {
    let mut game = open(published("412.............", None), WIDE);
    assert_eq!(game.get::<Game>().puzzle.known(), Known::Nothing);
    game.enter("r2c1", 4);
    assert!(game.component::<Feedback>("r2c1").clashing && game.mistakes() == 0);
    game.enter("r2c1", 3);
    game.play([Move::Check]);
    assert_eq!(*game.get::<Verdict>(), Verdict::NoClash);

    let moves = game.get::<Log>().0.len();
    game.type_keys("?");
    game.play([Move::Reveal, Move::GiveUp, Move::Finish, Move::Rewind]);
    assert!(game.notice().contains("no hints") && !game.get::<Hints>().is_open());
    assert_eq!(game.get::<Log>().0.len(), moves);

    let answer: Grid = "...3.24114322314".parse().unwrap();
    game.play(
        answer.filled().flat_map(|(cell, digit)| [Move::Select(cell), Move::Write(digit, None)]),
    );
    assert_eq!(game.stage(), Stage::Solved);
    assert!(!game.outcomes()[0].standing().is_ranked());
}

#[test]
fn on_a_phone_the_setters_words_are_one_tap_away_even_on_a_first_visit() {
    let mut game = TestGame::first_visit(puzzle(PUZZLE), UVec2::new(360, 640));
    game.load(LoadGame::Import(HandOff::bare(published(SMALL, Some(SOLUTION))).into()));
    assert_eq!(game.get::<Game>().kind, GameKind::Classic);
    game.press("Rules");
    assert!(game.shows(PROSE) && game.shows("Set by A test"));
}

/// The fog puzzle with a drawing of each kind, and moves of each kind that version 4 added.
fn version_4() -> TestGame {
    let (mut setup, layer, at) = (foggy(), Layer::Overlay, Point::new(0.5, 0.5));
    let (colour, points) = (Colour([200, 30, 90, 128]), vec![at, Point::new(1.5, 2.5)]);
    let stroke = Stroke { colour, width: 100, dashes: Some([80, 40]) };
    let subpaths = vec![Subpath { points: points.clone(), is_closed: true }];
    let (fill, border, cells) = (Some(colour), Some(stroke), setup.clues.cells().take(2).collect());
    let (text, anchor, style) = (String::from("12"), Anchor::End, CageStyle::Border);
    setup.published_mut().drawings = vec![
        Drawing::Path { layer, subpaths, stroke: border, fill, is_even_odd: true },
        Drawing::Rectangle {
            layer,
            centre: at,
            size: [500, 300],
            radius: 90,
            angle: 45,
            border,
            fill,
        },
        Drawing::Arrow {
            layer,
            points,
            stroke,
            head_length: 200,
            head_angle: 60,
            is_head_filled: true,
        },
        Drawing::Cage { cells, label: text.clone(), style, outline: fill, label_colour: None },
        Drawing::Text { layer, at, text, size: 400, angle: -90, anchor, colour, halo: fill },
    ];
    let mut game = open(setup, WIDE);
    game.enter("r1c3", 2);
    game.type_keys("Ctrl+Shift+2 Ctrl+Shift+7 Ctrl+Shift+9 Ctrl+Shift+2 b Enter Ctrl+Up");
    game
}

#[test]
fn version_4_of_a_game_an_export_and_a_link_open_whole() {
    let stored = include_str!("../fixtures/v4/game.json");
    let name = StoredGame::name_for(&StoredGame::from_json(stored.as_bytes()).unwrap().id);
    let resumed =
        TestGame::launch_with(default(), |folder| fs::write(folder.join(name), stored).unwrap());
    let links = [
        include_str!("../fixtures/v4/hand-off.txt"),
        include_str!("../fixtures/v4/hand-off-shortened.txt"),
    ];
    let played = version_4();
    for game in links.map(following).into_iter().chain([resumed]) {
        assert_eq!(game.get::<Game>().puzzle, played.get::<Game>().puzzle);
        assert_eq!((game.marks(), game.get::<Sight>().lit.len()), (played.marks(), 7));
        assert_eq!(game.component::<PenMarks>("r1c3").iter().count(), 2);
    }
    let export = include_str!("../fixtures/v4/archive.json");
    assert_keeps(&Archive::from_json(export.as_bytes()).unwrap().to_json().unwrap(), export);

    let outcomes = include_str!("../fixtures/v3/outcomes.json");
    let mut game = TestGame::launch_with(default(), |folder| {
        fs::write(folder.join("outcomes-1.json"), outcomes).unwrap()
    });
    assert_eq!(game.outcomes()[0].kind, GameKind::Unchecked);
}
