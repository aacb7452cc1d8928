//! A puzzle as a picture, with its title and its rules under it.

use sparkdoku_draw::{
    BoardView, DrawnShape, Geometry, Palette, Pos2, Weight, translated_rules_text,
};
use sparkdoku_engine::{Puzzle, Symbols};

use crate::platform::translate;

/// In the picture's own units.
const SIDE: i32 = 640;
const MARGIN: f32 = 12.0;
const TEXT_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 23.0;

pub(super) fn svg(puzzle: &Puzzle, symbols: Symbols) -> String {
    let (mut view, palette) = (BoardView::of_clues(puzzle.clues()), Palette::LIGHT);
    (view.rules, view.symbols) = (puzzle.rules(), symbols);
    let geometry = Geometry::fitting(view.rules, [0, 0], SIDE, [1, 3], 1.0);
    let (mut shapes, mut area) = (view.shapes(&geometry, &palette), geometry.bounds());
    for line in translated_rules_text(view.rules, TEXT_SIZE, area.width(), translate) {
        area.max.y += LINE_HEIGHT;
        shapes.push(DrawnShape::Text {
            text: line.into(),
            centre: Pos2::new(area.center().x, area.bottom() - TEXT_SIZE / 4.0),
            size: TEXT_SIZE,
            weight: Weight::Regular,
            colour: palette.ink,
        });
    }
    let area = area.expand(MARGIN);
    shapes.insert(0, DrawnShape::Rect { area, radius: 0.0, fill: palette.cell });
    sparkdoku_draw::svg(&shapes, area)
}
