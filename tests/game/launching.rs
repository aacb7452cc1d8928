use sparkdoku::{
    game::{
        generator::Generator,
        load::LoadGame,
        play::{Game, Stage},
    },
    platform::Launch,
};
use sparkdoku_engine::{Level, Recipe, Size};

use crate::player::*;

#[test]
fn the_first_start_opens_an_easy_9x9() {
    let game = TestGame::launch(Launch::default());
    assert_eq!(
        (game.get::<Game>().size(), game.get::<Game>().level),
        (Size::Nine, Some(Level::Easy))
    );
}

#[test]
fn the_flags_give_the_engines_puzzle_for_that_seed() {
    let game = TestGame::launch(Launch {
        size: Some(Size::Twelve),
        level: Some(Level::Hard),
        seed: Some(9),
        ..Launch::default()
    });
    assert_eq!(
        game.clues(),
        Recipe::new(Size::Twelve, Level::Hard, 9).generate().unwrap().clues().to_string()
    );
}

#[test]
fn a_puzzle_without_exactly_one_solution_is_refused_and_the_saved_game_opens() {
    let mut first = TestGame::start(PUZZLE);
    first.enter("r1c2", 7);
    for (clues, reason) in
        [("123....4........", "no solution"), ("1...............", "multiple solutions")]
    {
        let game = first.reopen(puzzle(clues));
        assert_eq!(game.notice(), format!("That puzzle cannot be played: it has {reason}."));
        assert_eq!(game.value("r1c2"), Some(7));
    }
}

#[test]
fn cancelling_a_job_goes_back_to_the_game() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    game.app
        .world_mut()
        .resource_mut::<Generator>()
        .generate(&classic(Size::Sixteen, Level::Extreme), Some(1));
    game.type_keys("Esc");
    assert!(game.get::<Generator>().progress().is_none());
    assert_eq!(
        (game.stage(), game.clues(), game.value("r1c2")),
        (Stage::Playing, PUZZLE.into(), Some(7))
    );
}

#[test]
fn a_new_request_replaces_the_one_in_hand() {
    let mut game = TestGame::start(PUZZLE);
    game.app
        .world_mut()
        .resource_mut::<Generator>()
        .generate(&classic(Size::Sixteen, Level::Extreme), Some(1));
    game.load(LoadGame::to_classic(ALMOST_DONE.parse().unwrap()));
    assert_eq!(game.clues(), ALMOST_DONE);
}

#[test]
fn the_next_puzzle_is_made_while_the_player_solves() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| (settings.size, settings.level) = (Size::Twelve, Level::Master));
    game.wait_until(|game| game.get::<Generator>().is_prepared());
    game.app.world_mut().write_message(LoadGame::to_new(Size::Twelve, Level::Master));
    game.settle();
    let opened = game.get::<Game>();
    assert_eq!(
        (opened.size(), opened.level, opened.puzzle.level()),
        (Size::Twelve, Some(Level::Master), Some(Level::Master))
    );
}

#[test]
fn a_level_that_the_size_lacks_is_refused() {
    let game = TestGame::launch(Launch {
        size: Some(Size::Six),
        level: Some(Level::Expert),
        ..Launch::default()
    });
    assert!(game.notice().contains("only in easy, medium and hard"));
}
