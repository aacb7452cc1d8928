use bevy::prelude::*;
use sparkdoku::{
    app::settings::{Settings, Theme},
    features::{
        editor::{Draft, Edit},
        practice::{Lesson, PracticeRecord, Trouble},
    },
    game::{load::LoadGame, play::Stage, saved::Outcome},
    platform::Launch,
};
use sparkdoku_engine::{Level, Size, Technique};

use crate::player::*;

fn both() -> (TestGame, TestGame) {
    let first = TestGame::start(PUZZLE);
    let second = first.reopen(Launch::default());
    (first, second)
}

#[test]
fn an_idle_window_follows_the_other_instead_of_saving_over_it() {
    let (mut active, mut idle) = both();
    active.enter("r1c2", 7);
    idle.think(10);
    assert_eq!((idle.value("r1c2"), idle.unfinished().len()), (Some(7), 1));
    assert_eq!(active.reopen(Launch::default()).value("r1c2"), Some(7));
}

#[test]
fn a_window_catches_up_as_soon_as_it_gets_the_focus() {
    let (mut first, mut second) = both();
    first.enter("r1c2", 7);
    second.focus();
    second.enter("r1c3", 1);
    assert_eq!(
        (second.value("r1c2"), second.unfinished().len(), second.notice()),
        (Some(7), 1, "")
    );
}

#[test]
fn different_moves_in_two_windows_keep_both_games() {
    let (mut first, mut second) = both();
    first.enter("r1c2", 7);
    second.enter("r1c3", 1);
    first.think(10);
    second.think(10);
    let mut rows: Vec<String> =
        first.unfinished().iter().map(|game| game.board.to_string()[..3].into()).collect();
    rows.sort();
    assert_eq!(rows, ["9.1", "97."]);
    assert!(second.notice().contains("another window"));
}

#[test]
fn leaving_a_game_that_looks_untouched_keeps_the_other_windows_moves() {
    let (mut active, mut idle) = both();
    active.enter("r1c2", 7);
    idle.load(LoadGame::to_new(Size::Four, Level::Easy));
    assert_eq!(idle.reopen(puzzle(PUZZLE)).value("r1c2"), Some(7));
}

#[test]
fn a_game_won_in_one_window_is_celebrated_and_counted_once_with_its_own_time() {
    let (mut winner, mut idle) = both();
    winner.think(2);
    winner.finish();
    idle.think(30);
    assert_eq!((idle.stage(), idle.wins(), idle.seconds()), (Stage::Solved, 0, 2));
    assert_eq!(idle.outcomes().iter().map(|game| game.elapsed_ms).collect::<Vec<_>>(), [2000]);
}

#[test]
fn wins_in_two_windows_are_both_counted() {
    let mut first = TestGame::start(PUZZLE);
    let mut second = first.reopen(puzzle(ALMOST_DONE));
    first.finish();
    second.finish();
    assert_eq!(first.outcomes().iter().filter(|game| game.solved).count(), 2);
}

#[test]
fn a_window_in_the_background_adds_no_time_to_a_game_paused_in_front() {
    let (mut front, mut back) = both();
    let world = back.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().focused = false;
    front.think(4);
    // Saves tell each other apart by the real time.
    std::thread::sleep(std::time::Duration::from_millis(2));
    front.type_keys("7 p");
    back.think(60);
    assert_eq!(front.unfinished()[0].elapsed_ms, 4000);
}

#[test]
fn giving_up_a_listed_game_spares_a_win_made_since() {
    let (mut winner, mut other) = both();
    let listed = other.unfinished().remove(0);
    winner.finish();
    other.with_storage(move |storage| Outcome::remove_game(&listed, storage));
    assert!(other.outcomes()[0].solved);
}

#[test]
fn each_window_keeps_what_the_other_did_to_the_settings_the_draft_and_practice() {
    let (mut first, mut second) = both();
    first.set(|settings| (settings.theme, settings.mistake_limit) = (Theme::Dark, true));
    second.set(|settings| settings.show_clock = false);
    for (window, cell, value) in [(&mut first, "r1c1", 1), (&mut second, "r1c2", 2)] {
        let edits = [Edit::Select(window.cell(cell)), Edit::Type(Some(digit(value)))];
        window.app.world_mut().write_message_batch(edits);
        window.app.world_mut().write_message(Trouble::Hint(Technique::XWing));
        window.settle();
    }
    first.focus();
    for window in [&mut first, &mut second] {
        let Settings { theme, mistake_limit, show_clock, .. } = *window.get();
        assert_eq!((theme, mistake_limit, show_clock), (Theme::Dark, true, false));
        assert!(window.get::<Draft>().typed.grid.to_string().starts_with("12."));
        assert_eq!(
            window.with_storage(PracticeRecord::load).tally(Lesson::Of(Technique::XWing)).hints,
            2
        );
    }
}
