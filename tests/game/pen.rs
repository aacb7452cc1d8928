//! The pen, the nine colours and SudokuPad's habits, through the panels.

use bevy::prelude::*;
use sparkdoku::{
    app::{
        screens::Screen,
        settings::{NoteStyle, Settings, ShowMistakes},
    },
    features::settings,
    game::play::{Controller, Log, Mode},
    platform::Launch,
};
use sparkdoku_engine::Size;

use crate::{player::*, widgets::*};

#[test]
fn more_offers_the_pen_whose_marks_are_spoken_and_saved() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), PHONE);
    assert!(!game.shows("Pen"));
    for name in ["More", "Pen for lines", "blue"] {
        game.press(name);
    }
    assert!(game.widget("Mode: Pen").is_chosen && game.widget("blue").is_chosen);
    game.type_keys("Enter Ctrl+Up Shift+Right Left Ctrl+Shift+2 Ctrl+Shift+7");
    let said = "turquoise, grey, blue circle, blue line to the right, blue line on the top edge";
    assert!(game.shows(said), "{:?}", game.names());
    let reopened = game.reopen(Launch::default());
    assert_eq!((reopened.marks(), reopened.get::<Controller>().mode), (game.marks(), Mode::Pen));
    game.press("Clear drawing");
    assert!(game.shows("turquoise, grey") && !game.shows("blue circle"));
}

#[test]
fn one_switch_sets_sudokupads_habits_and_turning_it_off_unranks_a_game_with_digits() {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), DESKTOP);
    let habits =
        |game: &TestGame| (game.get::<Settings>().note_style, game.get::<Settings>().show_mistakes);
    game.show(settings::SCREEN);
    game.press("SudokuPad’s habits");
    assert_eq!(habits(&game), (NoteStyle::CornerAndCentre, ShowMistakes::OnCheck));
    game.show(Screen::BOARD);
    game.enter("r1c2", 7);
    assert!(game.shows("Mode: Pen") && !game.get::<Log>().is_unranked());
    game.show(settings::SCREEN);
    game.press("SudokuPad’s habits");
    assert_eq!(habits(&game), (NoteStyle::Grid, ShowMistakes::AtOnce));
    assert!(game.get::<Log>().is_unranked());
}

#[test]
fn five_modes_and_nine_colours_fit_every_size_on_a_phone() {
    for &size in Size::GENERATED.iter().filter(|&&size| size <= Size::Twelve) {
        let launch = Launch { size: Some(size), seed: Some(1), ..default() };
        let mut game = TestGame::with_panels(launch, PHONE);
        game.set(|settings| settings.set_sudokupad_habits(true));
        for window in [PHONE, PHONE.yx(), DESKTOP] {
            game.resize(window);
            for mode in ["Mode: Colour", "Mode: Pen"] {
                game.press(mode);
                assert!(game.shows("lime"));
                game.assert_tidy(window);
            }
        }
    }
}
