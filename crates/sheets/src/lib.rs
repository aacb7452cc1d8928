//! Sudoku puzzles as vector PDF sheets and books, each with its level and a QR code that opens it in
//! the game. A [`Printer`] also writes worked solutions. Each page is written as it is made.
//!
//! ```
//! use sparkdoku_engine::{Level, Recipe, Size};
//! use sparkdoku_sheets::{PackedPuzzle, Printer, Sheets};
//!
//! let puzzle = Recipe::new(Size::Nine, Level::Hard, 1).generate()?;
//! let (puzzles, mut pdf) = ([PackedPuzzle::new(&puzzle, Some(Level::Hard))], Vec::new());
//! Printer::default().sheets(&Sheets::default(), &puzzles, &mut pdf)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod answers;
mod book;
mod document;
mod flow;
mod fonts;
mod kind;
mod language;
mod layout;
mod long_rules;
mod loose;
mod options;
mod packed;
mod page;
mod paper;
mod paths;
mod pdf_file;
mod pen;
mod printer;
mod qr;
mod resources;
mod worked;

pub use book::Section;
pub use fonts::FontError;
pub use options::{BookOptions, PerPage, Sheets};
pub use packed::PackedPuzzle;
pub use paper::{Length, LengthError, Paper};
pub use printer::Printer;
pub use qr::Qr;
pub use worked::Walkthrough;
