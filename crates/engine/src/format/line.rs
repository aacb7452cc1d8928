//! A grid's own text form, the one line that `Display`, `FromStr` and serde use.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{ReadError, Reader, Symbols, error::Cause, scan::Mark};
use crate::{Grid, Size};

pub(super) fn write(grid: &Grid) -> String {
    let symbols = grid.values::<256>().map(|value| match value {
        0 => b'.',
        1..=9 => b'0' + value,
        _ => b'A' - 10 + value,
    });
    str::from_utf8(&symbols[..grid.size().area()]).unwrap_or_default().to_owned()
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&write(self))
    }
}

impl FromStr for Grid {
    type Err = ReadError;

    /// Reads a text that holds exactly one grid, in any form that a [`Reader`] knows.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut records = Reader::default().read_all(text).into_iter();
        let first = records.next().unwrap_or(Err(Cause::NoPuzzle.at(1)))?;
        match records.next().transpose()? {
            Some(second) => Err(Cause::SecondPuzzle.at(second.line())),
            None => Ok(first.grid().clone()),
        }
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_line(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl Grid {
    /// Stricter than `FromStr` about the form, so it links no reader, and lets digits clash.
    pub(crate) fn from_line(line: &str) -> Result<Self, String> {
        let size = Size::ALL.iter().find(|size| size.area() == line.len());
        let size = *size.ok_or("no board has that many cells")?;
        let mut grid = Self::empty(size);
        for (cell, symbol) in size.shape().cells().zip(line.chars()) {
            let digit = Symbols::FromOne.read(Mark::Char(symbol), size);
            grid.set(cell, digit.ok_or_else(|| format!("stray '{symbol}'"))?);
        }
        Ok(grid)
    }
}
