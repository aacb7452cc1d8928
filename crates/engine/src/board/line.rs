//! A grid's own text form, the one line that `Display`, `FromStr` and serde use.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Digit, Grid, MAX_CELLS, Size};

/// Text that is not one symbol for each cell of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAGrid {
    /// The line has this many symbols.
    #[error("no board has {0} cells")]
    Length(usize),
    /// The symbol is neither a blank nor a digit of the board.
    #[error("stray '{0}'")]
    Stray(char),
}

impl Grid {
    /// The same text as `to_string` gives, in one allocation.
    pub fn to_line(&self) -> String {
        let symbols = self.values::<MAX_CELLS>().map(|value| match value {
            0 => b'.',
            1..=9 => b'0' + value,
            _ => b'A' - 10 + value,
        });
        str::from_utf8(&symbols[..self.size().area()]).unwrap_or_default().to_owned()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.to_line())
    }
}

impl FromStr for Grid {
    type Err = NotAGrid;

    /// Reads one symbol for each cell, and nothing else. Digits may clash.
    fn from_str(line: &str) -> Result<Self, NotAGrid> {
        let length = line.chars().count();
        let size = Size::ALL.iter().find(|size| size.area() == length);
        let mut grid = Self::empty(*size.ok_or(NotAGrid::Length(length))?);
        for (cell, symbol) in grid.cells().zip(line.chars()) {
            if !"0._*-xX?".contains(symbol) {
                let value = symbol.to_digit(grid.size().side() as u32 + 1);
                grid.set(cell, Digit::new(value.ok_or(NotAGrid::Stray(symbol))? as u8));
            }
        }
        Ok(grid)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_line())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
