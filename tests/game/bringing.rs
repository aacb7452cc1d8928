//! Puzzles that are pasted, dropped or opened.

use sparkdoku::{
    features::import::{COLLECTION, Collection, Listed},
    game::{
        load::LoadGame,
        play::{Assistance, History, Log, Move, Stage},
    },
    platform::Launch,
};
use sparkdoku_engine::{Level, NotAPuzzle};

use crate::player::*;

#[test]
fn a_files_progress_is_kept_and_cannot_be_undone() {
    let mut game = TestGame::start(PUZZLE);
    game.bring("[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n4..3\n..41\n14..\n3...\n[PencilMarks]\n,12,,\n,,,\n,,,\n,,,");
    game.play([Move::Undo]);
    for game in [&game, &game.reopen(Launch::default())] {
        assert_eq!(
            (game.clues(), game.value("r1c1"), game.notes("r1c2")),
            (SMALL.into(), Some(4), vec![1, 2])
        );
        assert!(
            !game.get::<History>().can_undo() && game.get::<Log>().assistance() == Assistance::Help
        );
    }
}

#[test]
fn text_that_is_no_puzzle_gets_a_message_and_leaves_the_game_alone() {
    for (text, cause) in [
        ("Dear all", "there is no puzzle in it"),
        ("Dear all,\nhello", "there is no puzzle in it"),
        ("https://example.org/#sparkdoku1.BMgTMg\n", "the link is damaged or cut short"),
        (
            &format!("%PDF-1.7\n{}", "1 0 obj\n".repeat(20_000)),
            "this is a PDF, which is not supported: type the puzzle in, or copy its digits",
        ),
        (&"12345\n\n".repeat(50_000), "line 1: row has 5 cells, expected 6"),
    ] {
        let mut game = TestGame::start(PUZZLE);
        game.enter("r1c2", 7);
        game.bring(text);
        assert_eq!(game.notice(), format!("Nothing was opened: {cause}."));
        assert_eq!((game.stage(), game.value("r1c2")), (Stage::Playing, Some(7)));
    }
}

#[test]
fn a_collection_grades_only_what_is_in_view_and_marks_what_is_solved() {
    let mut game = TestGame::start(SMALL);
    game.bring(&format!(
        "{ALMOST_DONE}\n1...............\n{}\n{}",
        &PUZZLE[1..],
        format!("{PUZZLE}\n").repeat(2000)
    ));
    assert_eq!(
        (game.screen(), game.get::<Collection>().listed.len(), game.get::<Collection>().unreadable),
        (COLLECTION, 2003, 1)
    );

    game.app.world_mut().resource_mut::<Collection>().in_view = 0..4;
    game.wait_until(|game| !game.get::<Collection>().is_grading());
    let grade = |at: usize| match game.get::<Collection>().listed[at] {
        Listed::Puzzle { grade, .. } => grade,
        Listed::Unreadable(_) => None,
    };
    assert_eq!(
        [1, 3, 4].map(grade),
        [Some(Err(NotAPuzzle::MultipleSolutions)), Some(Ok(Some(Level::Easy))), None]
    );

    assert_eq!(game.get::<Collection>().next(), Some(0));
    game.type_keys("Esc");
    game.load(LoadGame::Import(game.get::<Collection>().listed[0].game().unwrap().into()));
    game.finish();
    game.show(COLLECTION);
    game.settle();
    assert!(game.get::<Collection>().is_solved(0));
    assert_eq!(game.get::<Collection>().next(), Some(3));

    game.bring(&format!("{PUZZLE}\n{ALMOST_DONE}"));
    assert!(game.get::<Collection>().is_solved(1), "a list that replaces the open one");
}

#[test]
fn a_collection_may_be_one_long_line_or_have_carriage_returns() {
    for text in [format!("{:?}", vec![PUZZLE; 2000]), format!("{PUZZLE}\r").repeat(2000)] {
        let mut game = TestGame::start(SMALL);
        game.bring(&text);
        let collection = game.get::<Collection>();
        assert_eq!((collection.listed.len(), collection.unreadable), (2000, 0));
    }
}
