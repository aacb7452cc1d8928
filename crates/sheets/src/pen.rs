//! Drawing boards, words and codes on one page.

use std::ops::RangeInclusive;

use pdf_writer::{Content, Name, Str};
use sparkdoku_draw::{BoardView, Geometry, Palette, Shape, Weight, rules_text};
use sparkdoku_engine::{Grid, Puzzle, Rules, format::Symbols};

use crate::{
    Qr,
    layout::Square,
    paths::{self, Page, UNITS_PER_POINT},
};

/// Every PDF reader has these, so nothing is embedded.
pub(crate) const REGULAR: Name = Name(b"Helvetica");
pub(crate) const BOLD: Name = Name(b"Helvetica-Bold");

/// The height of a numeral, as a share of the font's size.
const NUMERAL_HEIGHT: f32 = 0.71;

/// From one baseline to the next, as a share of the font's size.
const LINE_SPACING: f32 = 1.25;
/// The share of a board's place that its rules may take before their type gets smaller.
const MOST_TEXT: f32 = 0.25;
const RULES_POINTS: RangeInclusive<f32> = 6.5..=11.0;

pub(crate) struct Pen {
    pub content: Content,
    symbols: Symbols,
}

impl Pen {
    pub fn new(symbols: Symbols) -> Self {
        Self { content: Content::new(), symbols }
    }

    /// A variant's rules in words, at the foot of the place. Returns what is left of it for the board.
    pub fn rules(&mut self, place: Square, rules: &Rules) -> Square {
        let mut points = (place.side / 28.0).clamp(*RULES_POINTS.start(), *RULES_POINTS.end());
        let height = |points: f32| {
            rules_text(rules, points, place.side).len() as f32 * points * LINE_SPACING
        };
        if height(points) == 0.0 {
            return place;
        }
        while height(points) > place.side * MOST_TEXT {
            points *= 0.9;
        }
        let side = place.side - height(points) - points / 2.0;
        for (line, nth) in rules_text(rules, points, place.side).iter().zip(1u16..) {
            let baseline = place.top - side - points * (0.25 + LINE_SPACING * f32::from(nth));
            self.text((place.left, baseline), (REGULAR, points), line);
        }
        Square { left: place.left + (place.side - side) / 2.0, side, ..place }
    }

    /// In a solution, the clues are bold.
    pub fn board(&mut self, place: Square, puzzle: &Puzzle, digits: &Grid) {
        let (clues, units) = (puzzle.clues(), |points: f32| (points * UNITS_PER_POINT) as i32);
        let mut view = BoardView::of_digits(clues, digits);
        (view.symbols, view.rules) = (self.symbols, puzzle.rules());
        let thin = (place.side / view.size.side() as f32 / 60.0).clamp(0.3, 0.6);
        let thick = (place.side / 220.0).clamp(1.1, 2.0);
        let lines = [thin, thick].map(units);
        let geometry =
            Geometry::fitting(puzzle.rules(), [0, 0], units(place.side), lines, UNITS_PER_POINT);
        let page = Page { left: place.left, top: place.top };

        self.content.save_state();
        for shape in view.shapes(&geometry, &Palette::PRINT) {
            match shape {
                Shape::Rect { area, .. } if area == geometry.outline() => {}
                Shape::Text { text, centre, size, weight, colour } => {
                    let font =
                        if weight == Weight::SemiBold && clues != digits { BOLD } else { REGULAR };
                    let start =
                        centre + [-width(&text) * size / 2.0, NUMERAL_HEIGHT * size / 2.0].into();
                    paths::set_fill(&mut self.content, colour);
                    self.text(page.point(start), (font, size / UNITS_PER_POINT), &text);
                }
                shape => paths::draw(&mut self.content, page, &shape),
            }
        }
        self.content.restore_state();
    }

    pub fn caption(&mut self, (left, top): (f32, f32), title: &str, lines: &[String]) {
        self.text((left, top - 9.0), (BOLD, 11.0), title);
        for (line, nth) in lines.iter().zip(1u8..) {
            self.text((left, top - 9.0 - 14.0 * f32::from(nth)), (REGULAR, 9.5), line);
        }
    }

    pub fn qr(&mut self, place: Square, code: &Qr) {
        let module = place.side / code.side() as f32;
        self.content.save_state().transform([module, 0.0, 0.0, -module, place.left, place.top]);
        for (row, columns) in code.bars() {
            self.content.rect(columns.start as f32, row as f32, columns.len() as f32, 1.0);
        }
        self.content.fill_nonzero().restore_state();
    }

    fn text(&mut self, (left, baseline): (f32, f32), (font, points): (Name, f32), text: &str) {
        // The fonts have only Latin-1. A puzzle's title may have more.
        let byte = |symbol: char| u8::try_from(symbol).unwrap_or(b'?');
        let bytes: Vec<u8> = text.replace('’', "'").chars().map(byte).collect();
        self.content
            .begin_text()
            .set_font(font, points)
            .next_line(left, baseline)
            .show(Str(&bytes))
            .end_text();
    }
}

/// Of a cell's symbol in Helvetica, as a share of the font's size.
fn width(text: &str) -> f32 {
    let advance = |symbol| match symbol {
        'I' | ' ' => 0.278,
        'J' => 0.5,
        'F' => 0.611,
        'A' | 'B' | 'E' | 'K' | 'P' | 'V' | 'X' => 0.667,
        'C' | 'D' | 'H' | 'N' => 0.722,
        'G' | 'O' => 0.778,
        'M' => 0.833,
        _ => 0.556,
    };
    text.chars().map(advance).sum()
}
