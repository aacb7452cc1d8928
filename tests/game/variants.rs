//! Playing variants: choosing, the rules, cages, hints, lessons and opening.

use bevy::prelude::*;
use sparkdoku::{
    app::{screens::Screen, settings::Settings},
    features::{
        hints::Advice,
        new_game,
        practice::{self, ActiveLesson, Lesson, LessonPage},
        review::FindingKind,
        variant_rules,
    },
    game::play::{Assistance, Feedback, Game, GameKind, Log, Move, Stage},
    platform::Launch,
    ui::layout::Layout,
};
use sparkdoku_engine::{
    Level, Size, Technique,
    Variant::{self, *},
};
use sparkdoku_formats::VariantFormat;

use crate::{player::*, widgets::*};

/// A 4×4 in f-puzzles' JSON.
pub fn small(rules: &str, clues: &str) -> String {
    let cell = |symbol: char| match symbol {
        '.' => "{}".into(),
        _ => format!(r#"{{"value":{symbol},"given":true}}"#),
    };
    let cells = Vec::from_iter(clues.chars().map(cell));
    let rows = Vec::from_iter(cells.chunks(4).map(|row| format!("[{}]", row.join(","))));
    format!(r#"{{"size":4,"grid":[{}],{rules}}}"#, rows.join(","))
}

/// They leave only the top left box, which holds `4 1` over `2 3`.
const CLUES: &str = "..23..4114323214";
pub const CAGES: &str =
    r#""killercage":[{"cells":["R1C1","R1C2"],"value":"5"},{"cells":["R2C1","R2C2"],"value":"5"}]"#;

pub fn opened(text: &str, window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.bring(text);
    game
}

#[test]
fn the_gallery_starts_a_kind_or_a_mix_and_remembers_it() {
    for window in [PHONE, DESKTOP] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.show(new_game::SCREEN);
        game.press("Kind: Killer");
        assert!(game.shows("The digits in a cage") && !game.shows("Size: 16×16"));
        game.press("Start");
        game.await_board();
        assert_eq!(game.get::<Game>().kind, GameKind::Variant(Killer));

        game.show(new_game::SCREEN);
        assert!(game.widget("Kind: Killer").is_chosen);
        for name in ["Mix kinds", "Kind: Thermo", "Size: 6×6", "More kinds"] {
            game.press(name);
        }
        game.assert_tidy(window);
        assert_eq!(game.names().iter().filter(|name| name.starts_with("Kind: ")).count(), 28);
        game.press("Start");
        game.await_board();
        let rules = game.get::<Game>().rules();
        assert_eq!((rules.size(), rules.variants()), (Size::Six, Some(vec![Killer, Thermo])));
        assert!(game.shows("Killer + Thermo"));

        game.show(new_game::SCREEN);
        game.press("Kind: Jigsaw");
        game.press("Kind: Diagonal");
        assert!(game.shows("at most 3 kinds") && !game.widget("Kind: Diagonal").is_chosen);
        assert!(game.widget("Kind: Jigsaw").is_chosen);
        game.press("Kind: Classic");
        game.press("Start");
        assert_eq!(game.get::<Settings>().variants, []);
    }
}

#[test]
fn the_long_list_of_kinds_leaves_the_size_and_the_level_in_sight() {
    for window in [PHONE, DESKTOP] {
        let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
        game.set(|settings| settings.variants = vec![Skyscraper]);
        game.show(new_game::SCREEN);
        game.jump_ms(1000);
        game.assert_tidy(window);
        assert!(game.widget("Kind: Skyscraper").area.height() > 50.0, "it is scrolled to");
        for name in ["Size: 6×6", "Level: Hard"] {
            assert!(game.widget(name).area.max.y < game.widget("Start").area.min.y, "{name}");
        }
    }
}

#[test]
fn a_game_in_fog_states_its_rules_and_the_next_is_in_fog_too() {
    for (chosen, under, rule) in
        [(&[Fog][..], Killer, "add up to its number"), (&[Thermo, Fog], Thermo, "thermometer")]
    {
        let launch = Launch { size: Some(Size::Six), ..variant(chosen, Level::Medium) };
        let mut game = TestGame::with_panels(launch, DESKTOP);
        assert!(game.notice().starts_with("Fog hides part"));
        game.type_keys("r");
        assert!(game.shows(rule) && game.shows("Fog hides part") && game.shows("Lesson"));
        game.type_keys("Escape");
        game.finish();
        game.press("Next puzzle");
        game.await_board();
        let next = game.get::<Game>();
        assert_eq!((next.kind, next.level), (GameKind::Fog, Some(Level::Medium)));
        assert_eq!(
            (next.rules().variants(), game.stage()),
            (Some(vec![under, Fog]), Stage::Playing)
        );
    }
}

#[test]
fn a_mix_that_cannot_be_made_says_why() {
    for (mix, level, said) in [
        ([FullKropki, Xv], Level::Easy, "those rules do not go together"),
        ([Thermo, Fog], Level::Expert, "fog goes up to hard"),
    ] {
        let game = TestGame::launch(variant(&mix, level));
        assert!(game.notice().contains(said), "{}", game.notice());
    }
}

#[test]
fn hints_alone_finish_every_kind_and_its_screens_fit_a_phone() {
    for &kind in Variant::ALL {
        let mut game = TestGame::with_panels(variant(&[kind], Level::Medium), PHONE);
        game.assert_tidy(PHONE);
        game.press("Rules");
        game.assert_tidy(PHONE);
        assert_eq!(game.screen(), variant_rules::SCREEN);

        let size = (kind != Windoku).then_some(Size::Six);
        let mut game = TestGame::launch(Launch { size, ..variant(&[kind], Level::Medium) });
        game.set(|settings| settings.automatic_notes = (kind as usize).is_multiple_of(2));
        let mut steps = Vec::new();
        while game.stage() == Stage::Playing {
            let Advice::Step(hint) = &game.hint("? ? ?").advice else { panic!("{kind}: no step") };
            assert!(
                !steps.contains(hint.step()) && !hint.step().cells().is_empty(),
                "{kind}: {hint:?}"
            );
            steps.push(hint.step().clone());
            game.type_keys("Enter");
        }
        assert_eq!((game.wins(), game.mistakes()), (1, 0), "{kind}");
    }
}

#[test]
fn notes_and_clashes_follow_the_rules() {
    let mut game = TestGame::start(PUZZLE);
    let thermometer = r#""thermometer":[{"lines":[["R1C2","R2C1","R2C2"]]}]"#;
    game.bring(&small(thermometer, "...3..41143....."));
    game.note("r1c2", 1);
    game.note("r1c2", 2);
    game.enter("r2c2", 3);
    assert_eq!(game.notes("r1c2"), [1], "2 is not two below 3");
    assert_eq!(game.get::<Log>().assistance(), Assistance::None);
    game.play([Move::Undo]);
    assert_eq!((game.value("r2c2"), game.notes("r1c2")), (None, vec![1, 2]));
    game.play([Move::Redo, Move::FillNotes]);
    assert_eq!(game.notes("r1c2"), [1]);

    game.bring(&small(
        r#""killercage":[{"cells":["R1C1","R1C2"],"value":"5"}]"#,
        "...3..4114..3...",
    ));
    game.enter("r1c1", 2);
    assert!(!game.component::<Feedback>("r1c1").clashing);
    game.enter("r1c2", 1);
    assert!(game.component::<Feedback>("r1c1").clashing, "2 and 1 are not 5");
}

/// The test reads the puzzle from what is spoken, as a player without sight would.
#[test]
fn a_killer_can_be_finished_from_what_a_screen_reader_says() {
    let launch = Launch { size: Some(Size::Six), ..variant(&[Killer], Level::Medium) };
    let mut game = TestGame::with_panels(launch, DESKTOP);
    let mut cages = std::collections::BTreeSet::new();
    for at in 1..=36 {
        let spoken = game.widget("Row ").name;
        let (sum, cells) = spoken.split_once("cage of ").unwrap().1.split_once(" in ").unwrap();
        let cells = Vec::from_iter(cells.split(", ").map(str::to_uppercase));
        cages.insert(serde_json::json!({ "cells": cells, "value": sum }).to_string());
        game.type_keys(if at % 6 == 0 { "Right Down" } else { "Right" });
    }
    let grid = vec![vec![serde_json::json!({}); 6]; 6];
    let heard = format!(
        r#"{{"size":6,"grid":{},"killercage":[{}]}}"#,
        serde_json::json!(grid),
        Vec::from_iter(cages).join(",")
    );
    let record = sparkdoku_formats::Reader::default().read_all(&heard).remove(0).unwrap();
    let solved = record.rules().check(record.grid().clone()).unwrap();
    for (at, (_, digit)) in (1..).zip(solved.solution().filled()) {
        game.type_keys(&format!(
            "{} Right{}",
            digit.get(),
            if at % 6 == 0 && at < 36 { " Down" } else { "" }
        ));
    }
    assert_eq!((game.wins(), game.mistakes()), (1, 0));
}

#[test]
fn a_cell_announces_its_lines_and_dots() {
    let rules =
        r#""thermometer":[{"lines":[["R1C2","R2C1","R2C2"]]}],"ratio":[{"cells":["R1C1","R2C1"]}]"#;
    let mut game = opened(&small(rules, CLUES), DESKTOP);
    game.type_keys("Down");
    assert_eq!(
        game.widget("Row ").name,
        "Row 2, column 1, empty, thermometer rising through r1c2, r2c1, r2c2, black dot towards r1c1"
    );
}

#[test]
fn a_link_opens_with_its_title_and_one_that_cannot_be_played_says_why() {
    let titled = format!(r#"{CAGES},"title":"Two <b>fives</b>","author":"A setter""#);
    let puzzle = opened(&small(&titled, CLUES), PHONE).get::<Game>().puzzle.clone();
    let mut game = opened(&VariantFormat::SudokuPad.write(&puzzle.setup(), None).unwrap(), PHONE);
    game.type_keys("r");
    assert!(
        game.shows("Two <b>fives</b>")
            && game.shows("Set by A setter")
            && game.shows("add up to its number")
    );

    for (rules, clues, said) in [
        (r#""clockline":[{"lines":[["R1C1","R1C2"]]}]"#, CLUES, "clockline"),
        (CAGES, "................", "it has multiple solutions"),
    ] {
        game.bring(&small(rules, clues));
        assert!(game.notice().contains(said), "{}", game.notice());
        assert_eq!((game.screen(), game.clues()), (Screen::BOARD, CLUES.into()));
    }

    let circle = r##""circle":[{"cells":["R1C1"],"baseC":"#CFCFCF","width":0.5,"height":0.5}]"##;
    game.bring(&small(&format!("{CAGES},{circle}"), CLUES));
    assert_eq!(game.get::<Game>().puzzle.rules().published().unwrap().drawings.len(), 1);
}

#[test]
fn the_card_of_rules_names_the_setter_of_a_puzzle_with_no_prose() {
    let rules = r#""thermometer":[{"lines":[["R1C2","R1C1"]]}],"author":"A setter""#;
    let mut game = opened(&small(rules, CLUES), UVec2::new(1280, 900));
    assert_eq!((game.screen(), game.clues()), (Screen::BOARD, CLUES.into()));
    assert!(game.shows("Set by A setter"), "{:?}", game.names());
}

#[test]
fn a_size_that_a_variant_lacks_says_so() {
    let launch = Launch { size: Some(Size::Four), ..variant(&[Killer], Level::Easy) };
    assert!(
        TestGame::launch(launch).notice().starts_with("No puzzle was made: variants come as 9×9")
    );
}

#[test]
fn a_review_points_at_the_cage_and_the_next_puzzle_is_a_killer_too() {
    let launch = Launch { size: Some(Size::Six), ..variant(&[Killer], Level::Medium) };
    let mut game = TestGame::with_panels(launch.clone(), DESKTOP);
    game.finish();
    game.press("Next puzzle");
    game.await_board();
    assert_eq!(
        (game.get::<Game>().kind, game.stage()),
        (GameKind::Variant(Killer), Stage::Playing)
    );

    let findings = TestGame::launch(launch).finish_and_review();
    let mut hints = findings.iter().map(|it| &it.1).filter_map(FindingKind::hint);
    assert!(hints.any(|hint| !hint.step().figures().is_empty()));
}

#[test]
fn each_kind_has_a_first_lesson_on_a_small_board() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.show(practice::SCREEN);
    game.press("All lessons: Variants");
    game.assert_tidy(PHONE);
    assert!(game.shows("The Killer rule") && game.shows("Rule of 45"), "{:?}", game.names());
    for lesson in
        Variant::ALL.iter().map(|&it| Lesson::Variant(it)).chain([Lesson::Of(Technique::RuleOf45)])
    {
        let mut game = TestGame::with_panels(puzzle(SMALL), PHONE);
        game.begin_exercises(lesson);
        game.assert_tidy(PHONE);
        let rules = game.get::<ActiveLesson>().rules();
        let last = rules.variants().unwrap().pop().unwrap();
        assert_eq!(GameKind::Variant(last), lesson.kind());
        assert_eq!(GameKind::of(rules), GameKind::Variant(if last == Fog { Killer } else { last }));
        assert_eq!(rules.size() < Size::Nine, matches!(lesson, Lesson::Variant(_)));
        game.answer_rightly();
        assert!(matches!(game.page(), LessonPage::Right(_)), "{lesson:?}");
    }
}

#[test]
fn a_lesson_on_a_technique_states_the_rule_of_its_board() {
    let mut game = TestGame::with_panels(puzzle(SMALL), PHONE);
    let lesson = Lesson::Of(Technique::CommonPeer);
    game.app.world_mut().write_message(practice::OpenLesson(lesson, practice::SCREEN));
    game.settle();
    game.wait_until(|game| game.get::<ActiveLesson>().exercise.is_some());
    let [.., text] = practice::card::of(game.get(), Default::default()).unwrap();
    assert!(text.starts_with("This board has an extra rule. Cells that are a chess knight’s move"));
}

#[test]
fn a_rule_with_nothing_drawn_is_stated_in_every_window() {
    let rules = [
        (AntiKnight, "Cells that are a chess knight’s move apart hold different digits."),
        (AntiKing, "Cells that touch at a corner hold different digits."),
    ];
    for (kind, rule) in rules {
        for window in [PHONE, PHONE.yx(), DESKTOP] {
            let mut game = TestGame::with_panels(variant(&[kind], Level::Easy), window);
            assert!(game.shows(rule), "{rule}");
        }
    }
    let mut mix = TestGame::with_panels(variant(&[Killer, AntiKnight], Level::Easy), DESKTOP);
    assert!(mix.shows("Cage") && mix.shows(rules[0].1));
    let classic = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    assert_eq!(classic.get::<Layout>().strip, None);
}
