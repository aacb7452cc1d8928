//! Reviews, lessons, and what Practice suggests.

use bevy::prelude::*;
use sparkdoku::{
    app::{screens::Screen, storage::Document},
    features::{
        hints::{HintRequest, Hints},
        practice::{
            self, ActiveLesson, Lesson, LessonInput, LessonPage, OpenLesson, PracticeRecord,
        },
        review::{self, FindingKind, Review, StallCause},
    },
    game::{autosave::CurrentSave, play::Move, screen::ChosenGame},
    platform::Launch,
    tr,
};
use sparkdoku_engine::{Assessment, Level, Technique, Variant};

use crate::player::{PUZZLE, SMALL, TestGame, digit};

impl TestGame {
    pub fn ask(&mut self, request: impl Message) {
        self.app.world_mut().write_message(request);
        self.settle();
    }

    fn review(&mut self, id: String) -> Vec<(usize, FindingKind)> {
        self.app.insert_resource(ChosenGame(Some(id)));
        self.show(review::SCREEN);
        self.wait_until(|game| !game.get::<Review>().is_examining());
        self.settle();
        self.get::<Review>()
            .findings
            .iter()
            .map(|finding| (finding.moment, finding.kind.clone()))
            .collect()
    }

    pub fn finish_and_review(&mut self) -> Vec<(usize, FindingKind)> {
        self.finish();
        self.review(self.get::<CurrentSave>().id.clone())
    }

    pub fn record(&mut self) -> PracticeRecord {
        self.with_storage(PracticeRecord::load)
    }

    pub fn await_exercise(&mut self) {
        self.wait_until(|game| game.get::<ActiveLesson>().exercise.is_some());
    }

    pub fn begin_exercises(&mut self, lesson: Lesson) {
        self.ask(OpenLesson(lesson, practice::SCREEN));
        self.await_exercise();
        self.ask(LessonInput::Skip);
        self.await_exercise();
    }

    pub fn answer_rightly(&mut self) {
        let example = self.get::<ActiveLesson>().exercise.as_ref().unwrap().example();
        let (cell, digit) =
            example.step().placements().chain(example.step().eliminations()).next().unwrap();
        self.ask(LessonInput::Select(cell));
        self.type_keys(&digit.get().to_string());
    }

    pub fn page(&self) -> LessonPage {
        self.get::<ActiveLesson>().page.clone()
    }
}

#[test]
fn a_review_finds_the_three_longest_stalls_and_their_easiest_steps() {
    let mut game = TestGame::start(PUZZLE);
    for (seconds, cell, value) in
        [(25, "r1c2", 7), (40, "r1c3", 1), (22, "r1c4", 4), (29, "r1c6", 3)]
    {
        game.think(seconds / 2);
        game.note("r9c1", 2);
        game.think(seconds - seconds / 2);
        game.enter(cell, value);
    }
    let stall = |(moment, kind)| match kind {
        FindingKind::Stall { lasted_ms, cause: StallCause::Step(easiest), .. } => {
            Some((moment, lasted_ms / 1000, easiest.step().technique().level()))
        }
        _ => None,
    };
    let stalls: Vec<_> = game.finish_and_review().into_iter().filter_map(stall).collect();
    let easy = Some(Level::Easy);
    assert_eq!(stalls, [(0, 25, easy), (2, 40, easy), (6, 29, easy)]);
}

#[test]
fn a_stall_is_put_down_to_a_wrong_digit_or_a_lost_note_and_a_short_pause_is_none() {
    let mut game = TestGame::start(PUZZLE);
    game.think(19);
    game.enter("r1c2", 7);
    game.think(5);
    game.enter("r1c3", 8);
    game.think(30);
    game.enter("r1c3", 1);
    game.play([Move::FillNotes]);
    game.note("r1c4", 4);
    game.enter("r1c6", 3);
    game.think(31);
    let causes = game.finish_and_review().into_iter().filter_map(|(_, kind)| match kind {
        FindingKind::Stall { lasted_ms, cause, .. } => Some((lasted_ms / 1000, cause)),
        _ => None,
    });
    let expected = [
        (35, StallCause::WrongDigit(game.cell("r1c3"), digit(8))),
        (31, StallCause::LostNote(game.cell("r1c4"), digit(4))),
    ];
    assert_eq!(Vec::from_iter(causes), expected);
}

#[test]
fn a_stall_outlasts_a_retyped_digit_and_ends_at_a_restart() {
    let mut game = TestGame::start(SMALL);
    game.enter("r1c1", 4);
    game.think(10);
    game.play([Move::Undo, Move::Redo]);
    game.think(10);
    game.play([Move::Restart]);
    assert!(matches!(
        game.finish_and_review()[..],
        [(1, FindingKind::Stall { lasted_ms: 20_000, .. })]
    ));
}

#[test]
fn a_review_says_what_ruled_each_mistake_out() {
    let mut game = TestGame::start(SMALL);
    game.enter("r1c1", 3);
    game.play([Move::Undo]);
    game.enter("r1c1", 2);
    let [(0, clash), (2, single)] = &game.finish_and_review()[..] else {
        panic!("not two findings")
    };
    assert_eq!(
        *clash,
        FindingKind::Mistake(game.cell("r1c1"), digit(3), Assessment::Clash(game.cell("r1c4")))
    );
    assert!(matches!(single, FindingKind::Mistake(.., Assessment::RuledOut(_))), "{single:?}");
}

#[test]
fn a_review_names_the_placements_that_needed_more_than_singles() {
    let beyond = |level| {
        let mut game = TestGame::launch(Launch { level: Some(level), seed: Some(1), ..default() });
        game.finish_and_review().iter().filter_map(|(_, kind)| kind.technique()).max()
    };
    assert_eq!(beyond(Level::Easy), None);
    assert!(beyond(Level::Hard) > Some(Technique::NakedSingle));
}

#[test]
fn the_replay_follows_undo_and_the_keys_and_opens_in_a_later_run() {
    let mut first = TestGame::start(SMALL);
    first.enter("r1c1", 2);
    first.play([Move::Undo, Move::Redo, Move::Restart]);
    first.finish();
    let mut game = first.reopen(default());
    game.review(first.get::<CurrentSave>().id.clone());
    let mut corners = String::new();
    for _ in 0..6 {
        let review = game.get::<Review>();
        corners += &review.timeline.board(review.moment).to_string()[..1];
        game.type_keys("Right");
    }
    assert_eq!(corners, ".2.2.4");
    game.type_keys("Down");
    assert_eq!(game.get::<Review>().shown, Some(0));
    game.type_keys("Space");
    game.think(40);
    let review = game.get::<Review>();
    assert_eq!(
        (review.timeline.board(review.moment).to_string(), review.playing),
        ("4123234114323214".into(), None)
    );
}

#[test]
fn a_game_that_is_gone_gets_a_message() {
    let mut game = TestGame::start(SMALL);
    game.app.insert_resource(ChosenGame(Some("absent".into())));
    game.show(review::SCREEN);
    game.settle();
    assert_eq!((game.screen(), game.notice()), (Screen::BOARD, &**tr!("no-review")));
}

#[test]
fn every_lesson_has_its_words() {
    // The rules have a lesson. A technique with no exercises has none.
    let techniques = Technique::ALL.iter().filter(|it| it.has_exercises()).count();
    assert_eq!(Lesson::all().count(), 1 + techniques + Variant::ALL.len());
    assert_eq!(Lesson::all().find(|&lesson| practice::text::idea(lesson).is_none()), None);
    for lesson in Lesson::all().filter(|it| !matches!(it, Lesson::Variant(_))) {
        let (cells, _) = practice::diagram::of(lesson).expect("run `cargo xtask diagrams`");
        assert!(cells.len() == 81 && cells.contains(['o', '*', 'x']), "{lesson:?}");
    }
}

#[test]
fn hints_and_long_stalls_decide_what_is_suggested_and_count_once() {
    let mut game = TestGame::start(PUZZLE);
    game.ask(HintRequest::More);
    game.wait_until(|game| game.get::<Hints>().shown.is_some());
    game.think(31);
    let [(0, stall)] = &game.finish_and_review()[..] else { panic!("not one finding") };
    let lesson = Lesson::Of(stall.technique().unwrap());
    game.reopen(default()).review(game.get::<CurrentSave>().id.clone());
    let record = game.record();
    assert_eq!(record.suggestion(), Some(lesson));
    assert_eq!((record.tally(lesson).stalls, record.tally(lesson).hints), (1, 1));
}

#[test]
fn version_1_of_the_practice_record_opens_whole_and_travels_in_an_export() {
    let stored = include_str!("../fixtures/v1/practice.json");
    let mut game = TestGame::launch_with(default(), |folder| {
        std::fs::write(folder.join("practice.json"), stored).unwrap()
    });
    let mut other = TestGame::start(SMALL);
    other.import(&game.export());
    other.import(&game.export());
    assert_eq!(Document::to_json(&other.record()).unwrap(), stored.trim());
    assert_eq!(other.record().suggestion(), Some(Lesson::Of(Technique::XWing)));
}
