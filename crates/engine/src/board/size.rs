//! The sizes of board.

use std::{fmt, str::FromStr, sync::OnceLock};

use serde::{Deserialize, Serialize};

use super::Shape;
use crate::names::{self, UnknownName};

/// How many cells a board has along a side. As text and in JSON it is that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Size {
    Four = 4,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Eleven,
    Twelve,
    Thirteen,
    Fourteen,
    Fifteen,
    Sixteen,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: &[Self] = {
        use Size::*;
        &[
            Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve, Thirteen, Fourteen, Fifteen,
            Sixteen,
        ]
    };

    /// The sizes that puzzles are generated in. The others are only played.
    pub const GENERATED: &[Self] =
        &[Self::Four, Self::Six, Self::Eight, Self::Nine, Self::Ten, Self::Twelve, Self::Sixteen];

    /// The number of rows, which is also the number of columns and digits.
    pub fn side(self) -> usize {
        self as usize
    }

    /// Whether the size has usual boxes. A side of 5, 7, 11 or 13 cannot be divided into any.
    pub fn has_boxes(self) -> bool {
        self.box_rows() > 1
    }

    /// The height of a usual box, in cells. It is 1 if the size has none.
    pub fn box_rows(self) -> usize {
        [2, 1, 2, 1, 2, 3, 2, 1, 3, 1, 2, 3, 4][self.index()]
    }

    /// The width of a usual box, in cells. It is the side if the size has none.
    pub fn box_columns(self) -> usize {
        [2, 5, 3, 7, 4, 3, 5, 11, 4, 13, 7, 5, 4][self.index()]
    }

    /// The columns and rows in which notes and keys show the digits: the smallest block that has
    /// room for them and is about square.
    pub fn digit_block(self) -> [usize; 2] {
        let columns = (self.side() - 1).isqrt() + 1;
        [columns, self.side().div_ceil(columns)]
    }

    /// The size's place in [`Self::ALL`].
    pub(crate) fn index(self) -> usize {
        self.side() - Self::Four.side()
    }

    /// The cells and houses of a board of this size.
    pub fn shape(self) -> &'static Shape {
        static SHAPES: [OnceLock<Shape>; Size::ALL.len()] = [const { OnceLock::new() }; _];
        SHAPES[self.index()].get_or_init(|| Shape::new(self))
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
