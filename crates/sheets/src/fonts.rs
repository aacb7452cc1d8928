//! Measuring text, and embedding its fonts in a PDF.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hasher},
    io,
};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Filter, Name, Rect, Ref, Str,
    types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap},
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    charmap::Charmap,
    instance::{LocationRef, Size},
    metrics::GlyphMetrics,
    raw::TableProvider,
    string::StringId,
};
use subsetter::GlyphRemapper;

use crate::pdf_file::PdfFile;

/// A PDF measures glyphs in thousandths of the font's size.
const UNITS: f32 = 1000.0;
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

struct Font {
    file: &'static [u8],
    tables: FontRef<'static>,
    /// `None` if it serves for both weights.
    is_bold: Option<bool>,
    /// Whether the user chose it.
    is_chosen: bool,
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
}

/// Why a file cannot be used as a font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FontError {
    /// It is of another format, or damaged.
    #[error("it is not a TrueType or OpenType font that can be put in a PDF")]
    Unreadable,
    /// Its own flags say so.
    #[error("its licence does not allow it to be put in a PDF")]
    NotEmbeddable,
}

/// Which fonts to try first.
#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub is_bold: bool,
    /// A board is laid out for the measures of the built-in font, which there comes before a chosen one.
    pub is_on_board: bool,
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
        let fonts = files.into_iter().zip([false, true]);
        self.0.extend(fonts.filter_map(|(file, is_bold)| Font::new(file, Some(is_bold))));
    }

    /// A font of the user's, which is checked now so that embedding it cannot fail.
    pub fn choose(&mut self, file: &'static [u8], is_bold: Option<bool>) -> Result<(), FontError> {
        let font = Font::new(file, is_bold).ok_or(FontError::Unreadable)?;
        // Of the four lowest bits the least strict one counts, and 2 alone is "restricted".
        if font.tables.os2().is_ok_and(|it| it.fs_type() & 0xF == 2) {
            return Err(FontError::NotEmbeddable);
        }
        let ids = Vec::from_iter(font.characters.mappings().map(|(_, id)| id.to_u32() as u16));
        if ids.is_empty()
            || subsetter::subset(file, 0, &GlyphRemapper::new_from_glyphs(&ids)).is_err()
        {
            return Err(FontError::Unreadable);
        }
        self.0.insert(0, Font { is_chosen: true, ..font });
        Ok(())
    }

    pub fn find(&self, character: char, face: Face) -> Option<Glyph> {
        let fonts = self.0.iter().enumerate();
        let fonts = fonts.filter(|(_, font)| font.is_bold.is_none_or(|it| it == face.is_bold));
        let first = fonts.clone().filter(|(_, font)| face.is_on_board && !font.is_chosen);
        first.chain(fonts).find_map(|(font, it)| {
            let id = it.characters.map(character).filter(|&id| id != GlyphId::NOTDEF)?;
            Some(Glyph { font, id: id.to_u32() as u16, character })
        })
    }

    pub fn glyphs(&self, text: &str, face: Face) -> impl Iterator<Item = Glyph> {
        text.chars().filter_map(move |character| {
            let stand_in = if character.is_whitespace() { ' ' } else { '?' };
            self.find(character, face).or_else(|| self.find(stand_in, face))
        })
    }

    /// As a share of the font's size.
    pub fn width(&self, text: &str, face: Face) -> f32 {
        self.glyphs(text, face).map(|it| self.0[it.font].advance(it.id)).sum::<f32>() / UNITS
    }

    /// Writes the used glyphs, since a copy shop's printer may not have the font. Returns its object.
    pub fn embed(
        &self,
        font: usize,
        used: &BTreeMap<u16, char>,
        pdf: &mut PdfFile,
    ) -> io::Result<Ref> {
        let font = &self.0[font];
        let kept = GlyphRemapper::new_from_glyphs(&Vec::from_iter(used.keys().copied()));
        let subset = subsetter::subset(font.file, 0, &kept).expect("each font has been tried");
        let name = font.name_of(&subset);
        let name = Name(name.as_bytes());
        // The pages name each glyph by its id in the whole font. A font with PostScript outlines gets
        // from there to the subset's ids by its encoding, and a TrueType font by a table after that.
        let is_postscript = font.is_postscript();
        let new_id = |id| kept.get(id).unwrap_or(0);
        let new_ids = if is_postscript {
            let map = encoding(&Vec::from_iter(used.keys().map(|&id| (id, new_id(id)))));
            pdf.add(|chunk, id| {
                chunk.cmap(id, map.as_bytes()).name(Name(b"Subset")).system_info(IDENTITY);
            })?
        } else {
            let ids = 0..=used.keys().copied().max().unwrap_or(0);
            pdf.add_compressed(&Vec::from_iter(ids.flat_map(|id| new_id(id).to_be_bytes())))?
        };

        let descriptor = font.describe(name, &subset, pdf)?;
        let glyphs = pdf.add(|chunk, id| {
            let mut cid_font = chunk.cid_font(id);
            cid_font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
            if is_postscript {
                cid_font.subtype(CidFontType::Type0);
            } else {
                cid_font.subtype(CidFontType::Type2).cid_to_gid_map_stream(new_ids);
            }
            let mut widths = cid_font.widths();
            for &id in used.keys() {
                let cid = if is_postscript { new_id(id) } else { id };
                widths.same(cid, cid, font.advance(id));
            }
        })?;

        // This lets a reader search and copy the text.
        let mut map = UnicodeCmap::new(Name(b"Characters"), IDENTITY);
        used.iter().for_each(|(&id, &character)| map.pair(id, character));
        let characters = pdf.add(|chunk, id| _ = chunk.cmap(id, &map.finish()))?;

        pdf.add(|chunk, id| {
            let mut type0 = chunk.type0_font(id);
            type0.base_font(name).descendant_font(glyphs).to_unicode(characters);
            if is_postscript {
                type0.encoding_cmap(new_ids);
            } else {
                type0.encoding_predefined(Name(b"Identity-H"));
            }
        })
    }
}

/// A CMap from two-byte codes to glyphs. The format allows 100 pairs in a list.
fn encoding(pairs: &[(u16, u16)]) -> String {
    let list = |pairs: &[(u16, u16)]| {
        let lines =
            String::from_iter(pairs.iter().map(|(code, id)| format!("<{code:04X}> {id}\n")));
        format!("{} begincidchar\n{lines}endcidchar\n", pairs.len())
    };
    format!(
        "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n\
         /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> def\n\
         /CMapName /Subset def\n/CMapType 1 def\n\
         1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n{}\
         endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n",
        String::from_iter(pairs.chunks(100).map(list))
    )
}

impl Font {
    /// Of a collection, the first font.
    fn new(file: &'static [u8], is_bold: Option<bool>) -> Option<Self> {
        let tables = FontRef::from_index(file, 0).ok()?;
        let metrics = tables.glyph_metrics(Size::new(UNITS), LocationRef::default());
        Some(Self {
            file,
            is_bold,
            is_chosen: false,
            characters: tables.charmap(),
            metrics,
            tables,
        })
    }

    fn is_postscript(&self) -> bool {
        self.tables.cff().is_ok()
    }

    /// Writes a subset and its descriptor. Returns the descriptor.
    fn describe(&self, name: Name, subset: &[u8], pdf: &mut PdfFile) -> io::Result<Ref> {
        let compressed = compress_to_vec_zlib(subset, 6);
        let file = pdf.add(|chunk, id| {
            let mut stream = chunk.stream(id, &compressed);
            stream.filter(Filter::FlateDecode);
            if self.is_postscript() {
                stream.pair(Name(b"Subtype"), Name(b"OpenType"));
            } else {
                stream.pair(Name(b"Length1"), subset.len() as i32);
            }
        })?;
        let metrics = self.tables.metrics(Size::new(UNITS), LocationRef::default());
        let bounds = metrics.bounds.unwrap_or_default();
        pdf.add(|chunk, id| {
            chunk
                .font_descriptor(id)
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max))
                .italic_angle(0.0)
                .ascent(metrics.ascent)
                .descent(metrics.descent)
                .cap_height(metrics.cap_height.unwrap_or(metrics.ascent))
                .stem_v(if self.is_bold == Some(true) { 130.0 } else { 90.0 })
                .pair(Name(if self.is_postscript() { b"FontFile3" } else { b"FontFile2" }), file);
        })
    }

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
