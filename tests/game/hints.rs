use std::collections::HashSet;

use sparkdoku::{
    features::hints::{Advice, HintRequest, Hints, ShownHint},
    game::play::{Log, Mode, Move, RuledOut, Stage},
    platform::Launch,
};
use sparkdoku_draw::HintStage;
use sparkdoku_engine::{Level, Size, Step, Symbols, Variant};

use crate::player::*;

impl TestGame {
    pub fn hint(&mut self, keys: &str) -> &ShownHint {
        self.type_keys(keys);
        self.wait_until(|game| !game.get::<Hints>().is_searching());
        self.settle();
        self.get::<Hints>().shown.as_ref().unwrap()
    }

    fn step(&mut self) -> Step {
        let Advice::Step(hint) = &self.hint("? ? ?").advice else {
            panic!("the hint is not a step")
        };
        hint.step().clone()
    }

    /// Applies hints up to the first that passes the test, and returns that one, still open.
    fn hint_until(&mut self, test: impl Fn(&Step) -> bool) -> Step {
        loop {
            let step = self.step();
            if test(&step) {
                return step;
            }
            self.type_keys("Enter");
        }
    }
}

fn generated(size: Size, level: Level) -> TestGame {
    TestGame::launch(Launch {
        size: Some(size),
        level: Some(level),
        seed: Some(1),
        ..Launch::default()
    })
}

#[test]
fn hint_and_apply_finish_a_game_of_every_size_with_no_notes_and_never_repeat() {
    for (size, level) in [
        (Size::Four, Level::Hard),
        (Size::Six, Level::Medium),
        (Size::Nine, Level::Extreme),
        (Size::Twelve, Level::Master),
        (Size::Sixteen, Level::Expert),
    ] {
        let (mut game, mut seen) = (generated(size, level), HashSet::new());
        while game.stage() == Stage::Playing {
            let step = game.step();
            assert!(
                step.eliminations().chain(step.placements()).all(|effect| seen.insert(effect)),
                "{step:?}"
            );
            game.type_keys("Enter");
        }
        assert_eq!(
            (game.stage(), game.mistakes(), game.outcomes()[0].helped),
            (Stage::Solved, 0, true)
        );
    }
}

#[test]
fn each_press_tells_one_stage_more_of_one_hint() {
    let mut game = TestGame::start(PUZZLE);
    let first = game.hint("?");
    assert_eq!((first.stage, first.cells().len()), (HintStage::Where, 0));
    let second = game.hint("?");
    assert_eq!(
        (second.stage, second.cells().len(), second.annotated().len()),
        (HintStage::What, 1, 0)
    );
    assert_eq!(game.hint("? ?").stage, HintStage::Why);
    assert_eq!(game.get::<Log>().hints(), 1);
    game.type_keys("Esc");
    assert!(!game.get::<Hints>().is_open());
}

#[test]
fn a_move_closes_the_hint() {
    let mut game = TestGame::start(PUZZLE);
    game.hint("?");
    game.type_keys("7");
    assert!(!game.get::<Hints>().is_open());
}

#[test]
fn a_wrong_digit_comes_first() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 4);
    let cell = game.cell("r1c2");
    assert!(matches!(game.hint("? ? ?").advice, Advice::Wrong(cells) if cells == cell.into()));
    game.type_keys("Enter");
    assert_eq!(game.value("r1c2"), None);
}

#[test]
fn half_written_notes_are_no_fault_but_a_true_note_taken_out_is() {
    let mut game = TestGame::start(PUZZLE);
    let untouched_cell = game.cell("r1c3");
    let untouched = TestGame::start(PUZZLE).step();
    game.type_keys("Shift+4 Shift+8");
    assert_eq!(game.step(), untouched);
    game.play([Move::Select(untouched_cell)]);
    game.type_keys("Shift+1 Shift+4 Shift+4");
    assert!(
        matches!(&game.hint("? ? ?").advice, Advice::Step(hint) if hint.candidates(untouched_cell).len() == 3)
    );
    game.play([Move::Select(game.cell("r1c2"))]);
    game.type_keys("Shift+7 Shift+7");
    assert!(matches!(game.hint("? ? ?").advice, Advice::LostNote(_, lost) if lost == digit(7)));
    game.type_keys("Enter");
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
}

#[test]
fn an_elimination_is_one_undo_step_and_is_remembered_after_a_restart() {
    let mut game = generated(Size::Nine, Level::Hard);
    let step = game.hint_until(|step| step.eliminations().count() > 0);
    game.type_keys("Enter");
    let (cell, digit) = step.eliminations().next().unwrap();
    let name = format!("r{}c{}", cell.index() / 9 + 1, cell.index() % 9 + 1);
    let mut game = game.reopen(Launch::default());
    assert!(game.component::<RuledOut>(&name).0.contains(digit) && !game.notes(&name).is_empty());
    assert_ne!(game.step(), step);
    game.play([Move::Undo]);
    assert_eq!(game.step(), step);
}

#[test]
fn the_players_own_eliminations_are_not_hinted_again() {
    let mut game = generated(Size::Nine, Level::Hard);
    let step = game.hint_until(|step| step.eliminations().count() > 0);
    game.play([Move::FillNotes]);
    for (cell, digit) in step.eliminations() {
        game.play([Move::Select(cell), Move::Write(digit, Some(Mode::Note))]);
    }
    assert_ne!(game.step(), step);
}

#[test]
fn a_chain_can_be_stepped_through_and_round() {
    let mut game = generated(Size::Nine, Level::Master);
    let links = game.hint_until(|step| !step.links().is_empty()).links().len();
    for (by, expected) in
        [(1, Some(0)), (1, Some(1)), (-1, Some(0)), (-1, None), (-1, Some(links - 1))]
    {
        game.app.world_mut().write_message(HintRequest::Link(by));
        assert_eq!(game.hint("").link, expected);
    }
}

#[test]
fn notes_filled_in_beside_a_wrong_digit_are_refilled_in_one_step() {
    let mut fresh = TestGame::start(PUZZLE);
    fresh.play([Move::FillNotes]);
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c3", 4);
    game.play([Move::FillNotes, Move::Erase]);
    assert!(matches!(game.hint("?").advice, Advice::StaleNotes(_)));
    game.type_keys("Enter");
    assert_eq!((game.marks(), game.get::<Log>().hints()), (fresh.marks(), 1));
    assert_eq!((game.selected(), game.step()), (vec!["r1c3".into()], fresh.step()));
}

#[test]
fn refilling_gives_no_notes_to_cells_that_the_player_left_bare() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.remove_notes = true);
    for (noted, entered, value) in [("r3c2", "r1c2", 7), ("r1c7", "r1c6", 3)] {
        game.note(noted, value);
        game.enter(entered, value);
        game.play([Move::Erase]);
        assert!(matches!(game.hint("?").advice, Advice::StaleNotes(_)));
        game.type_keys("Enter");
        assert!(game.notes(noted).contains(&value) && game.notes("r9c1").is_empty());
    }
}

#[test]
fn the_answer_to_a_hints_question_goes_where_it_asks() {
    let mut game = TestGame::start(PUZZLE);
    game.play([Move::Select(game.cell("r9c8"))]);
    let Advice::Step(hint) = &game.hint("? ?").advice else { panic!("the hint is not a step") };
    let (cell, digit) = hint.step().placements().next().unwrap();
    game.type_keys(&digit.get().to_string());
    assert_eq!((game.marks()[cell.index()].0, game.mistakes()), (Some(digit), 0));
}

#[test]
fn every_applied_step_changes_what_the_board_shows() {
    let clues = "21.5..3..5.8.31...3698247..1.6..3.4........3..3....9.66.13728....34..6.2..2..6.73";
    let mut game = TestGame::start(clues);
    game.note("r4c2", 8);
    game.note("r5c2", 2);
    while game.stage() == Stage::Playing {
        let before = game.marks();
        game.hint("? ? ?");
        game.type_keys("Enter");
        assert_ne!(game.marks(), before);
    }
}

#[test]
fn a_player_with_no_notes_is_shown_each_step_of_a_variant() {
    let mut game = TestGame::launch(variant(&[Variant::Arrow], Level::Hard));
    let mut eliminations = 0;
    while game.stage() == Stage::Playing {
        let Advice::Step(hint) = &game.hint("? ? ?").advice else {
            panic!("the hint is not a step")
        };
        let reason = hint.reason_message(Symbols::FromOne).to_string();
        assert!(!reason.lines().next().unwrap().contains("earlier"), "{reason}");
        eliminations += usize::from(hint.step().digits().is_empty());
        game.type_keys("Enter");
    }
    assert!(eliminations > 5, "{eliminations}");
}
