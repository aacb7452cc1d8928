//! Measuring text, and embedding its fonts in a PDF.

use std::collections::BTreeMap;

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Filter, Finish, Name, Pdf, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    string::StringId,
};

/// A PDF measures glyphs in thousandths of the font's size.
const UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

struct Font {
    file: &'static [u8],
    tables: FontRef<'static>,
    is_bold: bool,
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

/// A character comes from the first font that has it.
#[derive(Default)]
pub(crate) struct Fonts(Vec<Font>);

#[derive(Clone, Copy)]
pub(crate) struct Glyph {
    pub font: usize,
    pub id: u16,
    pub character: char,
}

/// By font, the character of each glyph that has been used.
pub(crate) type UsedGlyphs = BTreeMap<usize, BTreeMap<u16, char>>;

impl Fonts {
    /// A regular font and a bold one.
    pub fn add(&mut self, files: [&'static [u8]; 2]) {
        for (file, is_bold) in files.into_iter().zip([false, true]) {
            let Ok(tables) = FontRef::new(file) else { continue };
            let metrics = tables.glyph_metrics(Size::new(UNITS), LocationRef::default());
            self.0.push(Font { file, is_bold, characters: tables.charmap(), metrics, tables });
        }
    }

    pub fn find(&self, character: char, is_bold: bool) -> Option<Glyph> {
        let mut fonts = self.0.iter().enumerate().filter(|(_, font)| font.is_bold == is_bold);
        fonts.find_map(|(font, it)| {
            Some(Glyph { font, id: it.characters.map(character)?.to_u32() as u16, character })
        })
    }

    pub fn glyphs(&self, text: &str, is_bold: bool) -> impl Iterator<Item = Glyph> {
        text.chars().filter_map(move |character| {
            let stand_in = if character.is_whitespace() { ' ' } else { '?' };
            self.find(character, is_bold).or_else(|| self.find(stand_in, is_bold))
        })
    }

    /// As a share of the font's size.
    pub fn width(&self, text: &str, is_bold: bool) -> f32 {
        self.glyphs(text, is_bold).map(|it| self.0[it.font].advance(it.id)).sum::<f32>() / UNITS
    }

    /// Writes the whole font, since a copy shop's printer may not have it. Returns its object.
    pub fn embed(
        &self,
        font: usize,
        used: &BTreeMap<u16, char>,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Ref {
        let font = &self.0[font];
        let [composite, glyphs, descriptor, file, characters] = [(); 5].map(|()| next.bump());
        let name = font.tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.map_or("Font".into(), |name| name.to_string());
        let name = Name(name.as_bytes());
        pdf.type0_font(composite)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);

        let mut cid_font = pdf.cid_font(glyphs);
        cid_font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        cid_font.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let mut widths = cid_font.widths();
        used.keys().for_each(|&id| _ = widths.same(id, id, font.advance(id)));
        widths.finish();
        cid_font.finish();

        let metrics = font.tables.metrics(Size::new(UNITS), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        pdf.font_descriptor(descriptor)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
            .italic_angle(0.0)
            .ascent(metrics.ascent)
            .descent(metrics.descent)
            .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
            .stem_v(if font.is_bold { 130.0 } else { 90.0 })
            .font_file2(file);
        pdf.stream(file, &compress_to_vec_zlib(font.file, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), font.file.len() as i32);

        // This lets a reader search and copy the text.
        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        used.iter().for_each(|(&id, &character)| map.pair(id, character));
        pdf.cmap(characters, &map.finish());
        composite
    }
}

impl Font {
    fn advance(&self, id: u16) -> f32 {
        self.metrics.advance_width(GlyphId::from(id)).unwrap_or_default()
    }
}
