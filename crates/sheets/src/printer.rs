//! The fonts and the language that documents are written in.

use sparkdoku_draw::{REGULAR_FONT, SEMIBOLD_FONT};
use sparkdoku_engine::Message;

use crate::{
    FontError,
    fonts::{Face, Fonts},
    language::Phrases,
};

/// Writes sheets, books and worked solutions. The default one has every Latin, Greek and Cyrillic
/// letter that its font has.
pub struct Printer {
    pub(crate) fonts: Fonts,
    pub(crate) language: Phrases,
}

impl Default for Printer {
    fn default() -> Self {
        Self::with_fonts([REGULAR_FONT, SEMIBOLD_FONT])
    }
}

impl Printer {
    /// With a regular and a bold TrueType font of the caller's. A program that uses no other printer
    /// is linked without the default fonts. A file that is no font has no characters.
    pub fn with_fonts(files: [&'static [u8]; 2]) -> Self {
        let mut fonts = Fonts::default();
        fonts.add(files);
        Self { fonts, language: Phrases::new("en", "") }
    }

    /// Writes in another language. `tag` is such as `pt-BR`, and `source` has the Fluent messages of this
    /// crate and the engine. `fonts` are a regular and a bold one for any characters that it needs.
    #[must_use]
    pub fn in_language(mut self, tag: &str, source: &str, fonts: [&'static [u8]; 2]) -> Self {
        self.fonts.add(fonts);
        Self { language: Phrases::new(tag, source), ..self }
    }

    /// Sets all text but that of the boards in this font, wherever it has the characters. It must be
    /// TrueType or OpenType, and serves as the bold one too.
    pub fn with_text_font(mut self, file: &'static [u8]) -> Result<Self, FontError> {
        self.fonts.choose(file, None).map(|()| self)
    }

    /// The same for bold text only. Call it after [`Self::with_text_font`].
    pub fn with_bold_text_font(mut self, file: &'static [u8]) -> Result<Self, FontError> {
        self.fonts.choose(file, Some(true)).map(|()| self)
    }

    /// One of the engine's messages, in the printer's language.
    pub fn translate(&self, message: &Message) -> String {
        self.language.message(message)
    }

    /// The same for a rule that is drawn without colour, whose sentence then names a pattern.
    pub fn translate_colourless(&self, message: &Message) -> String {
        self.language.colourless(message)
    }

    /// The first character of the text that no font has. It would be printed as a question mark.
    pub fn missing_glyph(&self, text: &str) -> Option<char> {
        let face = Face { is_bold: false, is_on_board: false };
        text.chars().find(|&it| !it.is_whitespace() && self.fonts.find(it, face).is_none())
    }
}

#[cfg(test)]
#[test]
fn the_default_fonts_have_the_european_scripts() {
    let printer = Printer::default();
    assert_eq!(
        printer.missing_glyph("Łamigłówki, Câu đố · Σπαζοκεφαλιές ᾧ – Задачі №1 Қазақ"),
        None
    );
    assert_eq!(printer.missing_glyph(crate::language::SHEETS), None);
    assert_eq!(printer.missing_glyph("Sudoku 数独"), Some('数'));
}
