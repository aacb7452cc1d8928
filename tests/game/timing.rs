use std::time::Duration;

use bevy::{prelude::*, window::WindowOccluded};
use sparkdoku::{
    app::window::Minimised,
    game::play::{Log, Move},
    ui::labels,
};

use crate::player::*;

fn occlusion(occluded: bool) -> WindowOccluded {
    WindowOccluded { window: Entity::PLACEHOLDER, occluded }
}

#[test]
fn slow_frames_count_in_full_and_stamp_the_log() {
    let mut game = TestGame::start(PUZZLE);
    game.think(7);
    game.play([write(7)]);
    assert_eq!((game.seconds(), game.get::<Log>().0[0].at_ms), (7, 7000));
}

#[test]
fn a_pause_adds_no_time() {
    let mut game = TestGame::start(PUZZLE);
    game.think(2);
    game.play([Move::TogglePause]);
    game.think(30);
    game.play([Move::TogglePause]);
    game.think(1);
    assert_eq!(game.seconds(), 3);
}

#[test]
fn a_dialog_adds_no_time() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("n");
    game.think(30);
    game.type_keys("Esc");
    game.think(1);
    assert_eq!(game.seconds(), 1);
}

#[test]
fn sleep_adds_no_time() {
    let mut game = TestGame::start(PUZZLE);
    game.think(2);
    game.jump(3600);
    assert_eq!(game.seconds(), 2);
}

#[test]
fn a_hidden_or_minimised_window_adds_no_time() {
    let mut game = TestGame::start(PUZZLE);
    game.send(occlusion(true));
    game.settle();
    game.think(10);
    game.send(occlusion(false));
    game.jump(1);
    game.think(2);
    game.app.world_mut().resource_mut::<Minimised>().0 = true;
    game.settle();
    game.think(10);
    assert_eq!(game.seconds(), 2);
}

#[test]
fn a_tab_that_was_hidden_between_two_frames_adds_no_time() {
    let mut game = TestGame::start(PUZZLE);
    game.send(occlusion(true));
    game.send(occlusion(false));
    game.jump(4);
    assert_eq!(game.seconds(), 0);
}

#[test]
fn the_last_digit_stops_the_clock() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.think(4);
    game.finish();
    game.think(20);
    assert_eq!(game.seconds(), 4);
}

#[test]
fn the_clock_shows_hours_when_needed() {
    let shown =
        [0, 292, 3599, 3600, 37_205].map(|seconds| labels::clock(Duration::from_secs(seconds)));
    assert_eq!(shown, ["0:00", "4:52", "59:59", "1:00:00", "10:20:05"]);
}
