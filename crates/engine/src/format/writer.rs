//! The formats that can be written.

use std::{fmt, str::FromStr};

use super::{Position, Symbols, drawn, opensudoku, pencil, sdk, table};
use crate::{
    Cell, Digit, Grid,
    names::{self, UnknownName},
    search::Search,
};

/// Keeps a very hard large board from stalling the writer.
const SEARCH_SLICES: usize = 200;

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
    /// Every digit and candidate in a drawn grid, where a player's digits stand as clues. If that
    /// [would change the answer](Position::changes_answer_as_clues), they are written as `u5`.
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
            Self::PencilMarks if position.changes_answer_as_clues() => {
                marked_pencil_marks(position)
            }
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

impl Position {
    /// Whether the puzzle might get another answer, or none, if the player's digits and lone notes were
    /// taken for clues. It is so unless they agree with the one solution of the clues.
    pub fn changes_answer_as_clues(&self) -> bool {
        let cells = self.clues().shape().cells();
        let mut chosen =
            cells.filter_map(|cell| Some((cell, self.players_digit(cell)?))).peekable();
        chosen.peek().is_some() && {
            let found = Search::new(self.clues(), 2).finish_within(SEARCH_SLICES);
            let solution = found.filter(|found| found.count == 1).and_then(|found| found.first);
            solution
                .is_none_or(|solution| chosen.any(|(cell, digit)| solution[cell] != Some(digit)))
        }
    }

    fn players_digit(&self, cell: Cell) -> Option<Digit> {
        self.board()[cell].or(self.notes(cell).single()).filter(|_| self.clues()[cell].is_none())
    }
}

/// Nothing that depends on the player stands alone in a cell without its `u`.
fn marked_pencil_marks(position: &Position) -> String {
    let clues = position.clues();
    drawn::write(clues.size(), |cell: Cell| {
        if let Some(digit) = position.players_digit(cell) {
            return format!("u{}", Symbols::FromOne.text(digit));
        }
        let several = [position.notes(cell), position.board().candidates(cell)];
        let several = several.into_iter().find(|digits| digits.len() > 1);
        let digits = clues[cell].map(Into::into).or(several).unwrap_or(clues.candidates(cell));
        if digits.is_empty() { ".".into() } else { pencil::spell(digits) }
    })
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
