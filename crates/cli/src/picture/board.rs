//! A position or its answer as an SVG, with a variant's rules in words under it.

use sparkdoku_draw::{
    BoardView, DrawnShape, Geometry, Palette, Pos2, Rect, Weight, pure_black_svg,
    translated_rules_text,
};
use sparkdoku_engine::Grid;
use sparkdoku_formats::Record;
use sparkdoku_sheets::Printer;

use super::flags::{PictureFlags, Width};

/// In pixels.
const CELL_SIDE: i32 = 50;
const TEXT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 20.0;
/// With no grey to tell the lines apart, those around boxes must be heavier.
const BLACK_BOX_LINE: i32 = 3;

pub struct Svg {
    text: String,
    area: Rect,
}

impl Svg {
    pub fn new(
        record: &Record,
        solution: Option<&Grid>,
        flags: &PictureFlags,
        printer: &Printer,
    ) -> Self {
        let (position, rules) = (record.position(), record.rules());
        let mut view = BoardView::of_digits(position.clues(), solution.unwrap_or(position.board()));
        view.rules = rules;
        let cells = || rules.shape().cells();
        match solution {
            Some(_) => view.lit = Some(cells().collect()),
            None => cells().for_each(|cell| view[cell].corner_notes = position.notes(cell)),
        }
        let screen = Geometry { cell: CELL_SIDE, ..Geometry::for_screen(rules, [0, 0], 0, 1.0) };
        let (geometry, palette) = match flags.black {
            true => (Geometry { thick: BLACK_BOX_LINE, ..screen }, Palette::GREYSCALE),
            false => (screen, Palette::LIGHT),
        };
        let (mut shapes, mut area) = (view.shapes(&geometry, &palette), geometry.bounds());
        if solution.is_some() {
            let givens = position.clues().filled().map(|(cell, _)| geometry.cell_rect(cell));
            shapes.extend(givens.map(|cell| underline(cell, &palette)));
        }
        let has_words = solution.is_none() && !flags.no_rules;
        let is_variant = !rules.is_classic() || rules.published().is_some();
        if has_words {
            let translate = |message: &_| match flags.black {
                true => printer.translate_colourless(message),
                false => printer.translate(message),
            };
            for line in translated_rules_text(rules, TEXT_SIZE, area.width(), translate) {
                area.max.y += LINE_HEIGHT;
                shapes.push(DrawnShape::Text {
                    text: line.into(),
                    centre: Pos2::new(area.center().x, area.bottom()),
                    size: TEXT_SIZE,
                    weight: Weight::Regular,
                    colour: palette.ink,
                });
            }
        }
        if is_variant {
            area.max.y += if has_words { LINE_HEIGHT } else { 0.0 };
            shapes.insert(0, DrawnShape::Rect { area, radius: 0.0, fill: palette.cell });
        }
        let text = match flags.black {
            true => pure_black_svg(&shapes, area, CELL_SIDE as f32),
            false => sparkdoku_draw::svg(&shapes, area),
        };
        Self { text, area }
    }

    /// On one line.
    pub fn text(self, width: Option<Width>) -> String {
        let (width, unit) = match width {
            None => return self.text,
            Some(Width::Pixels(width)) => (width, ""),
            Some(Width::Millimetres(width)) => (width, "mm"),
        };
        let [width, height] =
            [width, width / self.area.aspect_ratio()].map(|it| (it * 100.0).round() / 100.0);
        let own = format!(r#"width="{}" height="{}""#, self.area.width(), self.area.height());
        self.text.replacen(&own, &format!(r#"width="{width}{unit}" height="{height}{unit}""#), 1)
    }
}

/// Bold type alone is lost in a small answer on newsprint.
fn underline(cell: Rect, palette: &Palette) -> DrawnShape {
    let at = |across, down| cell.lerp_inside([across, down]).round();
    let area = Rect { min: at(0.32, 0.78), max: at(0.68, 0.82) };
    DrawnShape::Rect { area, radius: 0.0, fill: palette.ink }
}
