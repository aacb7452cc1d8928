//! The sizes of board.

use std::{fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Serialize};

use super::Shape;
use crate::names::{self, UnknownName};

/// How many cells a board has along a side. As text and in JSON it is that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
#[non_exhaustive]
pub enum Size {
    /// 4×4, in boxes of 2×2.
    Four,
    /// 6×6, in boxes of 2 rows and 3 columns.
    Six,
    /// 9×9, in boxes of 3×3.
    Nine,
    /// 12×12, in boxes of 3 rows and 4 columns.
    Twelve,
    /// 16×16, in boxes of 4×4.
    Sixteen,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: &[Self] = &[Self::Four, Self::Six, Self::Nine, Self::Twelve, Self::Sixteen];

    /// The number of rows, which is also the number of columns, boxes and digits.
    pub fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The height of a box, in cells.
    pub fn box_rows(self) -> usize {
        match self {
            Self::Four | Self::Six => 2,
            Self::Nine | Self::Twelve => 3,
            Self::Sixteen => 4,
        }
    }

    /// The width of a box, in cells.
    pub fn box_columns(self) -> usize {
        match self {
            Self::Four => 2,
            Self::Six | Self::Nine => 3,
            Self::Twelve | Self::Sixteen => 4,
        }
    }

    /// The cells and houses of a board of this size.
    pub fn shape(self) -> &'static Shape {
        static SHAPES: [OnceLock<Shape>; Size::ALL.len()] = [const { OnceLock::new() }; _];
        SHAPES[self as usize].get_or_init(|| Shape::new(self))
    }

    /// The size with this many rows, if there is one.
    pub fn with_side(side: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.side() == side)
    }

    /// The sum of the digits in a house.
    pub(crate) fn house_sum(self) -> i32 {
        (self.side() * (self.side() + 1) / 2) as i32
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.side() * self.side()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.side().fmt(f)
    }
}

impl FromStr for Size {
    type Err = UnknownName;

    /// Reads `9`, `9x9` or `9×9`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let square = text.split_once(['x', 'X', '×']).filter(|(rows, columns)| rows == columns);
        names::choose(Self::ALL, square.map_or(text, |(side, _)| side))
    }
}

impl From<Size> for usize {
    fn from(size: Size) -> Self {
        size.side()
    }
}

impl TryFrom<usize> for Size {
    type Error = UnknownName;
    fn try_from(side: usize) -> Result<Self, UnknownName> {
        side.to_string().parse()
    }
}
