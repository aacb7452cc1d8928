//! Typing in a killer, a jigsaw or a diagonal.

use bevy::{input::touch::TouchPhase, prelude::*};
use sparkdoku::{
    features::editor::{self, Draft, Edit, Tool},
    game::play::{Game, GameKind},
};
use sparkdoku_engine::{Grid, Level, Size, Variant::*};

use crate::{player::*, widgets::*};

fn editing(size: Size, window: UVec2) -> TestGame {
    let mut game = TestGame::with_panels(puzzle(PUZZLE), window);
    game.edit(Edit::Load(Grid::empty(size).into()));
    game.settle();
    game
}

impl TestGame {
    /// The whole drag falls in one frame.
    pub fn draw(&mut self, size: Size, corners: &[(usize, usize)]) {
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

#[test]
fn the_mistyped_sum_among_all_the_cages_of_a_killer_is_found_and_fixed() {
    let mut game = TestGame::with_panels(variant(&[Killer], Level::Medium), PHONE);
    let setup = game.get::<Game>().puzzle.setup();
    let (shape, cages) = (Size::Nine.shape(), &setup.rules);
    let slip = cages.iter().position(|it| it.cells.len() == 3 && it.number() < 20).unwrap();
    game.edit(Edit::Load(setup.clues.clone().into()));
    let mut edits = vec![Edit::Use(Tool::Cages)];
    for (at, cage) in cages.iter().enumerate() {
        edits.push(Edit::Select(cage.cells[0]));
        // Only a cell that touches the cage joins it, so it takes several rounds.
        edits.extend(cage.cells.iter().flat_map(|_| &cage.cells).map(|&it| Edit::Extend(it)));
        let sum = cage.number() as u8 + u8::from(at == slip);
        edits.extend([Edit::Numeral(sum / 10), Edit::Numeral(sum % 10)]);
    }
    game.app.world_mut().write_message_batch(edits);
    game.settle();
    let ((row, column), sum) = (shape.position(cages[slip].cells[0]), cages[slip].number());
    let said = format!("the cage at r{}c{} is {sum}, not {}.", row + 1, column + 1, sum + 1);
    assert!(game.verdict().starts_with("No solution. Likely slip 1"), "{}", game.verdict());
    let is_offered = (0..game.get::<Draft>().offers()).any(|_| {
        game.verdict().ends_with(&said) || {
            game.press("Next");
            false
        }
    });
    assert!(is_offered, "{said}");
    game.press("Fix");
    assert_eq!(game.play_draft(), GameKind::Variant(Killer));
    assert_eq!(*game.get::<Game>().puzzle.solution(), *setup.check().unwrap().solution());
}
