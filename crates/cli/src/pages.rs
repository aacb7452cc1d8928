//! What `print` and `book` do with the flags that they share.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use sparkdoku_draw::prose;
use sparkdoku_engine::Rules;
use sparkdoku_sheets::{Length, PackedPuzzle, PerPage, Printer, Sheets};
use unicode_normalization::UnicodeNormalization;

use crate::{
    arguments::Pages,
    output_file::{self, Contents},
    status::{self, Status},
};

/// In characters. More would not be legible in a page's footer.
const LONGEST_TITLE: usize = 120;
/// In bytes. The largest collections of Chinese and Japanese fonts are smaller.
const LARGEST_FONT: u64 = 200_000_000;

impl Pages {
    pub fn printer(&self) -> Result<Printer, String> {
        let mut printer = self.language.printer();
        for (path, is_bold) in [(&self.font, false), (&self.bold_font, true)] {
            let Some(path) = path else { continue };
            let flag = if is_bold { "--bold-font" } else { "--font" };
            let about = |fault: String| format!("{flag} {}: {fault}", path.display());
            // The program ends with its one document.
            let file = read_at_most(path, LARGEST_FONT).map_err(about)?.leak();
            let added = if is_bold {
                printer.with_bold_text_font(file)
            } else {
                printer.with_text_font(file)
            };
            printer = added.map_err(|error| about(error.to_string()))?;
        }
        Ok(printer)
    }

    /// Checks all that can be checked before any work. `inputs` are the files to be read.
    pub fn sheets(&self, printer: &Printer, inputs: &[PathBuf]) -> Result<Sheets, String> {
        let inputs = || inputs.iter().chain(&self.font).chain(&self.bold_font);
        [&self.output]
            .into_iter()
            .chain(&self.answers)
            .try_for_each(|it| output_file::check(it, inputs()))?;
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
            gutter: self.gutter.unwrap_or_default(),
            bleed: self.bleed.unwrap_or_default(),
            greyscale: self.greyscale,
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
        pdf: Contents,
        puzzles: &[&PackedPuzzle],
        status: &mut Status,
    ) {
        // An old book must keep its old answers.
        if output_file::stream(&self.output, pdf, status)
            && let Some(path) = &self.answers
        {
            output_file::stream(path, &|file| printer.answers(sheets, puzzles, file), status);
        }
    }
}

/// A gutter or a bleed.
pub fn margin(text: &str) -> Result<Length, String> {
    match text.parse::<Length>().map_err(|error| error.to_string())? {
        length if length <= Length::inches(1.0) => Ok(length),
        _ => Err("it can be 1in or 25mm at most; a number with no unit is in inches".into()),
    }
}

pub fn check_per_page(sheets: &Sheets, per_page: PerPage) -> Result<(), String> {
    match sheets.most_per_page() as u8 {
        most if per_page as u8 > most => Err(format!(
            "the boards would be too small; with these flags, --per-page can be {most} at most"
        )),
        _ => Ok(()),
    }
}

pub fn read_at_most(path: &Path, most_bytes: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(most_bytes + 1).read_to_end(&mut bytes));
    match read.map_err(|error| error.to_string())? as u64 {
        length if length > most_bytes => {
            Err(format!("it is larger than the limit of {most_bytes} bytes"))
        }
        _ => Ok(bytes),
    }
}

/// Names the first puzzle that large print does not serve in full, each that greyscale may not, and each
/// whose title the font cannot print.
pub fn warn_of_losses(
    (printer, sheets): (&Printer, &Sheets),
    puzzles: &[&PackedPuzzle],
    is_book: bool,
) {
    let mut has_named_sums = false;
    for (puzzle, number) in puzzles.iter().map(|it| it.unpack()).zip(1..) {
        if !has_named_sums && sheets.shrinks_sums(&puzzle, is_book) {
            has_named_sums = true;
            status::tell(format_args!(
                "puzzle {number}: its cells are too small for cage sums of 16 points; use larger paper or fewer puzzles on a page"
            ));
        }
        let rules = puzzle.rules();
        let has_drawings = rules.published().is_some_and(|it| !it.drawings.is_empty());
        if sheets.greyscale && (prose(rules).is_some() || has_drawings) {
            status::tell(format_args!(
                "puzzle {number}: check that its setter's words and drawings do not rely on colour"
            ));
        }
        warn_of_glyphs(printer, rules, number);
    }
}

/// A title or a heading with its accents composed, or else the rest of a sentence on what is wrong with it.
pub fn printable(text: &str, printer: &Printer) -> Result<String, String> {
    let text: String = Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect();
    match printer.missing_glyph(&text) {
        _ if text.chars().count() > LONGEST_TITLE => {
            Err(format!("is longer than the limit of {LONGEST_TITLE} characters"))
        }
        Some(missing) => Err(needs_font(missing)),
        None => Ok(text),
    }
}

pub fn warn_of_glyphs(printer: &Printer, rules: &Rules, number: usize) {
    for (part, text) in [("title", rules.title()), ("setter", rules.author())] {
        if let Some(missing) = text.and_then(|text| printer.missing_glyph(text)) {
            status::tell(format_args!(
                "the {part} of puzzle {number} {}; it is printed as ?",
                no_glyph(missing)
            ));
        }
    }
}

pub fn needs_font(character: char) -> String {
    format!("{}; give --font a font that has it", no_glyph(character))
}

fn no_glyph(character: char) -> String {
    format!("has {character:?} (U+{:04X}), for which the font has no glyph", u32::from(character))
}
