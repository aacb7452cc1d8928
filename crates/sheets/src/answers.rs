//! Pages of solutions, each as small as its size allows.

use std::{
    io::{self, Write},
    mem,
};

use sparkdoku_engine::Size;

use crate::{
    PackedPuzzle, Printer, Sheets,
    document::{AddPage, Document},
    layout::{GUTTER, Square},
    pen::Pen,
};

impl Printer {
    /// Writes an answer key of its own. The puzzles are numbered from 1, as in their book or on their sheets.
    pub fn answers(
        &self,
        sheets: &Sheets,
        puzzles: &[&PackedPuzzle],
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let sheets = &Sheets { booklet: false, ..sheets.clone() };
        let mut document = Document::begin(self, sheets, output)?;
        self.answer_pages(sheets, puzzles, &mut |page| document.add_with_footer(page))?;
        document.finish()
    }

    /// The pages have room for a footer.
    pub(crate) fn answer_pages(
        &self,
        sheets: &Sheets,
        puzzles: &[&PackedPuzzle],
        add: AddPage,
    ) -> io::Result<()> {
        let mut pen = Pen::new(self, sheets);
        let page = pen.above_footer();
        let mut area = pen.heading(page, &self.language.text("book-answers", []));
        let under_heading = area.height;
        let caption = 22.0 * sheets.type_scale();
        let columns = |puzzle: &PackedPuzzle| {
            let least = least_side(puzzle) * sheets.type_scale();
            (((page.width + GUTTER) / (least + GUTTER)) as usize).max(1)
        };
        let numbered = (1..).zip(puzzles).filter(|(_, puzzle)| puzzle.has_answer());
        let numbered = Vec::from_iter(numbered);
        for alike in numbered.chunk_by(|a, b| columns(a.1) == columns(b.1)) {
            let count = columns(alike[0].1);
            let step = (page.width + GUTTER) / count as f32;
            let side = (step - GUTTER).min(1.3 * least_side(alike[0].1) * sheets.type_scale());
            // Slightly smaller boards are better than a page with room for most of another row.
            let [below, least] =
                [caption + GUTTER / 3.0, least_side(alike[0].1) * sheets.type_scale()];
            let rows = (page.height / (0.9 * least.min(side) + below)).floor().max(1.0);
            let side =
                side.min(page.height / rows - below).min(least.max(under_heading / rows - below));
            for row in alike.chunks(count) {
                if side + caption > area.height {
                    add(mem::replace(&mut pen, Pen::new(self, sheets)))?;
                    area = page;
                }
                for (nth, &(number, puzzle)) in row.iter().enumerate() {
                    let left = area.left + nth as f32 * step + (step - GUTTER - side) / 2.0;
                    pen.solution(Square { left, top: area.top, side }, number, puzzle);
                }
                area = area.below(side + caption + GUTTER / 3.0);
            }
        }
        add(pen)
    }
}

/// In points, for digits that are still easy to read.
fn least_side(puzzle: &PackedPuzzle) -> f32 {
    match puzzle.size() {
        Size::Four => 70.0,
        Size::Five | Size::Six => 90.0,
        Size::Seven | Size::Eight if puzzle.is_classic => 125.0,
        Size::Nine if puzzle.is_classic => 140.0,
        Size::Seven | Size::Eight | Size::Nine => 150.0,
        Size::Ten => 170.0,
        _ => 230.0,
    }
}
