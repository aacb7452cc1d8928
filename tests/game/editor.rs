use std::fs;

use sparkdoku::{
    app::screens::Screen,
    features::editor::{self, Draft, Edit},
    platform::Launch,
};
use sparkdoku_engine::{Grid, Size, format::Symbols};

use crate::player::*;

impl TestGame {
    pub fn edit(&mut self, edit: Edit) {
        self.app.world_mut().write_message(edit);
        self.settle();
    }

    pub fn verdict(&mut self) -> String {
        self.wait_until(|game| !game.get::<Draft>().is_examining());
        editor::text::verdict(self.get(), Symbols::FromOne)
    }
}

#[test]
fn one_key_a_cell_types_a_puzzle_that_can_be_played() {
    let mut game = TestGame::start(PUZZLE);
    game.edit(Edit::Load(Grid::empty(Size::Four).into()));
    game.type_keys("- . Space 3 9 0 0 4 1 1 4 2 Backspace Right Right Enter");
    assert!(game.verdict().starts_with("Several solutions: the shaded cells are undecided."));
    assert_eq!((game.screen(), game.value("r1c2")), (editor::SCREEN, None));
    game.type_keys("Down 3");
    assert_eq!(game.verdict(), "One solution. The level is Medium.");
    game.type_keys("Enter");
    game.await_board();
    assert_eq!((game.screen(), game.clues()), (Screen::BOARD, SMALL.into()));
}

#[test]
fn a_large_board_takes_letters_whatever_the_symbols() {
    let mut game = TestGame::start(PUZZLE);
    game.set(|settings| settings.symbols = Symbols::Numbers);
    game.edit(Edit::Load(Grid::empty(Size::Sixteen).into()));
    game.type_keys("1 2 g c");
    assert!(game.get::<Draft>().typed.grid.to_string().starts_with("12GC."));
}

#[test]
fn a_pasted_puzzle_with_a_slip_goes_to_the_editor_to_be_mended() {
    for (wrong, advice) in [('8', "r9c9 is 4, not 8."), ('3', "r9c9 is 4, not 3.")] {
        let mut game = TestGame::start(ALMOST_DONE);
        let typed = format!("{}{wrong}", &PUZZLE[..80]);
        game.bring(&typed);
        assert_eq!(game.screen(), editor::SCREEN);
        assert!(game.verdict().ends_with(advice));
        game.edit(Edit::Fix);
        assert_eq!(game.get::<Draft>().typed.grid.to_string(), PUZZLE);
        game.type_keys("Ctrl+z");
        assert_eq!(game.reopen(Launch::default()).get::<Draft>().typed.grid.to_string(), typed);
    }
}

#[test]
fn version_1_of_a_draft_opens_whole() {
    let stored = include_str!("../fixtures/v1/draft.json");
    let game = TestGame::launch_with(puzzle(PUZZLE), |folder| {
        fs::write(folder.join("draft.json"), stored).unwrap()
    });
    assert_eq!(game.get::<Draft>().typed.grid.to_string(), "3..3..4114......");
}
