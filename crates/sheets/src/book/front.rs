//! The cover and the contents.

use sparkdoku_draw::Palette;
use sparkdoku_engine::Puzzle;

use crate::{
    Printer, Sheets,
    layout::{PageArea, Square},
    pen::{Align, Pen, Style},
};

/// A line of the contents.
pub(super) struct ContentsLine {
    pub heading: String,
    /// The numbers of its first and last puzzle.
    pub puzzles: Option<[usize; 2]>,
    /// Counted from 0, after the contents.
    pub page: usize,
}

impl Printer {
    pub(super) fn cover<'a>(&'a self, sheets: &'a Sheets, puzzles: &[&Puzzle]) -> Pen<'a> {
        let (mut pen, page, title) =
            (Pen::new(self, sheets), sheets.inside_margins(), self.title(sheets));
        let area = PageArea { height: page.height * 0.24, ..page.below(page.height * 0.08) };
        let mut style =
            pen.fitted(&title, Style { points: page.width / 11.0, is_bold: true }, area);
        // Smaller type is better than a broken word, up to a point.
        while title.split(' ').any(|word| pen.width(word, style) > area.width)
            && style.points > 24.0
        {
            style = style.smaller();
        }
        let height = pen.lines(&title, style, area.width).len() as f32 * style.line_height();
        let area =
            pen.paragraph(area.below((area.height - height) / 2.0), &title, style, Align::CENTRE);
        let count = self.language.text("book-count", [("count", puzzles.len().into())]);
        pen.line(area.below(6.0), &count, pen.regular(15.0), Align::CENTRE);
        if let Some(puzzle) = puzzles.first() {
            let side = page.height * 0.42;
            let place = Square {
                left: page.middle() - side / 2.0,
                top: page.top - page.height * 0.43,
                side,
            };
            pen.board(place, &pen.view(puzzle, puzzle.clues()), &Palette::PRINT, false);
        }
        pen.name_line(page.below(page.height * 0.93));
        pen
    }

    /// The pages have room for a footer.
    pub(super) fn contents<'a>(
        &'a self,
        sheets: &'a Sheets,
        entries: &[ContentsLine],
    ) -> Vec<Pen<'a>> {
        let new_page = || {
            let mut pen = Pen::new(self, sheets);
            let area = pen.heading(pen.above_footer(), &self.language.text("book-contents", []));
            (pen, area)
        };
        let (pen, room) = new_page();
        let style = pen.bold(12.0);
        let width = room.width - 4.0 * style.points;
        let most_lines = entries.iter().map(|it| pen.lines(&it.heading, style, width).len()).max();
        let row_height =
            most_lines.unwrap_or(1) as f32 * style.line_height() + 24.0 * sheets.type_scale();
        let per_page = ((room.height / row_height) as usize).max(1);
        // The cover is page 1.
        let first_page = 2 + entries.len().div_ceil(per_page);
        let page = |entries: &[ContentsLine]| {
            let (mut pen, mut area) = new_page();
            for entry in entries {
                let row = area.below(4.0);
                let below =
                    pen.paragraph(PageArea { width, ..row }, &entry.heading, style, Align::LEFT);
                pen.line(row, &(first_page + entry.page).to_string(), style, Align::RIGHT);
                if let Some([first, last]) = entry.puzzles {
                    let range = match first == last {
                        true => self.language.text("sheet-puzzle", [("number", first.into())]),
                        false => self
                            .language
                            .text("book-puzzles", [("first", first.into()), ("last", last.into())]),
                    };
                    pen.line(below, &range, pen.regular(10.0), Align::LEFT);
                }
                area = area.below(row_height);
            }
            pen
        };
        entries.chunks(per_page).map(page).collect()
    }
}
