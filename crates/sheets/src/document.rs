//! Binding pages into a PDF file.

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
    let (mut used, mut contents) = (Resources::default(), Vec::new());
    for Pen { content, resources, .. } in pages {
        for (font, glyphs) in resources.glyphs {
            used.glyphs.entry(font).or_default().extend(glyphs);
        }
        used.opacities.extend(resources.opacities);
        contents.push(content.finish().into_vec());
    }
    let (mut width, height) = sheets.page_size();
    if sheets.booklet {
        contents = side_by_side(&contents, width);
        width *= 2.0;
    }

    let (mut pdf, mut next) = (Pdf::new(), Ref::new(4));
    let mut kids = Vec::new();
    for content in contents {
        let (page, stream) = (next.bump(), next.bump());
        pdf.stream(stream, &compress_to_vec_zlib(&content, 6)).filter(Filter::FlateDecode);
        pdf.page(page).parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        kids.push(page);
    }
    let fonts = Vec::from_iter(used.glyphs.iter().map(|(&font, glyphs)| {
        (font_name(font), printer.fonts.embed(font, glyphs, &mut pdf, &mut next))
    }));
    let opacities = Vec::from_iter(used.opacities.iter().map(|&percent| {
        let (state, share) = (next.bump(), f32::from(percent) / 100.0);
        pdf.ext_graphics(state).stroking_alpha(share).non_stroking_alpha(share);
        (opacity_name(percent), state)
    }));
    let mut tree = pdf.pages(PAGES);
    tree.count(kids.len() as i32).kids(kids);
    let mut resources = tree.resources();
    resources.fonts().pairs(fonts.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
    resources.ext_g_states().pairs(opacities.iter().map(|(name, it)| (Name(name.as_bytes()), *it)));
    resources.finish();
    tree.finish();
    pdf.catalog(CATALOG).pages(PAGES).lang(TextStr(&printer.language.tag()));
    pdf.document_info(INFO).title(TextStr(&printer.title(sheets))).creator(TextStr("Sparkdoku"));
    pdf.finish()
}

/// The sides of the sheets of a booklet, with blank pages at its end to fill the last sheet.
fn side_by_side(pages: &[Vec<u8>], width: f32) -> Vec<Vec<u8>> {
    let side = |numbers: [usize; 2]| {
        let mut bytes = Vec::new();
        for (page, left) in numbers.into_iter().zip([0.0, width]) {
            let (mut before, mut after) = (Content::new(), Content::new());
            before.save_state().transform([1.0, 0.0, 0.0, 1.0, left, 0.0]);
            after.restore_state();
            let page = pages.get(page).map_or(&[][..], Vec::as_slice);
            bytes.extend([&before.finish()[..], page, &after.finish()[..], &[]].join(&b'\n'));
        }
        bytes
    };
    folding_order(pages.len()).map(side).collect()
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
