//! What can be wrong with a text.

use crate::Size;

/// Text that is not a grid. The message names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("no puzzle found before the end of the input")]
    NoPuzzle,
    #[error("a second puzzle starts here, expected only one")]
    SecondPuzzle,
    #[error("two puzzles share this line, expected one a line")]
    SharedLine,
    #[error("line is longer than the limit of 64 KiB")]
    LineTooLong,
    #[error("line has {}, expected {expected}", counted(*.found, "cell"))]
    LineLength { found: usize, expected: usize },
    #[error("row has {}, expected {expected}", counted(*.found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("puzzle has {}, expected {expected}", counted(*.found, "row"))]
    RowCount { found: usize, expected: usize },
    #[error("'{symbol}' in row {row}, column {column} is not a symbol of a {size}×{size} puzzle")]
    Stray { symbol: String, row: usize, column: usize, size: Size },
    #[error("{house} has two {symbol}s, in {places}")]
    Clash { house: String, symbol: String, places: String },
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
