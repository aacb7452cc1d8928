//! Setting a puzzle. `crates/model/tests` has the drawing of each kind of rule.

use std::fs;

use bevy::prelude::*;
use sparkdoku::{
    app::screens::Screen,
    features::{
        import,
        share::{PUBLISH, Publication},
        workbench::{self, Analysis, Bench, BenchRequest, Design, Edit, Tool},
    },
    game::{
        autosave::CurrentSave,
        play::{Game, Log},
        screen::RESULT,
    },
};
use sparkdoku_converter::{Conversion, Converted, answer};
use sparkdoku_engine::{Code, Level, RuleKind, Size, Variant};
use sparkdoku_formats::VariantFormat;
use sparkdoku_model::setting::Words;

use crate::{player::*, saving::assert_keeps, widgets::*};

const DESIGN_V1: &str = include_str!("../fixtures/v1/design-00000000000000d1.json");

fn setting(size: Size, window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.enter("r1c2", 7);
    game.show(import::SCREEN);
    game.press("Set a puzzle");
    game.request(BenchRequest::New(size));
    game
}

impl TestGame {
    fn request(&mut self, request: BenchRequest) {
        self.app.world_mut().write_message(request);
        self.settle();
    }

    fn design(&self) -> Design {
        self.get::<Bench>().design().clone()
    }

    /// Waits for all the engine's answers.
    fn heading(&mut self) -> String {
        self.settle();
        self.wait_until(|game| !game.get::<Analysis>().is_working());
        self.settle();
        self.wait_until(|game| !game.get::<Analysis>().is_working());
        workbench::text::heading(&self.get::<Analysis>().study)
    }

    fn designs(&mut self) -> Vec<Design> {
        self.with_storage(|storage| storage.designs()).into_iter().map(|it| it.design).collect()
    }
}

#[test]
fn a_thermo_killer_goes_from_an_empty_grid_to_links_that_play() {
    for window in [PHONE, DESKTOP] {
        let mut game = setting(Size::Six, window);
        game.press("Thermo");
        game.draw(Size::Six, &[(3, 1), (1, 3), (1, 4)]);
        game.press("Cage");
        game.draw(Size::Six, &[(5, 5), (5, 6), (6, 6)]);
        game.press("1");
        game.press("2");
        let rules = game.design().rules;
        assert_eq!(Vec::from_iter(rules[0].cells.iter().map(|it| it.index())), [12, 7, 2, 3]);
        assert_eq!((rules[1].cells.len(), rules[1].value()), (3, Some(12)));
        game.press("Share");
        assert!(game.notice().contains("exactly one solution"));
        game.press("OK");
        assert!(game.heading().ends_with(" solutions"));
        game.request(BenchRequest::Edit(Edit::Write(Words::Title, "Two Rivers".into())));
        game.request(BenchRequest::Complete(Level::Easy));
        assert_eq!(game.heading(), "One solution");
        game.press("Share");
        game.wait_until(|game| game.screen() == PUBLISH);
        game.assert_tidy(window);
        let Publication { puzzle, prose, .. } = game.get();
        let (made, prose) = (puzzle.clone(), prose.clone());
        game.press("Close");
        assert_eq!(game.screen(), workbench::SCREEN);

        let request =
            Conversion::WriteWithProse(VariantFormat::SudokuPad, made.clone().into(), prose);
        let Converted::Written(Some(sudokupad)) = answer(request) else { panic!("no link") };
        for (link, has_prose) in
            [(Code::new(&made.setup(), &[]).link(None), false), (sudokupad, true)]
        {
            let mut player = TestGame::start(SMALL);
            player.bring(&link);
            let opened = &player.get::<Game>().puzzle;
            assert_eq!(opened.rules().title(), Some("Two Rivers"));
            assert_eq!((opened.rules().list().len(), opened.solution()), (2, made.solution()));
            let prose = sparkdoku_draw::prose(opened.rules()).unwrap_or_default();
            assert_eq!(prose.contains("thermometer"), has_prose);
            player.finish();
            assert_eq!(player.wins(), 1);
        }
    }
}

#[test]
fn suggestions_lead_to_one_solution_whose_spare_clues_and_steps_are_shown() {
    let mut game = setting(Size::Four, DESKTOP);
    assert_eq!(game.heading(), "288 solutions");
    game.press("Show: Solution 2");
    assert!(game.shows("differ in the shaded cells"));
    for _ in 0..16 {
        if game.heading() != "One solution" {
            game.press("Add: ");
        }
    }
    let solution = game.get::<Analysis>().study.solutions().unwrap()[0].clone();
    let mut givens = solution.clone();
    givens.set(Size::Four.shape().cell(0, 0).unwrap(), None);
    game.request(BenchRequest::Edit(Edit::SetGivens(givens.into())));
    assert!(game.heading() == "One solution" && game.shows("The level is Easy. The hardest step"));
    game.press("Remove: The ");
    assert_eq!(
        (game.heading(), game.design().givens.filled().count()),
        ("One solution".into(), 14)
    );
    game.press("Show: Steps");
    game.heading();
    game.press("Next");
    assert!(game.shows("2 of 2"));
}

#[test]
fn keys_draw_a_contradiction_which_is_named_and_removed() {
    let mut game = setting(Size::Four, DESKTOP);
    game.type_keys("4 Down Down Down 1 Up Up Up x Space Right Down Space Shift+Right Enter");
    assert_eq!(game.heading(), "No solution");
    assert!(game.shows("2 clues contradict each other"));
    game.press("Remove: The thermometer from r1c1 to r2c3");
    assert_eq!(game.heading(), "24 solutions");
    game.type_keys("Ctrl+z");
    assert_eq!(game.heading(), "No solution");
}

#[test]
fn a_test_play_is_not_counted_and_leads_back_to_the_draft_and_the_game() {
    let mut game = setting(Size::Four, PHONE);
    game.request(BenchRequest::Edit(Edit::SetGivens(Box::new(SMALL.parse().unwrap()))));
    let (outcomes, unfinished) = (game.outcomes().len(), game.unfinished().len());
    for is_solved in [false, true] {
        game.heading();
        game.press("Test");
        game.await_board();
        assert_eq!((game.screen(), game.clues()), (Screen::BOARD, SMALL.into()));
        game.enter("r1c1", 4);
        game.assert_tidy(PHONE);
        if is_solved {
            game.finish();
            game.jump(2);
            assert!(game.screen() == RESULT && !game.shows("Review"));
        }
        game.press("Back to setting");
        game.await_board();
        assert_eq!(game.screen(), workbench::SCREEN);
    }
    assert_eq!((game.outcomes().len(), game.unfinished().len()), (outcomes, unfinished));
    game.press("Close");
    assert_eq!((game.clues(), game.value("r1c2")), (PUZZLE.into(), Some(7)));
    assert!(!game.get::<CurrentSave>().is_test_play());
}

#[test]
fn the_puzzle_on_the_board_is_edited_as_a_copy_which_unranks_its_game() {
    let mut game = TestGame::with_panels(variant(&[Variant::Thermo], Level::Easy), DESKTOP);
    game.show(import::SCREEN);
    game.press("Edit this puzzle");
    assert_eq!(game.heading(), "One solution");
    assert_eq!(game.design().published(), game.get::<Game>().puzzle.setup());
    assert!(game.get::<Log>().is_unranked() && game.designs().is_empty());
    game.press("This puzzle");
    let words = game.widgets().into_iter().filter_map(|it| it.text).next_back();
    assert!(words.unwrap().contains("Digits rise along a thermometer"));
}

#[test]
fn every_rule_has_a_name_and_the_dialogs_fit() {
    for window in [PHONE, DESKTOP] {
        let mut game = setting(Size::Nine, window);
        game.type_keys("5");
        for dialog in [workbench::DETAILS, workbench::DRAFTS, workbench::RULES] {
            game.show(dialog);
            let is_inside = |it: &Widget| it.area.min.x >= 0.0 && it.area.max.x <= window.x as f32;
            assert!(game.widgets().iter().all(is_inside), "{dialog:?}");
        }
        game.press("Product cage");
        assert_eq!(game.get::<Bench>().tool, Tool::Rule(RuleKind::ProductCage));
    }
    let english = include_str!("../../assets/locales/en/workbench.ftl");
    assert_eq!(RuleKind::ALL.iter().find(|kind| !english.contains(&format!("[{kind:?}]"))), None);
}

#[test]
fn two_windows_go_on_from_each_others_edits_and_drafts_travel_in_an_export() {
    let mut first = setting(Size::Four, DESKTOP);
    first.type_keys("1");
    let mut second = first.reopen(default());
    second.show(workbench::SCREEN);
    second.type_keys("Right 2");
    let early = second.export();
    first.type_keys("Down 3");
    assert_eq!(first.design().givens.to_string(), "12..3...........");
    first.request(BenchRequest::New(Size::Six));
    first.type_keys("6");
    assert_eq!(first.designs().len(), 2);

    let mut other = TestGame::start(SMALL);
    for export in [first.export(), early.clone(), early] {
        other.import(&export);
    }
    let imported = other.designs();
    assert!(imported.len() == 3 && first.designs().iter().all(|it| imported.contains(it)));

    first.press("Drafts");
    first.press("Untitled, 4×4");
    assert_eq!((first.screen(), first.design().size()), (workbench::SCREEN, Size::Four));
    first.press("Drafts");
    first.press("Remove: Untitled");
    first.press("Remove");
    assert_eq!(first.designs().len(), 1);
}

#[test]
fn a_stored_draft_opens_and_a_damaged_one_is_set_aside() {
    let name = "design-00000000000000d1.json";
    let mut game = TestGame::launch_with(puzzle(SMALL), |folder| {
        fs::write(folder.join(name), DESIGN_V1).unwrap();
        fs::write(folder.join("design-e2.json"), DESIGN_V1.replace("[4,9,14]", "[4,99]")).unwrap();
    });
    game.show(workbench::SCREEN);
    assert!(game.design().title == "Two Rivers" && game.designs().len() == 1);
    assert!(!game.folder().join("design-e2.json").exists());
    game.type_keys("2 Ctrl+z");
    let stored = fs::read_to_string(game.folder().join(name)).unwrap();
    assert_keeps(&stored, &DESIGN_V1.replace(r#""saved_at_ms":1798761600000,"#, ""));
}

#[test]
fn pasting_the_game_into_the_workbench_unranks_it_and_pasting_another_puzzle_does_not() {
    let mut game = TestGame::with_panels(variant(&[Variant::Thermo], Level::Easy), DESKTOP);
    let own = game.get::<Game>().puzzle.setup();
    let other = sparkdoku_engine::Setup::classic(own.clues.clone());
    game.show(workbench::SCREEN);
    for (setup, is_unranked) in [(other, false), (own, true)] {
        game.request(BenchRequest::OpenSetup(setup.into()));
        assert_eq!(game.get::<Log>().is_unranked(), is_unranked);
    }
}
