//! Loose sheets, with as many puzzles on each as the caller asks for.

use std::io::{self, Write};

use crate::{
    PackedPuzzle, PerPage, Printer, Sheets,
    document::Document,
    layout::{Arrangement, PageArea},
    pen::Pen,
};

impl Printer {
    /// Writes a PDF of loose sheets.
    pub fn sheets(
        &self,
        sheets: &Sheets,
        puzzles: &[PackedPuzzle],
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let mut document = Document::begin(self, sheets, output)?;
        let numbered = Vec::from_iter((1..).zip(puzzles));
        let arrangement = Arrangement::of(sheets, sheets.per_page);
        for page in numbered.chunks(arrangement.count()) {
            let (mut pen, area) = self.loose_sheet(sheets, document.next_page_number());
            let area = pen.name_line(area);
            for (&(number, puzzle), slot) in
                page.iter().zip(arrangement.slots(area, arrangement.side(area)))
            {
                pen.puzzle(&slot, number, puzzle, true);
            }
            pen.with_long_rules().into_iter().try_for_each(|page| document.add(page))?;
        }
        let per_page = if sheets.large_print { PerPage::Four } else { PerPage::Six };
        let arrangement =
            Arrangement::of(&Sheets { without_codes: true, ..sheets.clone() }, per_page);
        let mut solved = numbered;
        solved.retain(|(_, puzzle)| puzzle.has_answer());
        for page in solved.chunks(arrangement.count()).filter(|_| sheets.solutions) {
            let (mut pen, area) = self.loose_sheet(sheets, document.next_page_number());
            for (&(number, puzzle), slot) in
                page.iter().zip(arrangement.slots(area, arrangement.side(area)))
            {
                pen.solution(slot.board, number, puzzle);
            }
            document.add(pen)?;
        }
        document.finish()
    }

    fn loose_sheet<'a>(&'a self, sheets: &'a Sheets, number: usize) -> (Pen<'a>, PageArea) {
        let mut pen = Pen::new(self, sheets);
        let mut area = sheets.inside_margins();
        if !sheets.title.is_empty() || sheets.booklet {
            if sheets.booklet || sheets.gutter.points() > 0.0 {
                pen.outer_footer("", number);
            } else {
                pen.footer("", number);
            }
            area = pen.above_footer();
        }
        if !sheets.title.is_empty() {
            area = pen.heading(area, &sheets.title);
        }
        (pen, area)
    }
}
