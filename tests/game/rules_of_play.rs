use bevy::{ecs::system::RunSystemOnce, prelude::*};
use sparkdoku::{
    app::{
        screens::Screen,
        settings::{Settings, ShowMistakes},
    },
    features::my_games,
    game::{
        descriptions,
        play::{
            Assistance, Cells, Controller, Feedback, Game, HouseFinished, Log, Mode, Move, Sight,
            Stage, Verdict,
        },
        screen::LIMIT,
    },
};

use crate::player::*;

fn showing(when: ShowMistakes, clues: &str) -> TestGame {
    let mut game = TestGame::start(clues);
    game.set(|settings| settings.show_mistakes = when);
    game
}

fn feedback(game: &TestGame, cell: &str) -> (bool, bool) {
    let Feedback { wrong, clashing } = game.component(cell);
    (wrong, clashing)
}

fn spoken(game: &mut TestGame, cell: &str) -> String {
    let cell = game.cell(cell);
    let say =
        move |game: Res<Game>, sight: Res<Sight>, settings: Res<Settings>, cells: Query<Cells>| {
            descriptions::cell(&cells.get(game.entity(cell)).unwrap(), &sight, &settings, 1)
        };
    game.app.world_mut().run_system_once(say).unwrap()
}

#[test]
fn each_setting_shows_what_it_says_and_no_more() {
    for (when, expected) in [
        (ShowMistakes::AtOnce, [(true, false), (true, true)]),
        (ShowMistakes::Clashes, [(false, false), (false, true)]),
        (ShowMistakes::OnCheck, [(false, false), (false, false)]),
    ] {
        let mut game = showing(when, PUZZLE);
        game.enter("r1c2", 4);
        game.enter("r1c3", 9);
        assert_eq!(["r1c2", "r1c3"].map(|cell| feedback(&game, cell)), expected);
        assert_eq!(game.mistakes(), 2);
    }
}

#[test]
fn check_marks_the_digits_that_are_wrong_now_and_counts_as_help() {
    let mut game = showing(ShowMistakes::OnCheck, PUZZLE);
    game.enter("r1c2", 4);
    assert_eq!(game.get::<Log>().assistance(), Assistance::None);
    game.play([Move::Check]);
    assert_eq!((feedback(&game, "r1c2").0, *game.get::<Verdict>()), (true, Verdict::Checked(1)));
    game.enter("r1c3", 8);
    assert_eq!((feedback(&game, "r1c2").0, feedback(&game, "r1c3").0), (true, false));
    game.enter("r1c2", 8);
    assert_eq!((feedback(&game, "r1c2").0, *game.get::<Verdict>()), (false, Verdict::None));
    assert_eq!(game.get::<Log>().assistance(), Assistance::Help);
}

#[test]
fn a_full_but_wrong_board_says_so_also_after_a_restart() {
    let mut game = showing(ShowMistakes::OnCheck, ALMOST_DONE);
    game.play([write(1)]);
    assert_eq!(*game.get::<Verdict>(), Verdict::FullButWrong);
    assert_eq!(*game.reopen(puzzle(ALMOST_DONE)).get::<Verdict>(), Verdict::FullButWrong);
}

#[test]
fn a_finished_house_ripples_only_while_mistakes_are_shown() {
    #[derive(Resource, Default)]
    struct Ripples(usize);
    for (when, expected) in
        [(ShowMistakes::AtOnce, 2), (ShowMistakes::Clashes, 0), (ShowMistakes::OnCheck, 0)]
    {
        let mut game = showing(when, ".12323411432321.");
        let count = |mut finished: MessageReader<HouseFinished>, mut ripples: ResMut<Ripples>| {
            ripples.0 += finished.read().count()
        };
        game.app.init_resource::<Ripples>().add_systems(Last, count);
        game.play([write(4)]);
        assert_eq!(game.get::<Ripples>().0.min(2), expected);
    }
}

#[test]
fn a_hidden_mistake_shows_in_neither_the_notes_the_list_the_limit_nor_a_screen_reader() {
    let mut game = showing(ShowMistakes::Clashes, PUZZLE);
    game.set(|settings| (settings.remove_notes, settings.mistake_limit) = (true, true));
    game.play([Move::FillNotes, write(8), write(1), write(4)]);
    assert_eq!((game.notes("r1c3"), game.screen()), (vec![1], Screen::BOARD));
    assert_eq!(spoken(&mut game, "r1c2"), "Row 1, column 2, 4");
    let listed = my_games::text::lines(&game.unfinished()[0], true, game.get()).concat();
    assert!(!listed.contains("mistake"), "{listed}");
}

#[test]
fn a_screen_reader_gets_position_value_notes_and_wrong() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("9 Right Shift+1 Shift+8 Ctrl+Shift+3");
    assert_eq!(spoken(&mut game, "r1c1"), "Row 1, column 1, 9, given, clashing");
    assert_eq!(spoken(&mut game, "r1c2"), "Row 1, column 2, 9, wrong, clashing");
    assert_eq!(spoken(&mut game, "r1c3"), "Row 1, column 3, empty, notes 1 8, green");
}

#[test]
fn the_third_mistake_stops_the_game_once_and_it_goes_on_unranked() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.mistake_limit = true);
    game.type_keys("1 2");
    assert_eq!(game.screen(), Screen::BOARD);
    game.type_keys("3");
    assert_eq!(game.screen(), LIMIT);

    let mut game = game.reopen(puzzle(PUZZLE));
    game.enter("r1c2", 4);
    assert_eq!(game.screen(), Screen::BOARD);
    game.finish();
    assert_eq!((game.stage(), game.outcomes()[0].unranked), (Stage::Solved, true));
}

#[test]
fn without_the_limit_any_number_of_mistakes_is_ranked() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("1 2 3 4");
    game.finish();
    assert!(game.outcomes()[0].standing().is_ranked());
}

#[test]
fn a_hidden_clash_removes_notes_like_any_other_digit() {
    let mut game = showing(ShowMistakes::OnCheck, PUZZLE);
    game.set(|settings| settings.remove_notes = true);
    game.play([Move::FillNotes, write(1)]);
    assert_eq!(game.notes("r1c3"), [4, 8]);
}

#[test]
fn the_flags_of_a_check_and_the_mode_outlast_a_reload() {
    let mut game = showing(ShowMistakes::OnCheck, PUZZLE);
    game.enter("r1c2", 4);
    game.play([Move::Check]);
    game.enter("r1c3", 8);
    game.type_keys("x");
    let game = game.reopen(default());
    assert_eq!((feedback(&game, "r1c2").0, feedback(&game, "r1c3").0), (true, false));
    assert_eq!(game.get::<Controller>().mode, Mode::Note);
}
