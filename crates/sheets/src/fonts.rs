//! Measuring text, and embedding its fonts in a PDF.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hasher},
};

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
use subsetter::GlyphRemapper;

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

    /// Writes the used glyphs, since a copy shop's printer may not have the font. Returns its object.
    pub fn embed(
        &self,
        font: usize,
        used: &BTreeMap<u16, char>,
        pdf: &mut Pdf,
        next: &mut Ref,
    ) -> Ref {
        let font = &self.0[font];
        let [composite, glyphs, descriptor, file, new_ids, characters] =
            [(); 6].map(|()| next.bump());
        let kept = GlyphRemapper::new_from_glyphs(&Vec::from_iter(used.keys().copied()));
        let subset = subsetter::subset(font.file, 0, &kept).expect("our fonts are TrueType");
        let name = font.name_of(&subset);
        let name = Name(name.as_bytes());
        pdf.type0_font(composite)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(characters);

        let mut cid_font = pdf.cid_font(glyphs);
        cid_font.subtype(CidFontType::Type2).base_font(name).system_info(IDENTITY);
        cid_font.font_descriptor(descriptor).cid_to_gid_map_stream(new_ids);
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
        pdf.stream(file, &compress_to_vec_zlib(&subset, 6))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);

        // The pages name each glyph by its id in the whole font.
        let ids = 0..=used.keys().copied().max().unwrap_or(0);
        let ids = Vec::from_iter(ids.flat_map(|id| kept.get(id).unwrap_or(0).to_be_bytes()));
        pdf.stream(new_ids, &compress_to_vec_zlib(&ids, 6)).filter(Filter::FlateDecode);

        // This lets a reader search and copy the text.
        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        used.iter().for_each(|(&id, &character)| map.pair(id, character));
        pdf.cmap(characters, &map.finish());
        composite
    }
}

impl Font {
    /// A subset's name begins with six capitals that tell it from the font's other subsets.
    fn name_of(&self, subset: &[u8]) -> String {
        let mut hasher = DefaultHasher::new();
        hasher.write(subset);
        let tag = Hasher::finish(&hasher).to_le_bytes().map(|byte| char::from(b'A' + byte % 26));
        let name = self.tables.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let name = name.map_or("Font".into(), |name| name.to_string());
        format!("{}+{name}", String::from_iter(&tag[..6]))
    }

    fn advance(&self, id: u16) -> f32 {
        self.metrics.advance_width(GlyphId::from(id)).unwrap_or_default()
    }
}
