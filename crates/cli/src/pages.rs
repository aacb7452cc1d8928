//! What `print` and `book` do with the flags that they share.

use std::path::PathBuf;

use sparkdoku_engine::Puzzle;
use sparkdoku_sheets::{Printer, Sheets};
use unicode_normalization::UnicodeNormalization;

use crate::{
    arguments::Pages,
    output_file,
    status::{self, Status},
};

/// In characters. More would not be legible in a page's footer.
const LONGEST_TITLE: usize = 120;

impl Pages {
    /// Checks all that can be checked before any work. `inputs` are the files to be read.
    pub fn sheets(&self, printer: &Printer, inputs: &[PathBuf]) -> Result<Sheets, String> {
        [&self.output]
            .into_iter()
            .chain(&self.answers)
            .try_for_each(|it| output_file::check(it, inputs))?;
        if self.answers.as_ref().is_some_and(|it| output_file::is_same_place(it, &self.output)) {
            return Err("--answers and --output name the same file".into());
        }
        // Taken for a switch, the flag would swallow a file of puzzles and overwrite it.
        let is_pdf =
            |path: &&PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf"));
        if let Some(path) = self.answers.as_ref().filter(|path| !is_pdf(path)) {
            return Err(format!(
                "--answers takes a file to write, and {} does not end in .pdf",
                path.display()
            ));
        }
        let title = printable(self.title.as_deref().unwrap_or_default(), printer);
        Ok(Sheets {
            title: title.map_err(|fault| format!("--title {fault}"))?,
            paper: self.paper,
            booklet: self.booklet,
            large_print: self.large_print,
            name_line: self.name_line,
            labels: self.labels,
            without_codes: self.no_qr,
            base_url: self.base_url.clone(),
            ..Sheets::default()
        })
    }

    /// Writes the PDF, and the answers if they have a file of their own.
    pub fn save(
        &self,
        (printer, sheets): (&Printer, &Sheets),
        pdf: &[u8],
        puzzles: &[&Puzzle],
        status: &mut Status,
    ) {
        puzzles
            .iter()
            .zip(1..)
            .for_each(|(puzzle, number)| warn_of_glyphs(printer, puzzle, number));
        // An old book must keep its old answers.
        if output_file::save(&self.output, pdf, status)
            && let Some(path) = &self.answers
        {
            output_file::save(path, &printer.answers(sheets, puzzles.iter().copied()), status);
        }
    }
}

/// A title or a heading with its accents composed, or else the rest of a sentence on what is wrong with it.
pub fn printable(text: &str, printer: &Printer) -> Result<String, String> {
    let text: String = Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect();
    match printer.missing_glyph(&text) {
        _ if text.chars().count() > LONGEST_TITLE => {
            Err(format!("is longer than the limit of {LONGEST_TITLE} characters"))
        }
        Some(missing) => {
            Err(format!("{}; it has the Latin, Greek and Cyrillic scripts", no_glyph(missing)))
        }
        None => Ok(text),
    }
}

pub fn warn_of_glyphs(printer: &Printer, puzzle: &Puzzle, number: usize) {
    for (part, text) in [("title", puzzle.rules().title()), ("setter", puzzle.rules().author())] {
        if let Some(missing) = text.and_then(|text| printer.missing_glyph(text)) {
            status::tell(format_args!(
                "the {part} of puzzle {number} {}; it is printed as ?",
                no_glyph(missing)
            ));
        }
    }
}

fn no_glyph(character: char) -> String {
    format!("has {character:?} (U+{:04X}), for which the font has no glyph", u32::from(character))
}
