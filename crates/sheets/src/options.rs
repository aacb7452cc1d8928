//! The choices of how to print.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{BaseUrl, Symbols};

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
    /// 148 × 210 mm.
    A5,
}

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
    /// How many puzzles share a loose sheet. A book chooses for itself.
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
}
