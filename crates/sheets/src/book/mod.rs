//! A book: a cover, the contents, sections of puzzles, and the answers.

mod example;
mod front;
mod section;
mod summary;

pub use section::Section;

use std::io::{self, Write};

use self::{front::ContentsLine, summary::Summary};
use crate::{Paper, Printer, Sheets, document::Document, pen::Pen};

/// What follows the contents.
enum Chapter<'a> {
    Introduction,
    Section { section: &'a Section, summary: Summary, first: usize },
    Answers,
}

impl Printer {
    /// Writes a PDF with a cover, contents and numbered pages. Each section has its rules in words, and as many
    /// puzzles on a page as suit their size.
    ///
    /// ```
    /// use sparkdoku_engine::{Level, Recipe, Size};
    /// use sparkdoku_sheets::{PackedPuzzle, Printer, Section, Sheets};
    ///
    /// let puzzle = Recipe::new(Size::Six, Level::Easy, 1).generate()?;
    /// let sections = [Section::new("Warm-up", vec![PackedPuzzle::new(&puzzle, Some(Level::Easy))])];
    /// let mut pdf = Vec::new();
    /// Printer::default().book(&Sheets::default(), &sections, &mut pdf)?;
    /// assert!(pdf.starts_with(b"%PDF"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn book(
        &self,
        sheets: &Sheets,
        sections: &[Section],
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let leads_nowhere = sheets.base_url.is_none() && !sheets.book.bare_codes;
        let sheets =
            &Sheets { without_codes: sheets.without_codes || leads_nowhere, ..sheets.clone() };
        let puzzles = Vec::from_iter(sections.iter().flat_map(Section::puzzles));
        let (chapters, mut lines) = self.chapters(sheets, sections);
        let mut document = Document::begin(self, sheets, output)?;
        document.add(self.cover(sheets, &puzzles))?;
        self.copyright_page(sheets).map_or(Ok(()), |page| document.add(page))?;
        // The contents are written last, when their page numbers are known.
        let contents_page = document.next_page_number();
        document.add_blank(self.contents(sheets, &lines).len());
        let title = self.title(sheets);
        for (chapter, line) in chapters.iter().zip(&mut lines) {
            line.page = document.next_page_number();
            let mut add = |mut page: Pen| {
                page.outer_footer(&title, document.next_page_number());
                document.add(page)
            };
            match chapter {
                Chapter::Introduction => {
                    self.introduction(sheets, &line.heading).into_iter().try_for_each(add)?;
                }
                Chapter::Section { section, summary, first } => {
                    self.section_pages(sheets, section, summary, *first, &mut add)?;
                }
                Chapter::Answers => self.answer_pages(sheets, &puzzles, &mut add)?,
            }
        }
        for (mut page, number) in self.contents(sheets, &lines).into_iter().zip(contents_page..) {
            page.outer_footer(&title, number);
            document.fill(number, page)?;
        }
        // A press takes whole leaves.
        if matches!(sheets.paper, Paper::Trim { .. }) {
            document.add_blank((document.next_page_number() - 1) % 2);
        }
        document.finish()
    }

    /// Each has its line of the contents, which has no page yet.
    fn chapters<'a>(
        &self,
        sheets: &Sheets,
        sections: &'a [Section],
    ) -> (Vec<Chapter<'a>>, Vec<ContentsLine>) {
        let line = |heading, puzzles| ContentsLine { heading, puzzles, page: 0 };
        let (mut chapters, mut count) = (Vec::new(), 0);
        if !sheets.book.introduction.is_empty() {
            let heading = self.language.text("book-introduction", []);
            chapters.push((Chapter::Introduction, line(heading, None)));
        }
        for section in sections {
            let Some(summary) = self.summary(sheets, section.puzzles()) else { continue };
            let (heading, first) = (self.section_heading(section, &summary), count + 1);
            count += section.puzzles().len();
            let chapter = Chapter::Section { section, summary, first };
            chapters.push((chapter, line(heading, Some([first, count]))));
        }
        if sheets.solutions && sections.iter().flat_map(Section::puzzles).any(|it| it.has_answer())
        {
            chapters.push((Chapter::Answers, line(self.language.text("book-answers", []), None)));
        }
        chapters.into_iter().unzip()
    }
}
