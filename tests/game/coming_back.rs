use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use sparkdoku::{
    app::{
        screens::Screen,
        settings::{Settings, Theme},
        storage::Document,
    },
    features::{
        backup::{self, Archive},
        daily::{DailyPuzzle::Classic, load_daily},
    },
    game::{
        load::LoadGame,
        play::{Assistance, Move},
        ranking::BestTime,
        saved::{Outcome, Statistics},
    },
    platform::Launch,
};
use sparkdoku_engine::{Level, Size};

use crate::player::*;

impl TestGame {
    pub fn export(&mut self) -> String {
        let settings = self.get::<Settings>().clone();
        self.with_storage(move |storage| Archive::of(storage, &settings).to_json().unwrap())
    }

    pub fn import(&mut self, text: &str) {
        self.app.world_mut().run_system_once_with(backup::import, Ok(Some(text.into()))).unwrap();
        self.settle();
    }

    /// Each is another puzzle, lacking two cells of the same grid.
    pub fn open_a_4x4(&mut self) {
        let (mut clues, nth) = (ALMOST_DONE.replace('.', "4").into_bytes(), self.outcomes().len());
        (clues[nth % 8], clues[8 + nth / 8]) = (b'.', b'.');
        self.show(Screen::BOARD);
        self.load(LoadGame::to_classic(str::from_utf8(&clues).unwrap().parse().unwrap()));
    }

    pub fn solve_a_4x4(&mut self, seconds: u64, moves: &[Move]) -> BestTime {
        self.open_a_4x4();
        self.think(seconds);
        self.play(moves.iter().cloned());
        self.finish();
        *self.get()
    }
}

#[test]
fn a_new_game_keeps_the_old_with_its_history_time_and_mistakes() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("4 7");
    game.think(4);
    game.load(LoadGame::to_new(Size::Six, Level::Easy));
    game.load(LoadGame::to_new(Size::Four, Level::Easy));

    let kept = game.unfinished();
    assert_eq!(kept.len(), 2, "the untouched 6×6 is not kept");
    game.load(LoadGame::Resume(
        kept.into_iter().find(|game| game.setup.size() == Size::Nine).unwrap().into(),
    ));
    assert_eq!((game.value("r1c2"), game.seconds(), game.mistakes()), (Some(7), 4, 1));
    game.play([Move::Undo]);
    assert_eq!(game.value("r1c2"), Some(4));
}

#[test]
fn the_finish_knows_a_record_and_a_helped_game_sets_none() {
    let mut game = TestGame::start(PUZZLE);
    assert_eq!(game.solve_a_4x4(30, &[]), BestTime::First);
    assert_eq!(game.solve_a_4x4(50, &[write(2)]), BestTime::No);
    assert_eq!(game.solve_a_4x4(5, &[Move::Check]), BestTime::No);
    assert_eq!(game.solve_a_4x4(22, &[]), BestTime::By(Duration::from_secs(8)));
    assert_eq!(game.solve_a_4x4(40, &[]), BestTime::No);
    game.open_a_4x4();
    game.play([write(2)]);

    let outcomes = game.outcomes();
    let figures = Statistics::of(&outcomes, Default::default(), Size::Four, Some(Level::Easy));
    assert_eq!((figures.played, figures.solved.len(), figures.mistakes), (6, 5, 1));
    assert_eq!(
        figures.times(Assistance::None).map(|times| [times.best, times.median]),
        Some([22, 35].map(Duration::from_secs))
    );
    assert_eq!(figures.solved.iter().filter(|game| game.helped).count(), 1);
    assert_eq!(
        Statistics::of(&outcomes, Default::default(), Size::Four, Some(Level::Hard)).played,
        0
    );
}

#[test]
fn the_latest_50_finished_games_stay_whole_and_older_ones_still_count() {
    let mut game = TestGame::start(PUZZLE);
    for _ in 0..54 {
        game.solve_a_4x4(0, &[]);
    }
    assert_eq!(
        (game.with_storage(|storage| storage.games()).len(), game.outcomes().len()),
        (50, 54)
    );
    assert_eq!(crate::saving::files(game.folder()).len(), 51);
}

#[test]
fn importing_merges_and_never_erases_however_often_it_is_done() {
    let mut phone = TestGame::start(PUZZLE);
    phone.enter("r1c2", 7);
    phone.set(|settings| settings.theme = Theme::Dark);
    phone.solve_a_4x4(9, &[]);

    let mut desk = TestGame::launch(Launch::default());
    desk.set(|settings| settings.theme = Theme::Light);
    desk.solve_a_4x4(3, &[]);
    let file = phone.export();
    desk.import(&file);
    let kept = "The file’s settings were not imported, because you have chosen your own here.";
    assert_eq!((desk.outcomes().len(), desk.notice()), (3, &*format!("Imported 2 games. {kept}")));
    desk.import(&file);
    assert_eq!(
        (desk.outcomes().len(), desk.notice()),
        (3, &*format!("Every game in that file is already here. {kept}"))
    );
    assert_eq!(desk.get::<Settings>().theme, Theme::Light);
    assert_eq!(desk.reopen(puzzle(PUZZLE)).value("r1c2"), Some(7));
}

#[test]
fn importing_carries_a_game_further_but_never_back_and_keeps_both_sides_of_a_fork() {
    let mut phone = TestGame::start(PUZZLE);
    phone.enter("r1c2", 7);
    let early = phone.export();
    let mut desk = TestGame::start(ALMOST_DONE);
    desk.import(&early);
    phone.enter("r1c3", 1);
    desk.import(&phone.export());
    desk.import(&early);
    desk.load(LoadGame::to_classic(PUZZLE.parse().unwrap()));
    assert_eq!((desk.value("r1c3"), desk.unfinished().len()), (Some(1), 1));

    desk.enter("r1c4", 4);
    phone.enter("r1c6", 3);
    desk.import(&phone.export());
    phone.note("r1c7", 2);
    desk.import(&phone.export());
    desk.import(&phone.export());
    let mut rows: Vec<String> =
        desk.unfinished().iter().map(|game| game.board.to_string()[..6].into()).collect();
    rows.sort();
    assert_eq!(rows, ["971.53", "97145."]);
}

#[test]
fn a_file_that_cannot_be_imported_changes_nothing_and_says_why() {
    let mut source = TestGame::start(PUZZLE);
    source.enter("r1c2", 7);
    let good = source.export();
    for (file, cause) in [
        (good[..100].into(), "it is cut short"),
        ("Dear diary".into(), "it is not Sparkdoku’s data"),
        (good.replace(r#""version":4"#, r#""version":99"#), "it is from a newer Sparkdoku"),
        (
            good.replace(r#""cells":[1]"#, r#""cells":[0]"#),
            "game 1: move 1 does not fit the puzzle",
        ),
        (good.replace(r#""id":""#, r#""id":"../"#), "game 1: it is damaged"),
    ] {
        let mut game = TestGame::start(ALMOST_DONE);
        game.import(&file);
        assert_eq!(
            (game.notice().to_string(), game.outcomes().len()),
            (format!("Nothing was imported: {cause}."), 0)
        );
    }
}

#[test]
fn a_game_that_was_given_up_counts_as_played_and_an_import_brings_it_back() {
    let mut game = TestGame::start(PUZZLE);
    game.enter("r1c2", 7);
    let (backup, listed) = (game.export(), game.unfinished().remove(0));
    game.load(LoadGame::to_new(Size::Four, Level::Easy));
    game.with_storage(move |storage| Outcome::remove_game(&listed, storage));
    assert_eq!((game.unfinished().len(), game.outcomes().len()), (1, 1));
    game.import(&backup);
    assert_eq!((game.unfinished().len(), game.outcomes().len()), (2, 1));
}

#[test]
fn choosing_the_same_puzzle_again_does_not_reset_its_clock() {
    let mut game = TestGame::start(PUZZLE);
    game.think(20);
    game.load(LoadGame::to_classic(PUZZLE.parse().unwrap()));
    assert_eq!(game.seconds(), 20);
}

#[test]
fn a_puzzle_or_a_daily_that_was_solved_before_is_unranked_and_no_further_win() {
    let daily = load_daily(jiff::civil::date(2026, 3, 1), Classic(Level::Easy));
    for (load, size) in
        [(LoadGame::to_classic(ALMOST_DONE.parse().unwrap()), Size::Four), (daily, Size::Nine)]
    {
        let mut game = TestGame::start(PUZZLE);
        for (seconds, record) in [(20, BestTime::First), (2, BestTime::No)] {
            game = game.reopen(Launch::default());
            game.load(load.clone());
            game.think(seconds);
            game.finish();
            assert_eq!(*game.get::<BestTime>(), record);
        }
        let outcomes = game.outcomes();
        let figures = Statistics::of(&outcomes, Default::default(), size, Some(Level::Easy));
        assert_eq!(
            (figures.solved.len(), figures.times(Assistance::None).map(|times| times.best)),
            (1, Some(Duration::from_secs(20)))
        );
    }
}
