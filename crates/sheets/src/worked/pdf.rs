//! Worked solutions as a PDF, with each picture beside its words.

use std::{
    io::{self, Write},
    mem,
};

use sparkdoku_draw::Palette;
use sparkdoku_engine::Size;

use super::Walkthrough;
use crate::{
    Printer, Sheets,
    document::Document,
    layout::{GUTTER, PageArea, Square},
    pen::{Align, Pen},
};

impl Printer {
    /// Writes worked solutions on pages. Each puzzle begins a new one.
    pub fn worked_pdf(
        &self,
        sheets: &Sheets,
        walkthroughs: &[Walkthrough],
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let sheets = &Sheets { title: self.language.text("worked-title", []), ..sheets.clone() };
        let mut document = Document::begin(self, sheets, output)?;
        let mut pen = Pen::new(self, sheets);
        let page = pen.above_footer();
        let mut area = pen.heading(page, &sheets.title);
        let mut turn_page = |pen: &mut _, area: &mut PageArea| {
            *area = page;
            document.add_with_footer(mem::replace(pen, Pen::new(self, sheets)))
        };
        for (walkthrough, number) in walkthroughs.iter().zip(1..) {
            // Three small boards fit on a page, or two large ones.
            let rows = if walkthrough.clues.size() > Size::Nine { 2.0 } else { 3.0 };
            let side = (page.height - 40.0) / rows - GUTTER;
            let beside = |area: PageArea| PageArea {
                left: area.left + side + GUTTER,
                width: area.width - side - GUTTER,
                ..area
            };
            for (nth, panel) in self.panels(walkthrough, number).into_iter().enumerate() {
                if area.height < side || nth == 0 && number > 1 {
                    turn_page(&mut pen, &mut area)?;
                }
                let place = Square { left: area.left, top: area.top, side };
                pen.board(place, &panel.view, &Palette::LIGHT, true);
                let mut under_picture = area.below(side);
                area = area.below(12.0);
                let paragraphs = panel.text.lines().map(|text| (text, pen.regular(10.0)));
                for (text, style) in Vec::from_iter(
                    [(&*panel.heading, pen.bold(12.0))].into_iter().chain(paragraphs),
                ) {
                    for line in pen.lines(text, style, beside(area).width) {
                        if area.height < style.line_height() {
                            turn_page(&mut pen, &mut area)?;
                            under_picture = area;
                        }
                        pen.line(beside(area), &line, style, Align::LEFT);
                        area = area.below(style.line_height());
                    }
                    area = area.below(4.0);
                }
                area =
                    if area.top < under_picture.top { area } else { under_picture }.below(GUTTER);
            }
        }
        document.add_with_footer(pen)?;
        document.finish()
    }
}
