//! Binding pages into a PDF file.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, TextStr};

use crate::{
    Paper,
    pen::{BOLD, Pen, REGULAR},
    text::text,
};

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);
const FONTS: [(Name, Ref); 2] = [(REGULAR, Ref::new(4)), (BOLD, Ref::new(5))];

pub(crate) struct Document {
    pdf: Pdf,
    paper: Paper,
    pages: Vec<Ref>,
    next: Ref,
}

impl Document {
    pub fn new(paper: Paper) -> Self {
        Self { pdf: Pdf::new(), paper, pages: Vec::new(), next: Ref::new(6) }
    }

    pub fn add_page(&mut self, pen: Pen) {
        let (page, content, (width, height)) =
            (self.next.bump(), self.next.bump(), self.paper.points());
        self.pages.push(page);
        self.pdf
            .stream(content, &compress_to_vec_zlib(&pen.content.finish(), 6))
            .filter(Filter::FlateDecode);
        let mut page = self.pdf.page(page);
        page.parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height)).contents(content);
        page.resources().fonts().pairs(FONTS);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.pdf.catalog(CATALOG).pages(PAGES);
        self.pdf.pages(PAGES).count(self.pages.len() as i32).kids(self.pages);
        let title = text("sheet-title", []);
        self.pdf.document_info(INFO).title(TextStr(&title)).creator(TextStr("Sparkdoku"));
        for (name, font) in FONTS {
            self.pdf.type1_font(font).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        self.pdf.finish()
    }
}
