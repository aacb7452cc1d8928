//! Sudoku puzzles as vector PDF sheets, each with its level and a QR code that opens it in the game.
//!
//! ```
//! use sparkdoku_engine::{Level, Recipe, Size};
//! use sparkdoku_sheets::Sheets;
//!
//! let puzzle = Recipe::new(Size::Nine, Level::Hard, 1).generate()?;
//! assert!(Sheets::default().pdf(&[(puzzle, Some(Level::Hard))]).starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod document;
mod layout;
mod paths;
mod pen;
mod qr;
mod text;

use sparkdoku_engine::{
    Level, Puzzle,
    format::{BaseUrl, Code, Symbols},
};

use document::Document;
use pen::Pen;
pub use qr::Qr;
use text::text;

/// The size of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

/// How many puzzles share a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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

/// How to print. Start from the default, and set what differs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheets {
    /// The size of a page.
    pub paper: Paper,
    /// How many puzzles share a page.
    pub per_page: PerPage,
    /// Whether the solutions follow the puzzles, on pages of their own.
    pub solutions: bool,
    /// The page that the QR codes open. With none, they hold a code to paste into the game.
    pub base_url: Option<BaseUrl>,
    /// For boards larger than 9×9.
    pub symbols: Symbols,
}

impl Sheets {
    /// Each puzzle comes with its level, which is `None` if it is beyond them all.
    pub fn pdf(&self, puzzles: &[(Puzzle, Option<Level>)]) -> Vec<u8> {
        let mut document = Document::new(self.paper);
        let numbered: Vec<_> = (1usize..).zip(puzzles).collect();
        for page in numbered.chunks(self.per_page as usize) {
            let mut pen = Pen::new(self.symbols);
            for (&(number, (puzzle, level)), slot) in
                page.iter().zip(layout::slots(self.paper, self.per_page, true))
            {
                let clues = puzzle.clues();
                let place = pen.rules(slot.board, puzzle.rules());
                pen.board(place, puzzle, clues);
                pen.caption(
                    slot.caption,
                    &text("sheet-puzzle", [("number", number.into())]),
                    &self.caption(puzzle, *level),
                );
                if let Some(code) = Qr::new(
                    &Code::with_rules(clues, puzzle.rules(), &[]).link(self.base_url.as_ref()),
                ) {
                    pen.qr(slot.code(code.side()), &code);
                }
            }
            document.add_page(pen);
        }
        for page in numbered.chunks(PerPage::Six as usize).filter(|_| self.solutions) {
            let mut pen = Pen::new(self.symbols);
            for (&(number, (puzzle, _)), slot) in
                page.iter().zip(layout::slots(self.paper, PerPage::Six, false))
            {
                pen.board(slot.board, puzzle, puzzle.solution());
                pen.caption(
                    slot.caption,
                    &text("sheet-solution", [("number", number.into())]),
                    &[],
                );
            }
            document.add_page(pen);
        }
        document.finish()
    }

    /// The lines under a puzzle's number.
    fn caption(&self, puzzle: &Puzzle, level: Option<Level>) -> Vec<String> {
        let side = puzzle.clues().size().side();
        if puzzle.clues() == puzzle.solution() {
            return vec![text("sheet-already-solved", [("side", side.into())])];
        }
        let key = level.map_or("beyond".into(), |level| level.to_string());
        let level = text("sheet-level", [("side", side.into()), ("level", key.into())]);
        // With no page to open, a phone shows only the code's text.
        let invitation = self.base_url.is_some().then(|| text("sheet-scan", []));
        [level].into_iter().chain(invitation).collect()
    }
}

#[cfg(test)]
#[test]
fn a_caption_offers_a_hint_only_if_scanning_gives_one() {
    let [open, full] = ["...3..4114..3...", "4123234114323214"]
        .map(|line| Puzzle::new(line.parse().unwrap()).unwrap());
    let mut sheets = Sheets::default();
    assert_eq!(sheets.caption(&open, open.level()), ["4×4 medium"]);
    sheets.base_url = "https://example.org/".parse().ok();
    assert_eq!(sheets.caption(&open, open.level()), ["4×4 medium", "Scan for a hint"]);
    assert_eq!(sheets.caption(&full, full.level()), ["4×4 already solved"]);
}

#[cfg(test)]
#[test]
fn each_level_has_its_own_caption() {
    let puzzle = Puzzle::new("...3..4114..3...".parse().unwrap()).unwrap();
    let caption = |level| Sheets::default().caption(&puzzle, level);
    for &level in Level::ALL {
        assert_eq!(caption(Some(level)), [format!("4×4 {level}")]);
    }
    assert_eq!(caption(None), ["4×4 beyond"]);
}
