//! Puzzles as a PDF.

use std::{borrow::Cow, cmp::Reverse};

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Level, Puzzle};
use sparkdoku_sheets::{PackedPuzzle, Printer, Section, Sheets};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Printing {
    pub sheets: Sheets,
    /// A book has a section for each level, and its puzzles go from most clues to fewest.
    pub is_book: bool,
    pub puzzles: Vec<(Puzzle, Option<Level>)>,
    pub lettering: Lettering,
}

/// The player's language, and the fonts to write it with.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lettering {
    pub tag: String,
    /// The language's Fluent.
    pub source: String,
    /// Regular and bold, and then the same for the characters that those lack.
    pub fonts: [Cow<'static, [u8]>; 4],
}

impl Lettering {
    pub fn printer(self) -> Printer {
        let [regular, bold, more_regular, more_bold] = self.fonts.map(|font| match font {
            Cow::Borrowed(font) => font,
            // Only a browser's worker owns its fonts, and it ends with its one request.
            Cow::Owned(font) => font.leak(),
        });
        let printer = Printer::with_fonts([regular, bold]);
        printer.in_language(&self.tag, &self.source, [more_regular, more_bold])
    }
}

impl Printing {
    pub(crate) fn pdf(self) -> Vec<u8> {
        let Self { sheets, is_book, mut puzzles, lettering } = self;
        let pack = |puzzles: &[(Puzzle, _)]| {
            Vec::from_iter(puzzles.iter().map(|(puzzle, level)| PackedPuzzle::new(puzzle, *level)))
        };
        let (printer, mut pdf) = (lettering.printer(), Vec::new());
        let written = if is_book {
            puzzles
                .sort_by_key(|(puzzle, level)| (*level, Reverse(puzzle.clues().filled().count())));
            let levels = puzzles.chunk_by(|a, b| a.1 == b.1);
            let sections = Vec::from_iter(levels.map(|level| Section::new("", pack(level))));
            printer.book(&sheets, &sections, &mut pdf)
        } else {
            printer.sheets(&sheets, &pack(&puzzles), &mut pdf)
        };
        written.expect("writing to a vector cannot fail");
        pdf
    }
}
