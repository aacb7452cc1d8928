//! When a player with an unfinished game is told that a browser may delete it.

use sparkdoku::{
    app::screens::Screen,
    features::backup::{STORAGE_WARNING, StorageAtRisk},
    game::play::Move,
};

use crate::player::*;

fn refused_in_mid_game() -> TestGame {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    game.app.insert_resource(StorageAtRisk);
    game.think(30);
    assert_eq!(game.screen(), Screen::BOARD);
    game
}

#[test]
fn it_waits_for_a_pause() {
    let mut game = refused_in_mid_game();
    game.play([Move::TogglePause]);
    game.settle();
    assert_eq!(game.screen(), STORAGE_WARNING);
}

#[test]
fn or_for_the_next_visit() {
    let mut later = refused_in_mid_game().reopen(Default::default());
    later.app.insert_resource(StorageAtRisk);
    later.settle();
    assert_eq!(later.screen(), STORAGE_WARNING);
}

#[test]
fn or_for_a_lull_in_a_long_game() {
    let mut game = refused_in_mid_game();
    while game.seconds() < 620 {
        game.note("r1c3", 1);
        game.jump(4);
    }
    assert_eq!(game.screen(), Screen::BOARD);
    game.think(3);
    assert_eq!(game.screen(), STORAGE_WARNING);
}
