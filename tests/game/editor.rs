use std::fs;

use sparkdoku::{
    app::screens::Screen,
    features::editor::{self, Draft, Edit},
    platform::Launch,
    tr,
};
use sparkdoku_engine::{Grid, Size, Symbols};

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

fn typed(game: &TestGame) -> String {
    game.get::<Draft>().typed.grid.to_string()
}

#[test]
fn each_digit_that_makes_a_puzzle_is_offered() {
    let slipped =
        "53..7....6..195....98....4.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let mut game = TestGame::start(PUZZLE);
    game.bring(slipped);
    game.verdict();
    game.edit(Edit::Select(game.cell("r3c8")));
    for digit in [5, 6] {
        let verdict = game.verdict();
        assert!(verdict.contains("r3c8 could be 5 or 6."), "{verdict}");
        assert!(verdict.contains(&format!("Fix enters {digit}")), "{verdict}");
        game.edit(if digit == 5 { Edit::NextFix } else { Edit::Fix });
    }
    assert_eq!(typed(&game), slipped.replace("98....4.", "98....6."));
}

#[test]
fn several_solutions_come_with_no_guess() {
    let mut game = TestGame::start(PUZZLE);
    game.edit(Edit::Load(Box::new("...3..4114......".parse().unwrap())));
    assert!(game.verdict().ends_with("A clue may be missing, wrong or misplaced."));
    assert_eq!(game.get::<Draft>().fixes(), []);
}

#[test]
fn undo_brings_a_replaced_draft_back_after_a_reload() {
    let (size, clear) = (Grid::empty(Size::Six), Grid::empty(Size::Four));
    let paste = Edit::Paste(Box::new(PUZZLE.parse().unwrap()));
    for replacement in [Edit::Load(size.into()), Edit::Load(clear.into()), paste] {
        let mut game = TestGame::start(PUZZLE);
        game.edit(Edit::Load(Box::new(SMALL.parse().unwrap())));
        game.edit(Edit::ToggleDiagonals);
        let first = game.get::<Draft>().typed.clone();
        game.edit(replacement);
        game.type_keys("1 2");
        let second = game.get::<Draft>().typed.clone();
        // Bringing one back must not lose the other.
        for expected in [&first, &second, &first] {
            game = game.reopen(Launch::default());
            assert!(game.get::<Draft>().can_undo());
            game.edit(Edit::Undo);
            assert_eq!(&game.get::<Draft>().typed, expected);
            assert_eq!(game.notice(), &**tr!("draft-brought-back"));
        }
    }
}

#[test]
fn a_cleared_draft_outlasts_an_import_and_a_tour_of_the_sizes() {
    let mut game = TestGame::start(PUZZLE);
    game.edit(Edit::Load(Box::new(SMALL.parse().unwrap())));
    Size::ALL.iter().for_each(|&size| game.edit(Edit::Load(Grid::empty(size).into())));
    game.edit(Edit::Import(Box::new(PUZZLE.parse::<Grid>().unwrap().into())));
    let mut game = game.reopen(Launch::default());
    assert_eq!(typed(&game), PUZZLE);
    game.edit(Edit::Undo);
    assert_eq!(typed(&game), SMALL);
}

#[test]
fn version_1_of_the_replaced_drafts_opens_whole() {
    let stored = include_str!("../fixtures/v1/replaced-drafts.json");
    let mut game = TestGame::launch_with(puzzle(PUZZLE), |folder| {
        fs::write(folder.join("replaced-drafts.json"), stored).unwrap()
    });
    game.edit(Edit::Undo);
    assert_eq!(typed(&game), "3..3..4114......");
    game.edit(Edit::Undo);
    let rules = &game.get::<Draft>().typed.rules;
    assert_eq!((rules.cages[0].sum, rules.diagonals), (Some(5), true));
}
