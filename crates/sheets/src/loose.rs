//! Loose sheets, with as many puzzles on each as the caller asks for.

use sparkdoku_engine::{Known, Level, Puzzle};

use crate::{
    PerPage, Printer, Sheets,
    document::Document,
    layout::{Arrangement, PageArea},
    pen::Pen,
};

impl Printer {
    /// A PDF of loose sheets. Each puzzle comes with its level, which is `None` if it is beyond them all.
    pub fn sheets(&self, sheets: &Sheets, puzzles: &[(Puzzle, Option<Level>)]) -> Vec<u8> {
        let (numbered, mut document) =
            (Vec::from_iter((1..).zip(puzzles)), Document::new(self, sheets));
        let arrangement = Arrangement::of(sheets, sheets.per_page);
        for page in numbered.chunks(arrangement.count()) {
            let (mut pen, area) = self.loose_sheet(sheets, document.next_page_number());
            let area = pen.name_line(area);
            for (&(number, puzzle), slot) in
                page.iter().zip(arrangement.slots(area, arrangement.side(area)))
            {
                pen.puzzle(&slot, number, puzzle, true);
            }
            pen.with_long_rules().into_iter().for_each(|page| document.add(page));
        }
        let per_page = if sheets.large_print { PerPage::Four } else { PerPage::Six };
        let arrangement =
            Arrangement::of(&Sheets { without_codes: true, ..sheets.clone() }, per_page);
        let mut solved = numbered;
        solved.retain(|(_, (puzzle, _))| puzzle.known() != Known::Nothing);
        for page in solved.chunks(arrangement.count()).filter(|_| sheets.solutions) {
            let (mut pen, area) = self.loose_sheet(sheets, document.next_page_number());
            for (&(number, (puzzle, _)), slot) in
                page.iter().zip(arrangement.slots(area, arrangement.side(area)))
            {
                pen.solution(slot.board, number, puzzle);
            }
            document.add(pen);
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
