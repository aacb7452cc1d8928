//! The formats that can be written.

use std::{fmt, str::FromStr};

use super::{Position, Symbols, drawn, opensudoku, pencil, sdk, table};
use crate::{
    Grid,
    names::{self, UnknownName},
};

/// A way to write puzzles. A file is the header, each puzzle with a newline, and the footer.
///
/// ```
/// use sparkdoku_engine::format::{Format, Position};
///
/// let position = Position::new("...3..4114..3...".parse()?);
/// assert_eq!(Format::Rows.write(&position), "...3\n..41\n14..\n3...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The clues in one line.
    Line,
    /// The clues, one line a row.
    Rows,
    /// The clues in a drawn grid.
    Grid,
    /// Every digit and candidate in a drawn grid, which does not tell clues from other digits.
    PencilMarks,
    /// SadMan's sections, which keep the clues, the player's digits and the notes apart.
    Sdk,
    /// The clues as a record of a CSV collection.
    Csv,
    /// The clues as an element of OpenSudoku's XML.
    OpenSudoku,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Rows,
        Self::Grid,
        Self::PencilMarks,
        Self::Sdk,
        Self::Csv,
        Self::OpenSudoku,
    ];

    /// What stands before the first puzzle.
    pub fn header(self) -> &'static str {
        match self {
            Self::Csv => table::HEADER,
            Self::OpenSudoku => opensudoku::HEADER,
            _ => "",
        }
    }

    /// One puzzle, with no newline at the end.
    pub fn write(self, position: &Position) -> String {
        let clues = position.clues();
        match self {
            Self::Line => clues.to_string(),
            Self::Rows => rows(clues),
            Self::Grid => drawn::write(clues.size(), |cell| {
                clues[cell].map_or(".", |digit| Symbols::FromOne.text(digit)).into()
            }),
            Self::PencilMarks => pencil::write(position),
            Self::Sdk => sdk::write(position),
            Self::Csv => table::write(position),
            Self::OpenSudoku => opensudoku::write(position),
        }
    }

    /// What stands after the last puzzle.
    pub fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { opensudoku::FOOTER } else { "" }
    }
}

pub(super) fn rows(grid: &Grid) -> String {
    let (line, side) = (grid.to_string(), grid.size().side());
    Vec::from_iter((0..side).map(|row| &line[row * side..][..side])).join("\n")
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Line => "line",
            Self::Rows => "rows",
            Self::Grid => "grid",
            Self::PencilMarks => "pencilmarks",
            Self::Sdk => "sdk",
            Self::Csv => "csv",
            Self::OpenSudoku => "opensudoku",
        })
    }
}

impl FromStr for Format {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}
