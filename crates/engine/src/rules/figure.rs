//! What a variant draws on the board, with no word of sizes or colours.

use crate::{Cell, CellSet, Digit, DigitSet};

/// The picture of a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// Shaded cells, with a number if it takes one to pair them with others.
    Shading(CellSet, Option<u16>),
    /// A dashed outline, and its sum.
    Cage(CellSet, Option<u16>),
    /// A dashed outline, and its product.
    ProductCage(CellSet, u32),
    /// A line through the middle of these cells, with its number if that is not the usual one.
    Line(Vec<Cell>, LineStyle, Option<u16>),
    /// The cells of a circle or a pill, and the arrow's line from one of them.
    Arrow(Vec<Cell>, Vec<Cell>),
    /// A sign on the edge between two cells, with its number if that is not the usual one.
    Edge([Cell; 2], EdgeSign, Option<u16>),
    /// A sign behind a cell's digit.
    InCell(Cell, CellSign),
    /// A number outside the grid. One step, in rows down and columns right, leads from it to the cell.
    Outside(Cell, [isize; 2], u16),
    /// The same, in a frame that says what the number tells of its row or column.
    Clue(Cell, [isize; 2], u16, ClueSign),
    /// A circle of digits at the bottom right corner of the cell.
    Corner(Cell, Vec<Digit>),
    /// The only digits that the cell may hold.
    Candidates(Cell, DigitSet),
}

/// What a line stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineStyle {
    /// From corner to corner.
    Diagonal,
    /// With a bulb at its start.
    Thermometer,
    /// A German whisper.
    Whisper,
    /// A renban.
    Renban,
    /// A palindrome.
    Palindrome,
    /// With a circle at each end.
    Between,
    /// A region sum line.
    RegionSum,
    /// With a hollow bulb at its start.
    SlowThermometer,
    /// A whisper of 4.
    DutchWhisper,
    /// An entropic line.
    Entropic,
    /// A modular line.
    Modular,
    /// A parity line.
    Parity,
    /// With a spot at its middle.
    Zipper,
    /// A nabner.
    Nabner,
    /// A same-difference line.
    SameDifference,
    /// A ten line.
    Ten,
    /// With a diamond at each end.
    Lockout,
    /// With a circle and an arrowhead at each end.
    DoubleArrow,
}

/// What a framed number outside the grid is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueSign {
    /// In a circle.
    XSum,
    /// In a square.
    Skyscraper,
    /// In a diamond.
    NumberedRoom,
}

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EdgeSign {
    /// A difference.
    WhiteDot,
    /// A ratio.
    BlackDot,
    /// A sum of 10.
    X,
    /// A sum of 5.
    V,
    /// It points at the first cell, which is the smaller.
    Less,
}

/// What stands behind a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CellSign {
    /// A grey circle.
    Odd,
    /// A grey square.
    Even,
    /// Arrowheads that point inwards.
    Minimum,
    /// Arrowheads that point outwards.
    Maximum,
    /// Green, with bars at its sides like a column.
    RowIndexer,
    /// Red, with bars above and below like a row.
    ColumnIndexer,
}
