//! The choices of how to print.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{BaseUrl, Symbols};

use crate::{Length, Paper};

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerPage {
    /// One.
    #[default]
    One = 1,
    /// Two, one above the other.
    Two = 2,
    /// Two rows of two.
    Four = 4,
    /// Three rows of two.
    Six = 6,
}

/// How to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheets {
    /// The size of a page.
    pub paper: Paper,
    /// How many puzzles share a loose sheet. A book has [its own choice](BookOptions::per_page).
    pub per_page: PerPage,
    /// Whether the solutions follow the puzzles, on pages of their own.
    pub solutions: bool,
    /// The page that the QR codes open. With none, they hold a code to paste into the game.
    pub base_url: Option<BaseUrl>,
    /// For boards larger than 9×9.
    pub symbols: Symbols,
    /// Stands on a book's cover, or over each loose sheet, which is then numbered too.
    pub title: String,
    /// Larger type, and bold digits between heavy lines. A book also has larger boards.
    pub large_print: bool,
    /// Whether each page of puzzles begins with a line for a name and a date.
    pub name_line: bool,
    /// Whether rows and columns are numbered.
    pub labels: bool,
    /// Leaves out the QR codes.
    pub without_codes: bool,
    /// Puts two pages on each side of a sheet, in the order for folding the stack down the middle.
    /// A5 pages go on A4 sheets, and Letter is folded in half.
    pub booklet: bool,
    /// Widens the margin at the spine, which is on the left of odd pages.
    pub gutter: Length,
    /// Paper to be cut off at the top, the bottom and the outer edge. A booklet has none.
    pub bleed: Length,
    /// Uses only black ink. Lines differ by pattern, and the rules say so.
    pub greyscale: bool,
    /// What only a book has.
    pub book: BookOptions,
}

/// The choices for a book. An empty text is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookOptions {
    /// Stands on the cover.
    pub author: String,
    /// Stands on the back of the cover, line by line.
    pub copyright: String,
    /// Follows the contents. Each line is a paragraph, or a heading if it begins with `# `.
    pub introduction: String,
    /// With `None`, as many as suit their size.
    pub per_page: Option<PerPage>,
    /// Keeps the QR codes even if there is no page for them to open.
    pub bare_codes: bool,
}
