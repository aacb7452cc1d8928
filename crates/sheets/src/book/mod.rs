//! A book: a cover, the contents, sections of puzzles, and the answers.

mod front;
mod section;

pub use section::Section;

use sparkdoku_engine::Known;

use self::front::ContentsLine;
use crate::{Printer, Sheets, document};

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
        let (mut body, mut entries, mut count) = (Vec::new(), Vec::new(), 0);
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
        pages.extend(self.contents(sheets, &entries).into_iter().chain(body));
        let title = self.title(sheets);
        pages.iter_mut().zip(1..).skip(1).for_each(|(page, number)| page.footer(&title, number));
        document::bind(self, sheets, pages)
    }
}
