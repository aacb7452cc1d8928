//! The Learn page, and lessons as a beginner takes them.

use bevy::prelude::*;
use sparkdoku::{
    app::screens::Screen,
    features::practice::{self, ActiveLesson, Lesson, LessonInput, LessonPage, OpenLesson},
    game::play::Game,
};
use sparkdoku_engine::{Answer, Cell, Digit, DigitSet, Exercise, Marking, Technique, Variant};

use crate::{player::*, widgets::*};

impl TestGame {
    fn exercise(&self) -> Exercise {
        self.get::<ActiveLesson>().exercise.clone().unwrap()
    }

    fn card(&self) -> String {
        practice::card::of(self.get(), default()).unwrap().join(" | ")
    }

    /// Puts a seeded exercise in place of the random one.
    fn pose(&mut self, exercise: &Exercise) {
        let mut active = self.app.world_mut().resource_mut::<ActiveLesson>();
        (active.exercise, active.page) = (Some(exercise.clone()), LessonPage::Question);
        (active.shown, active.right) = (None, 0);
    }

    fn give(&mut self, cell: Cell, digit: Digit) {
        self.app.world_mut().write_message(LessonInput::Select(cell));
        self.ask(LessonInput::Answer(digit));
    }

    fn read_steps(&mut self, lesson: Lesson) -> Vec<String> {
        self.ask(OpenLesson(lesson, practice::SCREEN));
        self.await_exercise();
        Vec::from_iter(self.get::<ActiveLesson>().steps.iter().map(|step| step.text.clone()))
    }

    fn finish_exercises(&mut self) {
        for number in 1..=3 {
            self.await_exercise();
            assert!(self.shows(&format!("{number} of 3")), "{:?}", self.names());
            self.answer_rightly();
            self.type_keys("Enter");
        }
        assert_eq!(self.page(), LessonPage::Learnt);
    }
}

#[test]
fn learn_is_a_page_under_the_header_which_back_leaves() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    game.press("Learn");
    assert!(game.shows("My games") && game.shows("First steps, 0 of 6") && !game.shows("Mistakes"));
    assert!(game.shows("X-Wing") && !game.shows("Killer"));
    game.press("Menu");
    game.type_keys("Esc");
    assert_eq!(game.screen(), practice::SCREEN);
    game.press("Start, The rules");
    game.type_keys("Esc");
    assert_eq!(game.screen(), practice::SCREEN);
    game.press("Back");
    assert_eq!(game.screen(), Screen::BOARD);
    game.press("Learn");
    game.type_keys("Esc");
    assert_eq!(game.screen(), Screen::BOARD);
}

#[test]
fn three_right_answers_finish_a_lesson_which_offers_the_next() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    game.begin_exercises(Lesson::Rules);
    game.finish_exercises();
    game.assert_tidy(PHONE);
    let next = Lesson::Of(Technique::LastCell);
    assert_eq!(game.record().suggestion(), Some(next));
    game.press("Next lesson");
    assert_eq!((game.get::<ActiveLesson>().lesson, game.page()), (next, LessonPage::Step(0)));

    game.begin_exercises(next);
    game.answer_rightly();
    game.type_keys("Esc");
    assert!(game.shows("The rules, learnt") && game.shows("Last Cell, 1 of 3"));
    assert_eq!(game.value("r1c2"), None);
    game.begin_exercises(next);
    assert!(game.shows("2 of 3"));
}

#[test]
fn a_learnt_lesson_leads_to_a_puzzle_that_needs_its_technique() {
    let mut game = TestGame::with_panels(puzzle(SMALL), PHONE);
    game.begin_exercises(Lesson::Of(Technique::NakedPair));
    game.finish_exercises();
    game.press("Play a puzzle");
    game.wait_until(|game| game.get::<Game>().size().side() == 9);
    assert_eq!(game.screen(), Screen::BOARD);
    let puzzle = sparkdoku_engine::Puzzle::new(game.clues().parse().unwrap()).unwrap();
    assert!(puzzle.steps().any(|step| step.technique() == Technique::NakedPair));
}

#[test]
fn every_lesson_goes_in_short_steps_that_can_be_drawn() {
    let mut game = TestGame::with_panels(puzzle(SMALL), PHONE);
    for lesson in Lesson::all() {
        let steps = game.read_steps(lesson);
        assert!(steps.len() >= 3, "{lesson:?}");
        for (at, text) in steps.iter().enumerate() {
            assert_eq!(game.page(), LessonPage::Step(at));
            assert!((1..300).contains(&text.len()), "{lesson:?}: {text}");
            game.ask(LessonInput::Turn(1));
        }
    }
}

#[test]
fn the_x_wing_lesson_speaks_of_rows_beside_rows_and_of_one_digit() {
    let mut game = TestGame::start(SMALL);
    let steps = game.read_steps(Lesson::Of(Technique::XWing));
    assert!(steps[1].starts_with("In rows") && steps[3].starts_with("In two rows"), "{steps:?}");
    let exercise = game.exercise();
    let digits = exercise.example().step().digits();
    let is_quiet =
        |cell| exercise.candidates_that_matter(cell) == exercise.candidates(cell) & digits;
    assert!(exercise.board().cells().all(is_quiet));
    game.type_keys("Enter Right Left");
    assert_eq!(game.page(), LessonPage::Step(1));
}

#[test]
fn a_lesson_on_rules_takes_any_right_digit_and_explains_a_wrong_one_by_the_rules() {
    let mut game = TestGame::start(SMALL);
    let small = Exercise::new(sparkdoku_engine::Size::Four, Technique::LastCell, 2);
    let killer = Exercise::of_variant(Variant::Killer, 1);
    for (lesson, exercise) in [(Lesson::Rules, small), (Lesson::Variant(Variant::Killer), killer)] {
        let exercise = exercise.unwrap();
        game.begin_exercises(lesson);
        let board = exercise.board();
        for cell in board.cells().filter(|&cell| board[cell].is_none()) {
            for digit in board.size().shape().digits().iter() {
                game.pose(&exercise);
                game.give(cell, digit);
                let (card, is_true) = (game.card(), !exercise.puzzle().is_wrong(cell, digit));
                assert_eq!(matches!(game.page(), LessonPage::Right(_)), is_true, "{card}");
                assert!(is_true || card.contains("already") || card.contains("rule"), "{card}");
                assert!(!Technique::ALL.iter().any(|it| card.contains(&it.to_string())), "{card}");
            }
        }
    }
}

#[test]
fn a_true_answer_is_never_called_wrong_and_names_only_earlier_techniques() {
    let mut game = TestGame::start(SMALL);
    for (technique, other, is_named) in [
        (Technique::LastCell, Technique::HiddenSingle, false),
        (Technique::Claiming, Technique::Pointing, true),
    ] {
        game.begin_exercises(Lesson::Of(technique));
        let kind = if is_named { Answer::RuleOut } else { Answer::Place };
        let find = |seed| {
            let exercise = Exercise::new(sparkdoku_engine::Size::Nine, technique, seed)?;
            let mut all =
                exercise.board().cells().flat_map(|it| (1..=9).map(move |n| (it, digit(n))));
            let found =
                all.find(|it| exercise.mark(kind(it.0, it.1)) == Marking::Unproven(Some(other)));
            Some((exercise, found?))
        };
        let (exercise, (cell, digit)) = (0..50).find_map(find).unwrap();
        game.pose(&exercise);
        game.give(cell, digit);
        assert!(matches!(game.page(), LessonPage::Unproven(..)));
        assert_eq!(game.card().contains(&other.to_string()), is_named, "{}", game.card());
    }
}

#[test]
fn a_wrong_answer_is_explained_and_a_told_one_does_not_count() {
    let (mut game, lesson) = (TestGame::start(PUZZLE), Lesson::Of(Technique::XWing));
    game.begin_exercises(lesson);
    let (given, _) = game.exercise().board().filled().next().unwrap();
    game.give(given, digit(5));
    assert!(matches!(game.page(), LessonPage::Wrong(_, Marking::Filled, _)));
    assert!(game.card().contains("has its digit already"));
    game.type_keys("? ? ?");
    game.answer_rightly();
    assert_eq!((game.page(), game.record().tally(lesson).solved), (LessonPage::Told, 0));
}

#[test]
fn the_first_thermo_lesson_has_one_thermometer_and_candidates_only_on_it() {
    let mut game = TestGame::start(SMALL);
    game.begin_exercises(Lesson::Variant(Variant::Thermo));
    let (exercise, active) = (game.exercise(), game.get::<ActiveLesson>());
    let [thermometer] = exercise.rules().list() else { panic!("not one thermometer") };
    for cell in exercise.board().cells().filter(|&cell| exercise.board()[cell].is_none()) {
        assert_eq!(!active.candidates(cell).is_empty(), thermometer.cell_set().contains(cell));
    }
}

#[test]
fn no_step_of_a_lesson_repeats_an_earlier_sentence() {
    let steps = TestGame::start(SMALL).read_steps(Lesson::Of(Technique::ExtraHouseSubset));
    let all =
        Vec::from_iter(steps.iter().flat_map(|it| practice::text::sentences(it)).map(str::trim));
    assert!(all.iter().enumerate().all(|(at, it)| !all[..at].contains(it)), "{all:?}");
}

#[test]
fn the_first_x_wing_exercise_shows_one_digit_and_the_second_all() {
    let mut game = TestGame::start(SMALL);
    game.begin_exercises(Lesson::Of(Technique::XWing));
    let count_digits = |game: &TestGame| {
        let (board, active) = (game.exercise().board().clone(), game.get::<ActiveLesson>());
        DigitSet::from_iter(board.cells().flat_map(|cell| active.candidates(cell).iter())).len()
    };
    game.answer_rightly();
    assert_eq!(count_digits(&game), 1);
    game.type_keys("Enter");
    game.await_exercise();
    assert!(count_digits(&game) > 1);
}
