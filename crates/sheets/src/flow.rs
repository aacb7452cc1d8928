//! Text that runs on from page to page.

use std::mem;

use crate::{
    layout::PageArea,
    pen::{Align, Pen, Style},
};

/// Pages that are filled from the top. The new ones have room for a footer.
pub(crate) struct Flow<'a> {
    full: Vec<Pen<'a>>,
    pub pen: Pen<'a>,
    /// What is left of the last page.
    pub area: PageArea,
}

impl<'a> Flow<'a> {
    pub fn new(pen: Pen<'a>, area: PageArea) -> Self {
        Self { full: Vec::new(), pen, area }
    }

    /// Turns the page if it has less room than this.
    pub fn need(&mut self, height: f32) {
        let page = self.pen.above_footer();
        if self.area.height < height.min(page.height) {
            let next = Pen::new(self.pen.printer, self.pen.sheets);
            self.full.push(mem::replace(&mut self.pen, next));
            self.area = page;
        }
    }

    pub fn skip(&mut self, height: f32) {
        self.area = self.area.below(height);
    }

    /// Neither its first line nor its last stands alone on a page. Bold text stays with what follows it.
    pub fn paragraph(&mut self, text: &str, style: Style) {
        let lines = self.pen.lines(text, style, self.area.width);
        for (nth, line) in lines.iter().enumerate() {
            let together = match (nth, lines.len() - nth) {
                _ if style.face.is_bold => 4,
                (0, left @ ..=3) | (_, left @ 2) => left,
                (0, _) => 2,
                _ => 1,
            };
            self.need(together as f32 * style.line_height());
            self.pen.line(self.area, line, style, Align::LEFT);
            self.skip(style.line_height());
        }
    }

    pub fn pages(mut self) -> Vec<Pen<'a>> {
        self.full.push(self.pen);
        self.full
    }
}
