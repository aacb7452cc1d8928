//! Pages for a setter's rules that are too long to stand under their board.

use std::mem;

use crate::{flow::Flow, pen::Pen};

impl Pen<'_> {
    /// This page, and then the rules that it had no room for. The new pages have room for a footer.
    pub fn with_long_rules(mut self) -> Vec<Self> {
        let (long_rules, language) = (mem::take(&mut self.long_rules), &self.printer.language);
        let (page, body, heading) = (self.above_footer(), self.regular(10.0), self.bold(12.0));
        let mut flow = Flow::new(self, page.below(page.height));
        for (number, rules) in long_rules {
            flow.paragraph(&language.text("sheet-rules-of", [("number", number.into())]), heading);
            flow.paragraph(&rules, body);
            flow.skip(body.line_height());
        }
        flow.pages()
    }
}
