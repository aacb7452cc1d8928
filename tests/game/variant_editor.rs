//! Typing in a killer, a jigsaw or a diagonal.

use bevy::{input::touch::TouchPhase, prelude::*};
use sparkdoku::{
    features::editor::{self, Draft, Edit},
    game::play::{Game, GameKind},
};
use sparkdoku_engine::{Grid, Size, Variant::*};

use crate::{player::*, widgets::*};

fn editing(size: Size, window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.edit(Edit::Load(Grid::empty(size).into()));
    game.settle();
    game
}

impl TestGame {
    /// The whole drag falls in one frame.
    fn draw(&mut self, size: Size, corners: &[(usize, usize)]) {
        let places = corners.iter().map(|&(row, column)| size.shape().cell(row - 1, column - 1));
        let places = Vec::from_iter(places.map(|cell| self.position(cell.unwrap())));
        self.jump_ms(500);
        self.touch(1, TouchPhase::Started, places[0]);
        places.iter().for_each(|&place| self.touch(1, TouchPhase::Moved, place));
        self.touch(1, TouchPhase::Ended, places[places.len() - 1]);
        self.settle();
        self.settle();
    }

    fn play_draft(&mut self) -> GameKind {
        assert!(self.verdict().starts_with("One solution"), "{}", self.verdict());
        self.type_keys("Enter");
        self.await_board();
        self.get::<Game>().kind
    }
}

#[test]
fn a_killer_is_typed_by_keys_and_wrong_sums_are_named() {
    let mut game = editing(Size::Four, DESKTOP);
    game.type_keys("x Shift+Down");
    assert_eq!(game.verdict(), "Type the sum of the cage at r1c1.");
    game.type_keys("9");
    assert_eq!(game.verdict(), "The cage at r1c1: no 2 different digits add up to 9.");
    game.type_keys("6 Space Shift+Right 3");
    assert_eq!(game.verdict(), "Several solutions so far. 12 cells are in no cage.");
    game.type_keys(
        "Space Shift+Down 4 Space Shift+Right 7 Space Shift+Down Shift+Right Shift+Up 1 0",
    );
    game.type_keys("Space Shift+Right 5 Space Shift+Right 6");
    assert_eq!(game.verdict(), "The sums add up to 41, but must add up to 40.");
    game.type_keys("Backspace 5");
    assert_eq!(game.reopen(default()).get::<Draft>().typed, game.get::<Draft>().typed);
    let mut other = TestGame::start(SMALL);
    other.import(&game.export());
    assert_eq!(other.get::<Draft>().typed, game.get::<Draft>().typed);
    game.type_keys("z Up Left Left 4");
    assert_eq!(game.play_draft(), GameKind::Variant(Killer));
}

#[test]
fn a_finger_drags_a_cage_and_undo_takes_the_drag_back() {
    for window in [PHONE, DESKTOP] {
        let mut game = editing(Size::Nine, window);
        game.press("Draw: Cages");
        game.draw(Size::Nine, &[(1, 1), (1, 3), (2, 3)]);
        game.assert_tidy(window);
        game.press("2");
        game.press("0");
        assert!(game.shows("cage of 20 in r1c1, r1c2, r1c3, r2c3"));
        game.draw(Size::Nine, &[(3, 2), (1, 2)]);
        assert_eq!(
            game.verdict(),
            "The outline at r1c1 is in several pieces. Erase it and draw it again."
        );
        game.press("Undo");
        assert_eq!(game.get::<Draft>().typed.rules.cages.len(), 1);
    }
}

#[test]
fn a_jigsaw_needs_all_its_regions_but_the_last() {
    let mut game = editing(Size::Four, PHONE);
    game.press("Draw: Regions");
    game.draw(Size::Four, &[(1, 1), (1, 3)]);
    assert_eq!(game.verdict(), "The region at r1c1 has 3 of its 4 cells.");
    game.draw(Size::Four, &[(1, 1), (2, 1)]);
    game.draw(Size::Four, &[(1, 4), (2, 4), (2, 2)]);
    assert_eq!(game.verdict(), "8 cells are in no region yet.");
    game.draw(Size::Four, &[(3, 1), (4, 1), (4, 3)]);
    game.assert_tidy(PHONE);
    game.type_keys("z");
    game.edit(Edit::Select(Size::Four.shape().cell(0, 0).unwrap()));
    game.type_keys("1 2 3 4 4 3 2 1 2 1");
    assert_eq!(game.play_draft(), GameKind::Variant(Jigsaw));
}

#[test]
fn diagonals_are_one_press() {
    let mut game = editing(Size::Four, DESKTOP);
    game.type_keys("1 2 3 4 3");
    game.press("Diagonals");
    assert_eq!(game.screen(), editor::SCREEN);
    assert_eq!(game.play_draft(), GameKind::Variant(Diagonal));
}
