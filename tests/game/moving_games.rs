//! One game on several devices, moved by links and by export files.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use sparkdoku::{
    app::{
        screens::Screen,
        settings::{Settings, Theme},
        storage::Document,
    },
    features::{
        backup::Archive,
        editor::{Draft, Edit},
    },
    game::{
        load::LoadGame,
        play::{Game, Log, Mode, Move, Stage, Verdict},
        saved::{Outcome, StoredGame, fresh_id},
    },
    platform, tr,
};
use sparkdoku_engine::Size;

use crate::player::*;

/// So short that a link holds the position and no earlier move.
const POSITION_ONLY: usize = 0;
const WHOLE: usize = 100_000;

impl TestGame {
    fn copies(&mut self) -> Vec<StoredGame> {
        let mut games = self.with_storage(|storage| storage.games());
        games.retain(|game| game.setup.clues.to_string() == PUZZLE);
        games
    }

    /// One move for each candidate, as a player who writes full notes makes them.
    fn write_every_note(&mut self) {
        let clues = self.get::<Game>().puzzle.clues().clone();
        for (cell, _) in self.blanks() {
            let notes = sparkdoku_engine::Rules::classic(clues.size())
                .candidates_in(&clues, cell)
                .iter()
                .map(|digit| Move::Write(digit, Some(Mode::Note)));
            self.play([Move::Select(cell)].into_iter().chain(notes));
            self.jump_ms(100 * (cell.index() as u64 % 7));
        }
    }

    fn type_draft(&mut self, grid: &str) {
        self.app.world_mut().write_message(Edit::Load(Box::new(grid.parse().unwrap())));
        self.settle();
        self.show(Screen::BOARD);
    }
}

#[test]
fn a_win_that_is_handed_back_keeps_its_time_though_the_first_clock_ran_on() {
    let (mut here, mut there) = (TestGame::start(PUZZLE), TestGame::start(SMALL));
    here.enter("r1c2", 7);
    here.think(44);
    there.bring(&here.link(WHOLE).text);
    here.think(45);
    there.think(4);
    there.finish();
    here.bring(&there.link(WHOLE).text);
    here.think(5);
    let times: Vec<_> = here.outcomes().iter().map(|game| (game.solved, game.elapsed_ms)).collect();
    assert_eq!((times, here.stage(), here.seconds()), (vec![(true, 48_000)], Stage::Solved, 48));
}

#[test]
fn a_game_whose_link_dropped_moves_comes_back_as_itself_with_all_of_them() {
    let (mut here, mut there) = (TestGame::start(PUZZLE), TestGame::start(SMALL));
    here.write_every_note();
    let (before, link) = (here.get::<Log>().clone(), here.link(450));
    assert!(link.moves_kept.is_some_and(|kept| 0 < kept && kept < before.0.len()), "{link:?}");
    there.bring(&link.text);
    there.enter("r1c2", 7);
    here.bring(&there.link(450).text);
    assert_eq!((here.copies().len(), here.value("r1c2")), (1, Some(7)));
    assert_eq!(here.get::<Log>().0.split_last().unwrap().1, before.0);
}

#[test]
fn a_game_from_a_release_with_no_lineage_comes_back_as_itself_too() {
    let stored = include_str!("../fixtures/v1/game-00000000000000a1.json");
    let mut here = TestGame::launch_with(Default::default(), |folder| {
        std::fs::write(folder.join("game-00000000000000a1.json"), stored).unwrap()
    });
    let mut there = TestGame::start(SMALL);
    there.bring(&here.link(POSITION_ONLY).text);
    there.enter("r1c4", 4);
    here.bring(&there.link(POSITION_ONLY).text);
    assert_eq!((here.copies().len(), here.value("r1c4")), (1, Some(4)));
}

#[test]
fn a_second_go_is_unranked_on_another_device_and_from_an_old_link() {
    let mut here = TestGame::start(PUZZLE);
    here.think(30);
    here.enter("r1c2", 7);
    let old_link = here.link(WHOLE).text;
    here.think(30);
    here.finish();
    let won = here.copies().remove(0);
    // Leaves only its line of statistics, as 50 later wins would.
    here.with_storage(move |storage| Outcome::remove_game(&won, storage));
    let mut here = here.reopen(Default::default());
    here.bring(&old_link);
    let mut there = TestGame::start(SMALL);
    there.bring(&here.link(WHOLE).text);
    for (device, expected) in [(&mut here, vec![60_000]), (&mut there, vec![])] {
        device.finish();
        let ranked = device.outcomes().into_iter().filter(|game| game.standing().is_ranked());
        assert_eq!(Vec::from_iter(ranked.map(|game| game.elapsed_ms)), expected);
    }
}

#[test]
fn a_win_that_went_over_and_back_is_listed_once_after_an_import() {
    for longest in [WHOLE, POSITION_ONLY] {
        let (mut here, mut there) = (TestGame::start(PUZZLE), TestGame::start(SMALL));
        here.write_every_note();
        there.bring(&here.link(longest).text);
        there.finish();
        here.bring(&there.link(longest).text);
        here.import(&there.export());
        there.import(&here.export());
        assert_eq!((here.outcomes().len(), there.outcomes().len()), (1, 1));
    }
}

/// One device has the game at a time. The others keep old copies with their clocks running, and
/// any link or export that was ever made may turn up on any device later.
#[test]
fn any_order_of_hand_offs_and_imports_keeps_one_game_with_its_marks_its_move_count_and_the_true_time()
 {
    for seed in 0..10 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut devices = [PUZZLE, SMALL, SMALL].map(TestGame::start);
        let shortens = seed % 3 > 0;
        let (mut holder, mut seconds, mut moves, mut sent) = (0, 0, 0, Vec::new());
        for _ in 0..14 {
            let thinking = rng.random_range(1..4);
            devices.iter_mut().for_each(|device| device.think(thinking));
            seconds += thinking;
            let blanks = devices[holder].blanks();
            let (cell, digit) = blanks[rng.random_range(0..blanks.len())];
            let mode = [Mode::Digit, Mode::Note][rng.random_range(0..2)];
            devices[holder].play([Move::Select(cell), Move::Write(digit, Some(mode))]);
            moves += 1;

            let marks = devices[holder].marks();
            let text = match rng.random_range(0..4) {
                0 => devices[holder].export(),
                kind if shortens => {
                    devices[holder].link([WHOLE, 250, POSITION_ONLY][kind - 1]).text
                }
                _ => devices[holder].link(WHOLE).text,
            };
            sent.push(text.clone());
            holder = rng.random_range(0..3);
            devices[holder].bring(&text);
            if Archive::is_in(&text) {
                let listed = devices[holder].copies().remove(0);
                devices[holder].load(LoadGame::Resume(listed.into()));
            }
            devices[rng.random_range(0..3)].bring(&sent[rng.random_range(0..sent.len())]);

            let copy = devices[holder].copies().remove(0);
            assert_eq!(devices[holder].marks(), marks, "seed {seed}");
            assert!(shortens || copy.log.0.len() == moves, "seed {seed}: a move is lost");
            assert_eq!((copy.moves(), devices[holder].seconds()), (moves, seconds), "seed {seed}");
            assert!(devices.iter_mut().all(|device| device.copies().len() <= 1), "seed {seed}");
        }
    }
}

#[test]
fn devices_that_all_play_on_end_with_every_version_once() {
    for seed in 0..8 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut devices = [PUZZLE, SMALL, SMALL].map(TestGame::start);
        devices[0].enter("r1c2", 7);
        let mut entered = Vec::new();
        for (cell, digit) in devices[0].blanks().into_iter().take(12) {
            let [from, to] = [(); 2].map(|()| rng.random_range(0..3));
            let from = if devices[from].clues() == PUZZLE { from } else { 0 };
            let link = devices[from].link([WHOLE, POSITION_ONLY][rng.random_range(0..2)]);
            devices[to].bring(&link.text);
            let player = [from, to][rng.random_range(0..2)];
            devices[player].think(1);
            devices[player].play([Move::Select(cell), Move::Write(digit, None)]);
            entered.push(cell);
        }
        for (from, to) in [(1, 0), (2, 0), (0, 1), (0, 2), (1, 0), (2, 0)] {
            let file = devices[from].export();
            devices[to].import(&file);
        }
        for device in &mut devices {
            let boards: Vec<_> = device.copies().into_iter().map(|game| game.board).collect();
            assert!(
                entered.iter().all(|&cell| boards.iter().any(|board| board[cell].is_some())),
                "seed {seed}"
            );
            let is_within = |a: usize, b: usize| {
                a != b && boards[a].filled().all(|(cell, _)| boards[b][cell].is_some())
            };
            let mut pairs = (0..boards.len()).flat_map(|a| (0..boards.len()).map(move |b| (a, b)));
            assert!(
                !pairs.any(|(a, b)| is_within(a, b)),
                "seed {seed}: one copy is part of another"
            );
        }
    }
}

#[test]
fn an_export_has_the_draft_and_is_imported_when_it_is_opened() {
    let mut here = TestGame::start(PUZZLE);
    here.enter("r1c2", 7);
    here.type_draft(SMALL);
    here.set(|settings| settings.theme = Theme::Dark);
    let mut there = TestGame::start(ALMOST_DONE);
    there.set(|settings| settings.size = Size::Six);
    there.bring(&here.export());
    assert_eq!((there.notice(), there.screen()), ("Imported 1 game.", Screen::BOARD));
    assert_eq!(
        (there.get::<Draft>().typed.grid.to_string(), there.get::<Settings>().theme),
        (SMALL.into(), Theme::Dark)
    );

    there.type_draft(ALMOST_DONE);
    there.bring(&here.export());
    assert!(there.notice().ends_with(&**tr!("draft-not-imported")));
    assert_eq!(there.get::<Draft>().typed.grid.to_string(), ALMOST_DONE);
}

#[test]
fn a_failed_import_replaces_the_notice_of_a_good_one() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.import(include_str!("../fixtures/v2/archive.json"));
    assert!(game.notice().starts_with("Imported"));
    game.import("{");
    assert_eq!(game.notice(), "Nothing was imported: it is cut short.");
    game.type_keys("Esc");
    assert_eq!(game.notice(), "");
}

#[test]
fn an_export_past_the_limit_for_puzzle_text_is_imported() {
    let mut here = TestGame::start(PUZZLE);
    here.enter("r1c2", 7);
    let mut archive = Archive::from_json(here.export().as_bytes()).unwrap();
    let model = archive.games.remove(0);
    archive.games.extend((0..20).map(|nth| {
        let mut game = StoredGame { id: fresh_id(), lineage: Default::default(), ..model.clone() };
        game.log.0[0].at_ms = 1000 * nth;
        game
    }));
    // As an editor on Windows would save it.
    let text = format!(
        "\u{FEFF}{}{}",
        archive.to_json().unwrap().replace(",", ",\r\n"),
        " ".repeat(17 << 20)
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let mut there = TestGame::start(SMALL);
    there.bring(&platform::read_file(file.path()).unwrap().into_text().unwrap());
    let ids: HashSet<_> = there.copies().into_iter().map(|game| game.id).collect();
    assert_eq!((there.notice(), ids.len()), ("Imported 20 games.", 20));
}

#[test]
fn going_back_erases_a_wrong_digit_that_a_position_came_with() {
    let mut game = TestGame::start(PUZZLE);
    game.bring("[Puzzle]\n...3\n..41\n14..\n3...\n[State]\n21.3\n..41\n14..\n3...");
    game.play([Move::Rewind]);
    assert_eq!(
        (game.value("r1c1"), game.value("r1c2"), *game.get::<Verdict>()),
        (None, Some(1), Verdict::Erased(1))
    );
}

#[test]
fn an_import_brings_a_puzzle_with_no_move_and_says_that_it_left_the_settings() {
    let (mut here, mut there) = (TestGame::start(PUZZLE), TestGame::start(SMALL));
    here.set(|settings| settings.theme = Theme::Dark);
    there.set(|settings| settings.theme = Theme::Light);
    there.import(&here.export());
    assert_eq!(there.notice(), format!("Imported 1 game. {}", &**tr!("settings-not-imported")));
    there.set(|settings| settings.theme = Theme::Dark);
    there.import(&here.export());
    assert_eq!(
        (there.notice(), there.get::<Settings>().theme),
        (&*tr!("imported", count = 0), Theme::Dark)
    );
    assert_eq!(there.copies().len(), 1);
}
