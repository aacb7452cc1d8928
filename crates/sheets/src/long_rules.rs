//! Pages for a setter's rules that are too long to stand under their board.

use std::mem;

use crate::pen::{Align, Pen};

impl Pen<'_> {
    /// This page, and then the rules that it had no room for. The new pages have room for a footer.
    pub fn with_long_rules(mut self) -> Vec<Self> {
        let (long_rules, printer, sheets) =
            (mem::take(&mut self.long_rules), self.printer, self.sheets);
        let (page, body, heading) = (self.above_footer(), self.regular(10.0), self.bold(12.0));
        let (mut pages, mut pen, mut area) = (Vec::new(), self, page.below(page.height));
        for (number, rules) in long_rules {
            let title = printer.language.text("sheet-rules-of", [("number", number.into())]);
            for (text, style) in [(&title, heading), (&rules, body)] {
                for line in pen.lines(text, style, page.width) {
                    if area.height < style.line_height() * if style.is_bold { 3.0 } else { 1.0 } {
                        pages.push(mem::replace(&mut pen, Pen::new(printer, sheets)));
                        area = page;
                    }
                    pen.line(area, &line, style, Align::LEFT);
                    area = area.below(style.line_height());
                }
            }
            area = area.below(body.line_height());
        }
        pages.push(pen);
        pages
    }
}
