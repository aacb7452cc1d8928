use sparkdoku_model::{
    controller::Move,
    game::Paint,
    settings::{EntryOrder, NoteStyle, ShowMistakes},
};

use crate::player::*;

#[test]
fn a_fast_drag_selects_every_cell_on_its_way_and_a_diagonal_only_those() {
    let mut game = TestGame::start(PUZZLE);
    game.drag("r1c2", "r1c5");
    assert_eq!(game.selected(), ["r1c2", "r1c3", "r1c4", "r1c5"]);
    game.drag("r2c2", "r5c5");
    assert_eq!(game.selected(), ["r2c2", "r3c3", "r4c4", "r5c5"]);
}

#[test]
fn ctrl_click_adds_a_cell_or_takes_it_out() {
    let mut game = TestGame::start(PUZZLE);
    game.modifiers.control = true;
    for cell in ["r5c1", "r9c9", "r1c2"] {
        game.click(game.at(cell));
    }
    assert_eq!(game.selected(), ["r5c1", "r9c9"]);
}

#[test]
fn arrows_with_shift_or_ctrl_extend_the_selection() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("Shift+Right Ctrl+Down");
    assert_eq!(game.selected(), ["r1c2", "r1c3", "r2c3"]);
    game.type_keys("Esc");
    assert!(game.selected().is_empty());
}

#[test]
fn a_double_click_selects_equal_digits_and_two_slow_clicks_do_not() {
    let mut game = TestGame::start(PUZZLE);
    game.click(game.at("r1c1"));
    game.think(1);
    game.click(game.at("r1c1"));
    assert_eq!(game.selected(), ["r1c1"]);
    game.click(game.at("r1c1"));
    assert_eq!(game.selected(), ["r1c1", "r4c9", "r6c6", "r8c5"]);
}

#[test]
fn one_wrong_entry_into_several_cells_is_one_mistake_and_one_undo() {
    let mut game = TestGame::start(PUZZLE);
    game.drag("r1c1", "r1c4");
    game.type_keys("8");
    let row = |game: &TestGame| ["r1c1", "r1c2", "r1c3", "r1c4"].map(|cell| game.value(cell));
    assert_eq!((row(&game), game.mistakes()), ([Some(9), Some(8), Some(8), Some(8)], 1));
    game.type_keys("Ctrl+z");
    assert_eq!(row(&game), [Some(9), None, None, None]);
}

#[test]
fn a_note_goes_to_the_cells_that_lack_it_before_it_leaves_any() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("Shift+4 Shift+Right Shift+4");
    assert_eq!((game.notes("r1c2"), game.notes("r1c3")), (vec![4], vec![4]));
    game.type_keys("Shift+4");
    assert!(game.notes("r1c2").is_empty() && game.notes("r1c3").is_empty());
}

#[test]
fn corner_and_centre_notes_are_apart_and_the_grid_shows_and_removes_both() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.note_style = NoteStyle::CornerAndCentre);
    game.type_keys("Shift+4 Ctrl+4 c 7 x 8");
    let notes = game.marks("r1c2").notes;
    assert_eq!(
        (Vec::from(notes.corner), Vec::from(notes.centre)),
        (vec![digit(4), digit(8)], vec![digit(4), digit(7)])
    );
    game.set(|settings| settings.note_style = NoteStyle::Grid);
    game.type_keys("4 7");
    assert_eq!(game.notes("r1c2"), [8]);
}

#[test]
fn filling_notes_gives_every_candidate_in_one_undo_step() {
    let mut game = TestGame::start(PUZZLE);
    game.note("r1c2", 9);
    game.play([Move::FillNotes]);
    assert_eq!((game.notes("r1c2"), game.notes("r1c3")), (vec![4, 7, 8], vec![1, 4, 8]));
    game.play([Move::Undo]);
    assert_eq!((game.notes("r1c2"), game.notes("r1c3")), (vec![9], vec![]));
}

#[test]
fn an_entry_may_remove_the_notes_that_it_rules_out_and_undo_restores_them() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.remove_notes = false);
    game.play([Move::FillNotes]);
    game.enter("r1c4", 4);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);

    game.play([Move::Undo]);
    game.set(|settings| settings.remove_notes = true);
    game.enter("r1c4", 4);
    assert_eq!((game.notes("r1c2"), game.notes("r2c1")), (vec![7, 8], vec![4, 6, 8]));

    // Replaying must not depend on the setting.
    game.set(|settings| settings.remove_notes = false);
    let mut game = game.reopen();
    assert_eq!(game.notes("r1c2"), [7, 8]);
    game.play([Move::Undo]);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
}

#[test]
fn a_clashing_digit_removes_no_notes_nor_does_one_that_is_shown_wrong() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.remove_notes = true);
    game.play([Move::FillNotes]);
    game.enter("r1c2", 4);
    assert_eq!(game.notes("r1c3"), [1, 4, 8]);
    game.set(|settings| settings.show_mistakes = ShowMistakes::Clashes);
    game.enter("r1c2", 1);
    assert_eq!(game.notes("r1c3"), [1, 4, 8]);
}

#[test]
fn any_cell_takes_a_colour_which_toggles_erases_last_and_undoes() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("7 Shift+Left Ctrl+Shift+2");
    assert_eq!(
        (game.colours("r1c1"), game.colours("r1c2")),
        (vec![Paint::Turquoise], vec![Paint::Turquoise])
    );
    game.type_keys("Delete");
    assert_eq!((game.value("r1c2"), game.colours("r1c2")), (None, vec![Paint::Turquoise]));
    game.type_keys("Delete");
    assert_eq!(game.colours("r1c1"), []);
    game.type_keys("Ctrl+z v 2");
    assert_eq!(game.colours("r1c1"), []);
}

#[test]
fn each_of_a_cells_colours_toggles_on_its_own() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("v 1 8 Shift+Right 8");
    assert_eq!(game.colours("r1c2"), [Paint::Orange, Paint::Lime]);
    assert_eq!(game.colours("r1c3"), [Paint::Lime]);
    game.type_keys("8");
    assert_eq!((game.colours("r1c2"), game.colours("r1c3")), (vec![Paint::Orange], vec![]));
    game.type_keys("Ctrl+z Delete");
    assert_eq!((game.colours("r1c2"), game.colours("r1c3")), (vec![], vec![]));
}

#[test]
fn all_nine_colours_have_keys_on_a_4x4_too() {
    let mut game = TestGame::start(ALMOST_DONE);
    game.type_keys("v 6 9");
    assert_eq!(game.colours("r1c1"), [Paint::Pink, Paint::Blue]);
}

#[test]
fn in_digit_first_entry_a_key_picks_the_pen_and_taps_or_enter_write_it() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.entry_order = EntryOrder::DigitFirst);
    game.type_keys("1");
    assert_eq!((game.controller().held, game.value("r1c2")), (Some(digit(1)), None));
    game.tap(game.at("r1c3"));
    game.type_keys("7 Left Enter");
    assert_eq!((game.value("r1c2"), game.value("r1c3"), game.mistakes()), (Some(7), Some(1), 0));
    game.drag("r5c1", "r5c3");
    assert_eq!(game.log().0.len(), 2);
}

#[test]
fn restart_clears_the_board_but_not_the_mistakes_and_can_be_undone() {
    let mut game = TestGame::start(PUZZLE);
    game.type_keys("4 Right Shift+1 Ctrl+Shift+1");
    game.play([Move::Restart]);
    assert_eq!(
        (game.value("r1c1"), game.value("r1c2"), game.colours("r1c3")),
        (Some(9), None, vec![])
    );
    assert_eq!((game.notes("r1c3"), game.mistakes()), (vec![], 1));
    game.play([Move::Undo]);
    assert_eq!((game.value("r1c2"), game.notes("r1c3")), (Some(4), vec![1]));
}

#[test]
fn going_back_finds_the_last_position_with_no_wrong_digit() {
    let mut game = TestGame::start(PUZZLE);
    for (cell, value) in [("r1c2", 4), ("r1c2", 7), ("r1c3", 8), ("r1c4", 4), ("r1c6", 8)] {
        game.enter(cell, value);
    }
    game.play([Move::Rewind]);
    for game in [&game, &game.reopen()] {
        assert_eq!(
            ["r1c2", "r1c3", "r1c4", "r1c6"].map(|cell| game.value(cell)),
            [Some(7), None, None, None]
        );
    }
}

#[test]
fn fill_notes_keeps_eliminations_but_not_a_slip_in_half_written_notes() {
    let mut game = TestGame::start(PUZZLE);
    [4, 7, 7].into_iter().for_each(|note| game.note("r1c2", note));
    game.play([Move::FillNotes]);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
    game.note("r1c2", 8);
    game.enter("r1c4", 4);
    game.play([Move::Erase, Move::FillNotes]);
    assert_eq!(game.notes("r1c2"), [4, 7]);
    game.play([Move::Select(game.cell("r1c2")), Move::Erase, Move::FillNotes]);
    assert_eq!(game.notes("r1c2"), [4, 7, 8], "erasing a cell's notes starts it afresh");
}

#[test]
fn a_digit_that_is_seen_to_be_wrong_removes_no_notes() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| (settings.automatic_notes, settings.remove_notes) = (true, false));
    game.enter("r1c3", 8);
    assert_eq!(game.notes("r1c2"), [4, 7, 8]);
}
