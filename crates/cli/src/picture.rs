//! A position as a picture, with a variant's rules in words under it.

use sparkdoku_draw::{BoardView, DrawnShape, Geometry, Palette, Pos2, Weight, rules_text};
use sparkdoku_engine::Rules;
use sparkdoku_formats::PlayedGrid;

/// In pixels.
const CELL_SIDE: i32 = 50;
const TEXT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 20.0;

pub fn svg(position: &PlayedGrid, rules: &Rules) -> String {
    let mut view = BoardView::of_digits(position.clues(), position.board());
    view.rules = rules;
    for cell in view.size.shape().cells() {
        view[cell].corner_notes = position.notes(cell);
    }
    let geometry = Geometry { cell: CELL_SIDE, ..Geometry::for_screen(rules, [0, 0], 0, 1.0) };
    let (palette, mut area) = (Palette::LIGHT, geometry.bounds());
    let mut shapes = view.shapes(&geometry, &palette);
    for line in rules_text(rules, TEXT_SIZE, area.width()) {
        area.max.y += LINE_HEIGHT;
        let centre = Pos2::new(area.center().x, area.bottom());
        shapes.push(DrawnShape::Text {
            text: line.into(),
            centre,
            size: TEXT_SIZE,
            weight: Weight::Regular,
            colour: palette.ink,
        });
    }
    if !rules.is_classic() || rules.published().is_some() {
        area.max.y += LINE_HEIGHT;
        shapes.insert(0, DrawnShape::Rect { area, radius: 0.0, fill: palette.cell });
    }
    sparkdoku_draw::svg(&shapes, area)
}
