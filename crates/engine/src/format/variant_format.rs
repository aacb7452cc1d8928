//! The formats that can hold a variant's rules.

use std::{fmt, str::FromStr};

use super::{fpuzzles, jsudoku, link::wiki, solo};
use crate::{
    Grid, Rules,
    names::{self, UnknownName},
};

/// A way to write a puzzle with its rules, on one line. A [`Code`](super::Code) is another.
///
/// ```
/// use sparkdoku_engine::format::{Reader, VariantFormat};
///
/// let record = Reader::default().with_variants().read_all("2x2x:1_2a4d2g").remove(0)?;
/// let json = VariantFormat::FPuzzles.write(record.grid(), record.rules()).unwrap();
/// assert!(json.contains(r#""diagonal+":true"#));
/// assert_eq!(VariantFormat::JSudoku.write(record.grid(), record.rules()), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VariantFormat {
    /// f-puzzles' JSON, for any rules.
    FPuzzles,
    /// A link to f-puzzles, for any rules.
    FPuzzlesLink,
    /// A link to SudokuPad, for any rules.
    SudokuPad,
    /// A Solo ID, for any mix of jigsaw, both diagonals, and up to 9×9 cages that cover the board.
    Solo,
    /// JSudoku's string, for a 9×9 killer with no clues, with or without both diagonals.
    JSudoku,
    /// A link to SudokuWiki, for a 9×9 that is classic, diagonal, windoku, jigsaw or killer.
    SudokuWiki,
}

impl VariantFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::FPuzzles,
        Self::FPuzzlesLink,
        Self::SudokuPad,
        Self::Solo,
        Self::JSudoku,
        Self::SudokuWiki,
    ];

    /// The puzzle without its solution. `None` if the format cannot hold all of it.
    pub fn write(self, clues: &Grid, rules: &Rules) -> Option<String> {
        self.try_write(clues, rules, None).ok()
    }

    /// Whether the format has a place for the solution, by which its program checks the player.
    pub fn holds_solution(self) -> bool {
        matches!(self, Self::FPuzzles | Self::FPuzzlesLink | Self::SudokuPad)
    }

    /// The puzzle, with its one solution if the format holds that. An error says, in English, why the
    /// format cannot hold the puzzle.
    pub fn try_write(
        self,
        clues: &Grid,
        rules: &Rules,
        solution: Option<&Grid>,
    ) -> Result<String, &'static str> {
        if clues.size() != rules.size() {
            return Err("the clues and the rules are of different sizes");
        }
        let json = || fpuzzles::write(clues, rules, solution);
        match self {
            Self::FPuzzles => json(),
            Self::FPuzzlesLink => Ok(fpuzzles::link(&json()?)),
            Self::SudokuPad => Ok(fpuzzles::sudokupad_link(&json()?)),
            Self::Solo => solo::write(clues, rules),
            Self::JSudoku => jsudoku::write(clues, rules),
            Self::SudokuWiki => wiki::write(clues, rules),
        }
    }
}

impl fmt::Display for VariantFormat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::FPuzzles => "fpuzzles",
            Self::FPuzzlesLink => "fpuzzles-link",
            Self::SudokuPad => "sudokupad",
            Self::Solo => "solo",
            Self::JSudoku => "jsudoku",
            Self::SudokuWiki => "sudokuwiki",
        })
    }
}

impl FromStr for VariantFormat {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}
