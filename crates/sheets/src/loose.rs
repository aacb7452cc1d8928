//! Loose sheets, with as many puzzles on each as the caller asks for.

use sparkdoku_engine::{Known, Level, Puzzle};

use crate::{
    PerPage, Printer, Sheets, document,
    layout::{Arrangement, PageArea},
    pen::Pen,
};

impl Printer {
    /// A PDF of loose sheets. Each puzzle comes with its level, which is `None` if it is beyond them all.
    pub fn sheets(&self, sheets: &Sheets, puzzles: &[(Puzzle, Option<Level>)]) -> Vec<u8> {
        let (numbered, mut pages) = (Vec::from_iter((1..).zip(puzzles)), Vec::new());
        let arrangement = Arrangement::of(sheets, sheets.per_page);
        for page in numbered.chunks(arrangement.count()) {
            let (mut pen, area) = self.loose_sheet(sheets, pages.len() + 1);
            let area = pen.name_line(area);
            for (&(number, puzzle), slot) in
                page.iter().zip(arrangement.slots(area, arrangement.side(area)))
            {
                pen.puzzle(&slot, number, puzzle, true);
            }
            pages.extend(pen.with_long_rules());
        }
        let per_page = if sheets.large_print { PerPage::Four } else { PerPage::Six };
        let arrangement =
            Arrangement::of(&Sheets { without_codes: true, ..sheets.clone() }, per_page);
        let mut solved = numbered;
        solved.retain(|(_, (puzzle, _))| puzzle.known() != Known::Nothing);
        for page in solved.chunks(arrangement.count()).filter(|_| sheets.solutions) {
            let (mut pen, area) = self.loose_sheet(sheets, pages.len() + 1);
            for (&(number, (puzzle, _)), slot) in
                page.iter().zip(arrangement.slots(area, arrangement.side(area)))
            {
                pen.solution(slot.board, number, puzzle);
            }
            pages.push(pen);
        }
        document::bind(self, sheets, pages)
    }

    fn loose_sheet<'a>(&'a self, sheets: &'a Sheets, number: usize) -> (Pen<'a>, PageArea) {
        let mut pen = Pen::new(self, sheets);
        let mut area = sheets.inside_margins();
        if !sheets.title.is_empty() || sheets.booklet {
            pen.footer("", number);
            area = pen.above_footer();
        }
        if !sheets.title.is_empty() {
            area = pen.heading(area, &sheets.title);
        }
        (pen, area)
    }
}
