//! A book's author, copyright page and introduction.

use std::path::{Path, PathBuf};

use clap::Args;
use encoding_rs::UTF_8;
use sparkdoku_sheets::{BookOptions, Printer};
use unicode_normalization::UnicodeNormalization;

use crate::pages;

/// In bytes. It is some 60 pages.
const LARGEST_FILE: u64 = 200_000;
/// In characters. More would not be legible on one page.
const LONGEST_COPYRIGHT: usize = 3000;
/// In characters. A longer line was not wrapped by hand, so it is a whole paragraph.
const LONGEST_WRAPPED_LINE: usize = 120;

#[derive(Args)]
pub struct BookText {
    /// The name on the cover
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// The words of a copyright page, or a text file that has them
    #[arg(long, value_name = "TEXT|FILE")]
    copyright: Option<String>,

    /// A text file, with blank lines between paragraphs and # before a heading
    #[arg(long, value_name = "FILE")]
    introduction: Option<PathBuf>,
}

impl BookText {
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.introduction.clone().into_iter().chain(self.copyright_file().map(PathBuf::from))
    }

    /// A mistyped name of a file must not be printed as the notice.
    fn copyright_file(&self) -> Option<&Path> {
        let path = Path::new(self.copyright.as_ref()?);
        let is_text_file = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("txt"));
        (is_text_file || path.exists()).then_some(path)
    }

    pub fn options(&self, printer: &Printer) -> Result<BookOptions, String> {
        let author = pages::printable(self.author.as_deref().unwrap_or_default(), printer);
        let author = author.map_err(|fault| format!("--author {fault}"))?;
        let file = |flag: &str, path: &Path| {
            let text = read(path).and_then(|text| checked(&text, printer));
            text.map_err(|fault| format!("{flag} {}: {fault}", path.display()))
        };
        let copyright = match (self.copyright_file(), &self.copyright) {
            (Some(path), _) => file("--copyright", path)?,
            (_, Some(text)) => {
                checked(text, printer).map_err(|fault| format!("--copyright: {fault}"))?
            }
            _ => String::new(),
        };
        if copyright.chars().count() > LONGEST_COPYRIGHT {
            return Err(format!(
                "--copyright is longer than the limit of {LONGEST_COPYRIGHT} characters"
            ));
        }
        let introduction = match &self.introduction {
            Some(path) => paragraphs(&file("--introduction", path)?),
            None => String::new(),
        };
        Ok(BookOptions { author, copyright, introduction, ..BookOptions::default() })
    }
}

/// UTF-8, or UTF-16 with a byte order mark.
fn read(path: &Path) -> Result<String, String> {
    let bytes = pages::read_at_most(path, LARGEST_FILE)?;
    match UTF_8.decode(&bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into()),
        _ => Err("it is not plain text in UTF-8; save it as that".into()),
    }
}

/// With plain line ends, single spaces and composed accents.
fn checked(text: &str, printer: &Printer) -> Result<String, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Soft hyphens, and marks of no width, come from word processors and web pages.
    let text = String::from_iter(text.replace(['\u{AD}', '\u{200B}', '\u{FEFF}'], "").nfc());
    let lines = Vec::from_iter(
        text.lines().map(|it| Vec::from_iter(it.split_ascii_whitespace()).join(" ")),
    );
    for (line, number) in lines.iter().zip(1..) {
        if let Some(missing) = printer.missing_glyph(line) {
            return Err(format!("line {number} {}", pages::needs_font(missing)));
        }
    }
    match lines.join("\n").trim() {
        "" => Err("it has no text".into()),
        text => Ok(text.into()),
    }
}

/// Each paragraph, heading and item of a list as one line.
fn paragraphs(text: &str) -> String {
    let (mut joined, mut is_open) = (String::new(), false);
    for line in text.lines() {
        let heading = Some(line.trim_start_matches('#')).filter(|it| it.starts_with(' '));
        let after_number = line.trim_start_matches(|it: char| it.is_ascii_digit());
        let is_item = ["- ", "* ", "• "].iter().any(|it| line.starts_with(it))
            || after_number.starts_with(". ");
        if !line.is_empty() && !joined.is_empty() {
            // Japanese and Chinese have no spaces.
            let has_spaces = |it: char| it < '\u{2E80}' || ('\u{AC00}'..='\u{D7AF}').contains(&it);
            joined += match is_open && heading.is_none() && !is_item {
                false => "\n",
                true if joined.ends_with(has_spaces) || line.starts_with(has_spaces) => " ",
                true => "",
            };
        }
        joined += &heading.map_or(line.into(), |it| format!("#{it}"));
        is_open = heading.is_none() && (1..=LONGEST_WRAPPED_LINE).contains(&line.chars().count());
    }
    joined
}

#[cfg(test)]
#[test]
fn wrapped_lines_are_joined_but_not_headings_or_lists() {
    assert_eq!(paragraphs("a\nb\n\n\nc\n## H\nd\n- e\nf\n2. g"), "a b\nc\n# H\nd\n- e f\n2. g");
    assert_eq!(paragraphs("数独の\n本"), "数独の本");
    let long = "word ".repeat(30) + "end";
    assert_eq!(paragraphs(&format!("{long}\nNext")), format!("{long}\nNext"));
}
