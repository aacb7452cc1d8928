//! Notes that the game writes and keeps up to date.

use std::time::Duration;

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use sparkdoku::{
    app::settings::ShowMistakes,
    features::hints::Advice,
    game::{
        load::LoadGame,
        play::{Assistance, Game, History, Log, Mode, Move},
        ranking::BestTime,
        saved::Statistics,
    },
};
use sparkdoku_engine::{DigitSet, Level, Size, Variant};

use crate::{hand_off::following, player::*};

fn with_automatic_notes() -> TestGame {
    let mut game = TestGame::start(SMALL);
    game.set(|settings| (settings.automatic_notes, settings.remove_notes) = (true, false));
    game.load(LoadGame::to_classic(PUZZLE.parse().unwrap()));
    game
}

#[test]
fn a_game_opens_with_its_notes_and_is_not_yet_played() {
    let mut game = with_automatic_notes();
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
    assert!(!game.get::<History>().can_undo());
    assert!(game.outcomes().iter().all(|outcome| outcome.size != Size::Nine));
}

#[test]
fn notes_follow_an_entry_and_an_erasure_and_one_undo_takes_both_back() {
    let mut game = with_automatic_notes();
    game.note("r1c2", 8);
    game.enter("r1c4", 4);
    assert_eq!(game.notes("r1c2"), [7]);
    game.play([Move::Erase]);
    assert_eq!(game.notes("r1c2"), [4, 7], "the 8 that the player took out stays out");
    game.play([Move::Undo]);
    assert_eq!((game.value("r1c4"), game.notes("r1c2")), (Some(4), vec![7]));
    assert!(matches!(game.hint("?").advice, Advice::Step(_)));
}

#[test]
fn opening_a_game_that_has_moves_logs_nothing_and_turning_them_on_is_no_move() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.automatic_notes = true);
    assert!(game.notes("r1c2") == [4, 7, 8] && game.outcomes().is_empty());
    game.play([Move::Erase]);
    let later = game.reopen(Default::default());
    assert_eq!((later.get::<Log>(), later.notes("r1c2")), (game.get(), vec![]));
}

#[test]
fn undo_past_the_point_where_they_were_turned_on_keeps_the_notes() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c4", 4);
    game.set(|settings| settings.automatic_notes = true);
    game.play([Move::Undo]);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
    game.play([Move::Redo]);
    assert_eq!(game.notes("r1c2"), [7, 8]);
}

#[test]
fn after_any_entries_and_undos_the_notes_are_the_candidates_here_and_through_a_link() {
    [ShowMistakes::AtOnce, ShowMistakes::Clashes, ShowMistakes::OnCheck]
        .into_iter()
        .for_each(play_at_random);
}

fn play_at_random(show_mistakes: ShowMistakes) {
    let (mut game, mut random) = (with_automatic_notes(), SmallRng::seed_from_u64(1));
    game.set(|settings| settings.show_mistakes = show_mistakes);
    let (blanks, mut board) = (game.blanks(), game.get::<Game>().puzzle.clues().clone());
    for _ in 0..100 {
        let (cell, right) = blanks[random.random_range(0..12)];
        let request = match random.random_range(0..12) {
            0..3 => Move::Write(right, Some(Mode::Digit)),
            3..5 => write(random.random_range(1..=9)),
            5..7 => Move::Undo,
            7 => Move::Redo,
            8 => Move::Bookmark,
            9 => Move::ReturnToBookmark,
            10 if game.marks()[cell.index()].0.is_some() => Move::Erase,
            _ => Move::Restart,
        };
        game.play([Move::Select(cell), request]);
        let marks = game.marks();
        board.cells().for_each(|cell| board.set(cell, marks[cell.index()].0));
        let (puzzle, mut trusted) = (&game.get::<Game>().puzzle, board.clone());
        for (cell, digit) in board.filled().filter(|&(cell, _)| puzzle.clues()[cell].is_none()) {
            let is_seen_wrong = match show_mistakes {
                ShowMistakes::AtOnce => puzzle.solution()[cell] != Some(digit),
                ShowMistakes::Clashes => !sparkdoku_engine::Rules::classic(board.size())
                    .candidates_in(&board, cell)
                    .contains(digit),
                ShowMistakes::OnCheck => false,
            };
            trusted.set(cell, Some(digit).filter(|_| !is_seen_wrong));
        }
        for cell in board.cells().filter(|&cell| board[cell].is_none()) {
            assert_eq!(
                marks[cell.index()].1.all(),
                sparkdoku_engine::Rules::classic(trusted.size()).candidates_in(&trusted, cell),
                "{show_mistakes:?}"
            );
        }
    }
    for longest in [60_000, 600] {
        let there = following(&game.link(longest).text);
        assert_eq!(
            (there.marks(), there.get::<Log>().assistance()),
            (game.marks(), Assistance::Notes)
        );
    }
}

#[test]
fn games_with_automatic_notes_have_a_best_and_a_median_of_their_own() {
    let mut game = TestGame::start(PUZZLE);
    assert_eq!(game.solve_a_4x4(30, &[]), BestTime::First);
    assert_eq!(game.solve_a_4x4(20, &[Move::FillNotes]), BestTime::First);
    game.set(|settings| settings.automatic_notes = true);
    assert_eq!(game.solve_a_4x4(10, &[]), BestTime::By(Duration::from_secs(10)));
    let outcomes = game.outcomes();
    let figures = Statistics::of(&outcomes, Default::default(), Size::Four, Some(Level::Easy));
    let seconds = |kind| figures.times(kind).map(|it| [it.best.as_secs(), it.median.as_secs()]);
    assert_eq!(
        [Assistance::None, Assistance::Notes].map(seconds),
        [Some([30, 30]), Some([10, 15])]
    );
}

#[test]
fn a_note_that_was_taken_out_stays_out_when_its_digit_comes_and_goes() {
    let mut game = with_automatic_notes();
    game.note("r1c2", 4);
    game.enter("r1c4", 4);
    game.play([Move::Erase]);
    assert_eq!(game.notes("r1c2"), [7, 8]);
    let version_3 = include_str!("../fixtures/v3/hand-off-shortened.txt").into();
    for link in [game.link(1000).text, game.link(0).text, version_3] {
        let mut there = following(&link);
        there.set(|settings| settings.automatic_notes = true);
        there.enter("r1c4", 4);
        there.play([Move::Erase]);
        assert_eq!(there.notes("r1c2"), [7, 8], "{link}");
    }
}

#[test]
fn a_hidden_mistake_that_comes_to_light_gives_its_notes_back() {
    let mut game = with_automatic_notes();
    game.set(|settings| settings.show_mistakes = ShowMistakes::OnCheck);
    game.enter("r1c4", 7);
    assert_eq!(game.notes("r1c2"), [4, 8]);
    game.set(|settings| settings.show_mistakes = ShowMistakes::AtOnce);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
    game.play([Move::Erase]);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
}

#[test]
fn the_notes_are_the_candidates_less_what_was_taken_out_whatever_came_between() {
    let (mut game, mut random) = (with_automatic_notes(), SmallRng::seed_from_u64(2));
    let (blanks, clues) = (game.blanks(), game.get::<Game>().puzzle.clues().clone());
    let mut taken_out = [DigitSet::default(); 81];
    for _ in 0..200 {
        let (cell, right) = blanks[random.random_range(0..12)];
        let (value, notes, ..) = game.marks()[cell.index()];
        let modes = [ShowMistakes::AtOnce, ShowMistakes::Clashes, ShowMistakes::OnCheck];
        game.play([Move::Select(cell)]);
        match (random.random_range(0..6), notes.all().iter().next()) {
            (0, _) => game.set(|it| it.show_mistakes = modes[random.random_range(0..3)]),
            _ if value.is_some() => game.play([Move::Erase]),
            (1, Some(note)) => {
                taken_out[cell.index()] = taken_out[cell.index()] | note.into();
                game.play([Move::Write(note, Some(Mode::Note))]);
            }
            (2, _) => game.play([write(random.random_range(1..=9))]),
            _ => game.play([write(right.get())]),
        }
    }
    for &(cell, _) in &blanks {
        if game.marks()[cell.index()].0.is_some() {
            game.play([Move::Select(cell), Move::Erase]);
        }
    }
    for (cell, _) in blanks {
        let expected = sparkdoku_engine::Rules::classic(clues.size()).candidates_in(&clues, cell)
            - taken_out[cell.index()];
        assert_eq!(game.marks()[cell.index()].1.all(), expected, "{cell:?}");
    }
}

#[test]
fn a_windokus_hidden_windows_take_no_note_away() {
    let mut game = TestGame::launch(variant(&[Variant::Windoku], Level::Easy));
    game.play([Move::FillNotes]);
    let (puzzle, marks) = (game.get::<Game>().puzzle.clone(), game.marks());
    let (clues, shape) = (puzzle.clues(), puzzle.rules().shape());
    let is_unshaded = |&cell: &_| matches!(shape.position(cell), (0 | 4 | 8, _) | (_, 0 | 4 | 8));
    for cell in game.blanks().into_iter().map(|(cell, _)| cell).filter(is_unshaded) {
        assert_eq!(
            marks[cell.index()].1.all(),
            sparkdoku_engine::Rules::classic(clues.size()).candidates_in(clues, cell),
            "{cell:?}"
        );
    }
}
