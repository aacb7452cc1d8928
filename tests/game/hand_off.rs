//! Links that carry a game from one device to another.

use std::fs;

use sparkdoku::{
    app::storage::Document,
    features::backup::Archive,
    game::{
        autosave::CurrentSave,
        hand_off::{HandOff, Link},
        play::{Action, Controller, Entry, Game, HintEffect, History, Log, Mode, Move, Paint},
        saved::StoredGame,
    },
    platform::Launch,
};
use sparkdoku_engine::{Code, Level, Size};

use crate::{player::*, saving::assert_keeps};

impl TestGame {
    pub fn hand_off(&self) -> HandOff {
        HandOff {
            setup: self.get::<Game>().puzzle.setup(),
            log: self.get::<Log>().clone(),
            elapsed_ms: self.get::<Controller>().elapsed_ms(),
            daily: None,
            id: Some(self.get::<CurrentSave>().id.clone()),
            lineage: self.get::<CurrentSave>().lineage.clone(),
            repeat: self.get::<CurrentSave>().repeat,
        }
    }

    pub fn link(&self, longest: usize) -> Link {
        self.hand_off().link(self.get::<Game>().puzzle.solution(), None, longest)
    }
}

pub fn following(link: &str) -> TestGame {
    TestGame::launch(Launch { text: Some(link.into()), ..Launch::default() })
}

/// Has every kind of move that a player can make.
fn well_played() -> TestGame {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 4);
    game.play([Move::Check, Move::Rewind, Move::Redo, Move::Erase, Move::FillNotes, Move::Restart]);
    game.think(3);
    game.enter("r1c2", 7);
    game.note("r1c3", 1);
    game.note("r1c3", 8);
    game.note("r1c3", 8);
    let effect = HintEffect::RuleOut(vec![(game.cell("r1c4"), digit(7).into(), digit(4).into())]);
    game.play([Move::Paint(Paint::Turquoise), Move::TakeHint, Move::ApplyHint(effect)]);
    game.enter("r2c1", 6);
    game.play([Move::Undo]);
    game.think(2);
    game
}

fn assert_is_well_played(mut there: TestGame) {
    let mut here = well_played();
    assert_eq!((there.mistakes(), there.seconds(), there.get::<Log>()), (2, 5, here.get()));
    for step in [Move::Redo, Move::Undo, Move::Undo, Move::Undo] {
        here.play([step.clone()]);
        there.play([step]);
        assert_eq!(there.marks(), here.marks());
    }
}

#[test]
fn a_link_carries_the_marks_the_clock_the_mistakes_and_the_history() {
    let link = well_played().link(1000);
    assert_eq!(link.moves_kept, None);
    assert_is_well_played(following(&link.text));
}

#[test]
fn version_1_of_a_link_opens_whole() {
    assert_is_well_played(following(include_str!("../fixtures/v1/hand-off.txt")));
    let shortened = following(include_str!("../fixtures/v1/hand-off-shortened.txt"));
    assert!(matches!(shortened.get::<Log>().0[0].action, Action::Begin(_)));
    assert_eq!((shortened.marks(), shortened.mistakes()), (well_played().marks(), 2));
}

#[test]
fn a_link_and_a_game_with_a_lineage_open_whole_and_as_one_game() {
    let stored = include_str!("../fixtures/v2/game-with-lineage.json");
    let stored = StoredGame::from_json(stored.as_bytes()).unwrap();
    let mut game = following(include_str!("../fixtures/v1/hand-off-with-lineage.txt"));
    assert_eq!((&game.get::<CurrentSave>().id, game.marks()), (&stored.id, well_played().marks()));
    assert!(stored.paused && game.unfinished().iter().any(|copy| copy.continues(&stored)));
}

#[test]
fn version_2_of_a_game_and_of_an_export_open_whole() {
    let stored = include_str!("../fixtures/v2/game-00000000000000b2.json");
    let game = TestGame::launch_with(Launch::default(), |folder| {
        fs::write(folder.join("game-00000000000000b2.json"), stored).unwrap()
    });
    assert_eq!(
        (game.marks(), game.mistakes(), game.get::<Log>().hints()),
        (well_played().marks(), 2, 1)
    );
    let export = include_str!("../fixtures/v2/archive.json");
    assert_keeps(&Archive::from_json(export.as_bytes()).unwrap().to_json().unwrap(), export);
}

#[test]
fn a_link_that_is_too_long_drops_its_oldest_moves_and_nothing_else() {
    let mut here = TestGame::launch(Launch {
        size: Some(Size::Sixteen),
        level: Some(Level::Hard),
        seed: Some(1),
        ..Launch::default()
    });
    here.play([Move::FillNotes, Move::TakeHint]);
    for (nth, (cell, right)) in here.blanks().into_iter().enumerate().take(100) {
        let wrong = digit(right.get() % 16 + 1);
        let entry = if nth % 9 == 0 {
            vec![write(wrong.get()), Move::Undo]
        } else {
            vec![write(right.get())]
        };
        here.play([vec![Move::Select(cell), Move::Write(wrong, Some(Mode::Note))], entry].concat());
    }
    let link = here.link(1100);
    let mut there = following(&link.text);
    let kept = link.moves_kept.unwrap();
    assert!(link.text.len() <= 1100 && kept > 0, "{kept} moves in {}", link.text.len());
    assert_eq!((there.mistakes(), there.get::<Log>().hints()), (12, 1));
    assert_eq!(there.marks(), here.marks());
    for game in [&mut here, &mut there] {
        game.play(vec![Move::Undo; kept]);
    }
    assert_eq!(there.marks(), here.marks());
    assert!(!there.get::<History>().can_undo());
}

#[test]
fn a_game_that_comes_back_is_one_game_unless_both_sides_played_on() {
    let mut here = well_played();
    let mut there = following(&here.link(1000).text);
    there.enter("r2c1", 4);
    here.bring(&there.link(1000).text);
    assert_eq!((here.value("r2c1"), here.unfinished().len()), (Some(4), 1));
    assert_eq!(here.notice(), "");

    here.enter("r2c3", 8);
    there.enter("r2c4", 9);
    here.bring(&there.link(1000).text);
    assert_eq!(
        (here.value("r2c3"), here.value("r2c4"), here.unfinished().len()),
        (None, Some(9), 2)
    );
    assert!(here.notice().ends_with("the other is in My games."), "{}", here.notice());
}

#[test]
fn a_finished_game_counts_once_however_often_its_link_is_followed() {
    let mut game = well_played();
    game.finish();
    game.bring(&game.link(1000).text);
    assert_eq!(game.outcomes().len(), 1);
}

#[test]
fn a_link_with_a_bad_game_inside_is_refused() {
    let mut game = well_played();
    let (whole, solution) = (game.hand_off(), game.get::<Game>().puzzle.solution().clone());
    let erases_a_clue =
        Entry { at_ms: 0, action: Action::Erase { cells: game.cell("r1c1").into() } };
    let bomb = [vec![1], miniz_oxide::deflate::compress_to_vec(&vec![0; 1 << 24], 1)].concat();
    for (link, cause) in [
        (
            HandOff { log: Log(vec![erases_a_clue]), ..whole.clone() }
                .link(&solution, None, 1000)
                .text,
            "the link is damaged",
        ),
        (
            Code::new(&whole.setup, &bomb[..40_000.min(bomb.len())]).link(None),
            "the link is damaged",
        ),
        (Code::new(&whole.setup, &[5]).link(None), "it is from a newer Sparkdoku"),
    ] {
        game.bring(&link);
        assert_eq!(
            (game.notice(), game.hand_off()),
            (&*format!("Nothing was opened: {cause}."), whole.clone())
        );
        game.type_keys("Esc");
    }
}
