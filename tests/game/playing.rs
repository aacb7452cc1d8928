use sparkdoku::{
    game::{
        play::{Clashing, Move, Stage, Wrong},
        screen::RESULT,
    },
    platform::Launch,
};
use sparkdoku_engine::Size;

use crate::player::*;

#[test]
fn a_whole_game_of_each_size_ends_in_one_win() {
    for &size in Size::GENERATED {
        let mut game =
            TestGame::launch(Launch { size: Some(size), seed: Some(1), ..Launch::default() });
        game.finish();
        assert_eq!(
            (game.stage(), game.screen(), game.wins(), game.mistakes()),
            (Stage::Solved, RESULT, 1, 0)
        );
    }
}

#[test]
fn a_wrong_digit_is_a_mistake_without_a_clash() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 4);
    assert!(game.component::<Wrong>("r1c2").0 && !game.component::<Clashing>("r1c2").0);
    assert_eq!(game.mistakes(), 1);
}

#[test]
fn both_cells_of_a_clash_are_marked_until_it_is_gone() {
    let mut game = TestGame::start(PUZZLE);
    let clashing =
        |game: &TestGame| ["r1c1", "r1c2", "r1c5"].map(|cell| game.component::<Clashing>(cell).0);
    game.enter("r1c2", 9);
    assert_eq!(clashing(&game), [true, true, false]);
    game.play([Move::Erase]);
    assert_eq!(clashing(&game), [false; 3]);
}

#[test]
fn a_solved_game_is_final_even_within_the_winning_frame() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.play([write(4), Move::Undo, write(1)]);
    game.play([Move::Undo, Move::Erase, Move::TogglePause]);
    assert_eq!(
        (game.value("r1c1"), game.stage(), game.wins(), game.mistakes()),
        (Some(4), Stage::Solved, 1, 0)
    );
}

#[test]
fn a_full_board_with_a_wrong_digit_is_not_a_win() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.play([write(1)]);
    assert_eq!((game.stage(), game.wins()), (Stage::Playing, 0));
}

#[test]
fn a_pause_takes_no_moves() {
    let mut game = TestGame::start(PUZZLE);
    game.play([Move::TogglePause, write(7)]);
    assert_eq!((game.stage(), game.value("r1c2")), (Stage::Paused, None));
    game.play([Move::TogglePause, write(7)]);
    assert_eq!((game.stage(), game.value("r1c2")), (Stage::Playing, Some(7)));
}
