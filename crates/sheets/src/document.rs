//! Binding pages into a PDF file.

use std::io::{self, Write};

use pdf_writer::{
    Content, Name, Rect, Ref, TextStr,
    writers::{Catalog, DocumentInfo},
};

use crate::{
    Printer, Sheets,
    layout::is_right_hand,
    pdf_file::PdfFile,
    pen::Pen,
    resources::{Resources, font_name, opacity_name},
};

/// Takes each page as soon as it is full.
pub(crate) type AddPage<'a> = &'a mut dyn FnMut(Pen) -> io::Result<()>;

/// A PDF so far. What is drawn on a page is written at once, and the pages' order at the end.
pub(crate) struct Document<'a> {
    printer: &'a Printer,
    sheets: &'a Sheets,
    file: PdfFile<'a>,
    used: Resources,
    /// Each page's content stream, or `None` while it is blank.
    pages: Vec<Option<Ref>>,
}

impl<'a> Document<'a> {
    pub fn begin(
        printer: &'a Printer,
        sheets: &'a Sheets,
        output: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let file = PdfFile::begin(output)?;
        Ok(Self { printer, sheets, file, used: Resources::default(), pages: Vec::new() })
    }

    pub fn next_page_number(&self) -> usize {
        self.pages.len() + 1
    }

    pub fn add(&mut self, page: Pen) -> io::Result<()> {
        self.add_blank(1);
        self.fill(self.pages.len(), page)
    }

    pub fn add_blank(&mut self, count: usize) {
        self.pages.resize(self.pages.len() + count, None);
    }

    /// With the title and the page's number at its foot.
    pub fn add_with_footer(&mut self, mut page: Pen) -> io::Result<()> {
        page.footer(&self.printer.title(self.sheets), self.next_page_number());
        self.add(page)
    }

    /// Puts the page in the place of the blank one with this number.
    pub fn fill(&mut self, number: usize, Pen { content, resources, .. }: Pen) -> io::Result<()> {
        for (font, glyphs) in resources.glyphs {
            self.used.glyphs.entry(font).or_default().extend(glyphs);
        }
        self.used.opacities.extend(resources.opacities);
        let (sheets, bleed) = (self.sheets, self.sheets.bleed.points());
        let shift = match (sheets.booklet, is_right_hand(number)) {
            (true, true) => [sheets.page_size().0 + sheets.gutter.points(), 0.0],
            (true, false) => [0.0, 0.0],
            (false, true) => [sheets.gutter.points(), bleed],
            (false, false) => [bleed, bleed],
        };
        self.pages[number - 1] = Some(self.file.add_compressed(&moved(&content.finish(), shift))?);
        Ok(())
    }

    /// Writes what a PDF calls its pages: each side of the paper. Blank pages fill a booklet's last sheet.
    fn write_sides(&mut self, tree: Ref) -> io::Result<Vec<Ref>> {
        let Self { sheets, file, pages, .. } = self;
        let ((width, height), bleed) = (sheets.page_size(), sheets.bleed.points());
        let mut write = |indices: &[usize], paper, trimmed| {
            let streams = Vec::from_iter(indices.iter().filter_map(|&at| *pages.get(at)?));
            file.add(|chunk, id| {
                let mut side = chunk.page(id);
                side.parent(tree).media_box(paper).trim_box(trimmed);
                match streams[..] {
                    [] => {}
                    [stream] => _ = side.contents(stream),
                    _ => _ = side.contents_array(streams),
                }
            })
        };
        if sheets.booklet {
            let paper = Rect::new(0.0, 0.0, 2.0 * width, height);
            return folding_order(pages.len()).map(|pair| write(&pair, paper, paper)).collect();
        }
        let paper = Rect::new(0.0, 0.0, width + bleed, height + 2.0 * bleed);
        let trimmed = |at: usize| {
            let left = if is_right_hand(at + 1) { 0.0 } else { bleed };
            Rect::new(left, bleed, left + width, bleed + height)
        };
        (0..pages.len()).map(|at| write(&[at], paper, trimmed(at))).collect()
    }

    pub fn finish(mut self) -> io::Result<()> {
        let tree = self.file.reserve();
        let sides = self.write_sides(tree)?;
        let Self { printer, sheets, mut file, used, .. } = self;
        let (mut fonts, mut opacities) = (Vec::new(), Vec::new());
        for (&font, glyphs) in &used.glyphs {
            fonts.push((font_name(font), printer.fonts.embed(font, glyphs, &mut file)?));
        }
        for percent in used.opacities {
            let share = f32::from(percent) / 100.0;
            let state = file.add(|chunk, id| {
                chunk.ext_graphics(id).stroking_alpha(share).non_stroking_alpha(share);
            })?;
            opacities.push((opacity_name(percent), state));
        }
        file.write(tree, |chunk, id| {
            let mut tree = chunk.pages(id);
            tree.count(sides.len() as i32).kids(sides);
            let mut resources = tree.resources();
            resources.fonts().pairs(fonts.iter().map(|(name, it)| (Name(name.as_bytes()), *it)));
            resources
                .ext_g_states()
                .pairs(opacities.iter().map(|(name, it)| (Name(name.as_bytes()), *it)));
        })?;
        let catalog = file.add(|chunk, id| {
            chunk
                .indirect(id)
                .start::<Catalog>()
                .pages(tree)
                .lang(TextStr(&printer.language.tag()));
        })?;
        let info = file.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.title(TextStr(&printer.title(sheets))).creator(TextStr("Sparkdoku"));
            if !sheets.book.author.is_empty() {
                info.author(TextStr(&sheets.book.author));
            }
        })?;
        file.finish(catalog, info)
    }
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
