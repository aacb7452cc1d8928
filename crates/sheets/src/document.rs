//! Binding pages into a PDF file.

use std::mem;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use crate::{
    Printer, Sheets,
    pen::Pen,
    resources::{Resources, font_name, opacity_name},
};

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);

pub(crate) fn bind(printer: &Printer, sheets: &Sheets, pages: Vec<Pen>) -> Vec<u8> {
    let mut document = Document::new(printer, sheets);
    pages.into_iter().for_each(|page| document.add(page));
    document.finish()
}

/// A PDF so far. Each page is compressed as it comes, unless it must wait for its place in a booklet.
pub(crate) struct Document<'a> {
    printer: &'a Printer,
    sheets: &'a Sheets,
    pdf: Pdf,
    next: Ref,
    used: Resources,
    written: Vec<Ref>,
    waiting: Vec<Vec<u8>>,
}

impl<'a> Document<'a> {
    pub fn new(printer: &'a Printer, sheets: &'a Sheets) -> Self {
        let (pdf, next, used) = (Pdf::new(), Ref::new(4), Resources::default());
        Self { printer, sheets, pdf, next, used, written: Vec::new(), waiting: Vec::new() }
    }

    pub fn next_page_number(&self) -> usize {
        self.written.len() + self.waiting.len() + 1
    }

    pub fn add(&mut self, Pen { content, resources, .. }: Pen) {
        for (font, glyphs) in resources.glyphs {
            self.used.glyphs.entry(font).or_default().extend(glyphs);
        }
        self.used.opacities.extend(resources.opacities);
        let (sheets, is_right_hand) = (self.sheets, is_right_hand(self.next_page_number()));
        let gutter = if is_right_hand { sheets.gutter.points() } else { 0.0 };
        if sheets.booklet {
            return self.waiting.push(moved(&content.finish(), [gutter, 0.0]));
        }
        let ((width, height), bleed) = (sheets.page_size(), sheets.bleed.points());
        let left = if is_right_hand { 0.0 } else { bleed };
        self.write(
            &moved(&content.finish(), [left + gutter, bleed]),
            Rect::new(0.0, 0.0, width + bleed, height + 2.0 * bleed),
            Rect::new(left, bleed, left + width, bleed + height),
        );
    }

    fn write(&mut self, content: &[u8], paper: Rect, trimmed: Rect) {
        let (id, stream) = (self.next.bump(), self.next.bump());
        self.pdf.stream(stream, &compress_to_vec_zlib(content, 6)).filter(Filter::FlateDecode);
        self.pdf.page(id).parent(PAGES).media_box(paper).trim_box(trimmed).contents(stream);
        self.written.push(id);
    }

    /// Blank pages at the end fill the last sheet.
    fn write_booklet(&mut self) {
        let (pages, (width, height)) = (mem::take(&mut self.waiting), self.sheets.page_size());
        let sheet = Rect::new(0.0, 0.0, 2.0 * width, height);
        for numbers in folding_order(pages.len()) {
            let [left, right] = numbers.map(|it| pages.get(it).map_or(&[][..], Vec::as_slice));
            self.write(&[left, &moved(right, [width, 0.0])].concat(), sheet, sheet);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write_booklet();
        let Self { printer, sheets, mut pdf, mut next, used, written, .. } = self;
        let fonts = Vec::from_iter(used.glyphs.iter().map(|(&font, glyphs)| {
            (font_name(font), printer.fonts.embed(font, glyphs, &mut pdf, &mut next))
        }));
        let opacities = Vec::from_iter(used.opacities.iter().map(|&percent| {
            let (state, share) = (next.bump(), f32::from(percent) / 100.0);
            pdf.ext_graphics(state).stroking_alpha(share).non_stroking_alpha(share);
            (opacity_name(percent), state)
        }));
        let mut tree = pdf.pages(PAGES);
        tree.count(written.len() as i32).kids(written);
        let mut resources = tree.resources();
        resources.fonts().pairs(fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
        resources
            .ext_g_states()
            .pairs(opacities.iter().map(|(name, it)| (Name(name.as_bytes()), *it)));
        resources.finish();
        tree.finish();
        pdf.catalog(CATALOG).pages(PAGES).lang(TextStr(&printer.language.tag()));
        let mut info = pdf.document_info(INFO);
        info.title(TextStr(&printer.title(sheets))).creator(TextStr("Sparkdoku"));
        if !sheets.book.author.is_empty() {
            info.author(TextStr(&sheets.book.author));
        }
        info.finish();
        pdf.finish()
    }
}

pub(crate) fn is_right_hand(page_number: usize) -> bool {
    page_number % 2 == 1
}

fn moved(content: &[u8], [right, up]: [f32; 2]) -> Vec<u8> {
    let (mut before, mut after) = (Content::new(), Content::new());
    before.save_state().transform([1.0, 0.0, 0.0, 1.0, right, up]);
    after.restore_state();
    [&before.finish()[..], content, &after.finish()[..], &[]].join(&b'\n')
}

/// The left and the right page of each side, counted from 0, from the outermost sheet inwards.
fn folding_order(pages: usize) -> impl Iterator<Item = [usize; 2]> {
    let count = pages.next_multiple_of(4);
    (0..count / 2).map(move |early| {
        let late = count - 1 - early;
        if early % 2 == 0 { [late, early] } else { [early, late] }
    })
}

#[cfg(test)]
#[test]
fn six_pages_fold_from_two_sheets() {
    assert_eq!(Vec::from_iter(folding_order(6)), [[7, 0], [1, 6], [5, 2], [3, 4]]);
}
