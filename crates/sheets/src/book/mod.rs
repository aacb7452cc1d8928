//! A book: a cover, the contents, sections of puzzles, and the answers.

mod example;
mod front;
mod section;

pub use section::Section;

use sparkdoku_engine::Known;

use self::front::ContentsLine;
use crate::{Paper, Printer, Sheets, document, pen::Pen};

impl Printer {
    /// A PDF with a cover, contents and numbered pages. Each section has its rules in words, and as many
    /// puzzles on a page as suit their size.
    ///
    /// ```
    /// use sparkdoku_engine::{Level, Recipe, Size};
    /// use sparkdoku_sheets::{Printer, Section, Sheets};
    ///
    /// let puzzle = Recipe::new(Size::Six, Level::Easy, 1).generate()?;
    /// let sections = [Section::new("Warm-up", vec![(puzzle, Some(Level::Easy))])];
    /// assert!(Printer::default().book(&Sheets::default(), &sections).starts_with(b"%PDF"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn book(&self, sheets: &Sheets, sections: &[Section]) -> Vec<u8> {
        let leads_nowhere = sheets.base_url.is_none() && !sheets.book.bare_codes;
        let sheets =
            &Sheets { without_codes: sheets.without_codes || leads_nowhere, ..sheets.clone() };
        let (mut body, mut entries, mut count) = (Vec::new(), Vec::new(), 0);
        if !sheets.book.introduction.is_empty() {
            let heading = self.language.text("book-introduction", []);
            body.extend(self.introduction(sheets, &heading));
            entries.push(ContentsLine { heading, puzzles: None, page: 0 });
        }
        for section in sections.iter().filter(|section| !section.puzzles.is_empty()) {
            let (heading, first) = (self.section_heading(section), count + 1);
            count += section.puzzles.len();
            let pages = self.section_pages(sheets, section, &heading, first);
            entries.push(ContentsLine { heading, puzzles: Some([first, count]), page: body.len() });
            body.extend(pages);
        }
        let puzzles = Vec::from_iter(sections.iter().flat_map(Section::puzzles));
        if sheets.solutions && puzzles.iter().any(|puzzle| puzzle.known() != Known::Nothing) {
            let heading = self.language.text("book-answers", []);
            entries.push(ContentsLine { heading, puzzles: None, page: body.len() });
            body.extend(self.answer_pages(sheets, &puzzles));
        }
        let mut pages = vec![self.cover(sheets, &puzzles)];
        pages.extend(self.copyright_page(sheets));
        let unnumbered = pages.len();
        pages.extend(self.contents(sheets, &entries, unnumbered).into_iter().chain(body));
        let title = self.title(sheets);
        for (page, number) in pages.iter_mut().zip(1..).skip(unnumbered) {
            page.outer_footer(&title, number);
        }
        // A press takes whole leaves.
        if matches!(sheets.paper, Paper::Trim { .. }) && pages.len() % 2 == 1 {
            pages.push(Pen::new(self, sheets));
        }
        document::bind(self, sheets, pages)
    }
}
