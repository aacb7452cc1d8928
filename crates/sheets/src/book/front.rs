//! The cover, the copyright page, the contents and the introduction.

use sparkdoku_draw::CageSums;

use crate::{
    PackedPuzzle, Printer, Sheets,
    flow::Flow,
    layout::{PageArea, Square},
    pen::{Align, Pen, Style},
};

/// A line of the contents.
pub(super) struct ContentsLine {
    pub heading: String,
    /// The numbers of its first and last puzzle.
    pub puzzles: Option<[usize; 2]>,
    pub page: usize,
}

impl Printer {
    pub(super) fn cover<'a>(&'a self, sheets: &'a Sheets, puzzles: &[&PackedPuzzle]) -> Pen<'a> {
        let (mut pen, page, title) =
            (Pen::new(self, sheets), sheets.inside_margins(), self.title(sheets));
        let area = PageArea { height: page.height * 0.24, ..page.below(page.height * 0.08) };
        let mut style =
            pen.fitted(&title, Style { points: page.width / 11.0, ..pen.bold(1.0) }, area);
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
        let has_author = !sheets.book.author.is_empty();
        if has_author {
            let area = PageArea { height: page.height * 0.1, ..page.below(page.height * 0.83) };
            let style = pen.fitted(&sheets.book.author, pen.bold(16.0), area);
            pen.paragraph(area, &sheets.book.author, style, Align::CENTRE);
        }
        if let Some(puzzle) = &puzzles.first().map(|it| it.unpack()) {
            let side = page.width.min(page.height * if has_author { 0.36 } else { 0.42 });
            let place = Square {
                left: page.middle() - side / 2.0,
                top: page.top - page.height * 0.43,
                side,
            };
            // This board is only a picture, and too small for large print.
            let mut view = pen.view(puzzle, puzzle.clues());
            view.cage_sums = CageSums::Usual;
            pen.board(place, &view, pen.palette(), false);
        }
        pen.name_line(page.below(page.height * 0.93));
        pen
    }

    /// Its text stands at the foot of the page.
    pub(super) fn copyright_page<'a>(&'a self, sheets: &'a Sheets) -> Option<Pen<'a>> {
        let text = Some(&sheets.book.copyright).filter(|it| !it.is_empty())?;
        let (mut pen, page) = (Pen::new(self, sheets), sheets.inside_margins());
        let style =
            pen.fitted(text, pen.regular(if sheets.large_print { 10.0 } else { 9.0 }), page);
        let lines_of = |line| pen.lines(line, style, page.width).len().max(1);
        let count = text.lines().map(lines_of).sum::<usize>() as f32;
        // Blank lines take room too.
        let style = Style {
            points: style.points * (page.height / (count * style.line_height())).min(1.0),
            ..style
        };
        let mut area = page.below(page.height - count * style.line_height());
        for line in text.lines() {
            area = match line.trim() {
                "" => area.below(style.line_height()),
                line => pen.paragraph(area, line, style, Align::LEFT),
            };
        }
        Some(pen)
    }

    /// The pages have room for a footer.
    pub(super) fn introduction<'a>(&'a self, sheets: &'a Sheets, heading: &str) -> Vec<Pen<'a>> {
        let mut pen = Pen::new(self, sheets);
        let (area, body, bold) =
            (pen.heading(pen.above_footer(), heading), pen.regular(10.0), pen.bold(12.0));
        let mut flow = Flow::new(pen, area);
        for paragraph in sheets.book.introduction.lines() {
            if let Some(heading) = paragraph.strip_prefix("# ") {
                flow.skip(body.points * 0.6);
                flow.paragraph(heading, bold);
                flow.skip(body.points * 0.2);
            } else {
                flow.paragraph(paragraph, body);
                flow.skip(body.points * 0.7);
            }
        }
        flow.pages()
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
        let page = |entries: &[ContentsLine]| {
            let (mut pen, mut area) = new_page();
            for entry in entries {
                let row = area.below(4.0);
                let below =
                    pen.paragraph(PageArea { width, ..row }, &entry.heading, style, Align::LEFT);
                pen.line(row, &entry.page.to_string(), style, Align::RIGHT);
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
