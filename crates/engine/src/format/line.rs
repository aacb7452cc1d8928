//! Reading a text that should hold one grid.

use super::{ReadError, Reader, error::Cause};
use crate::Grid;

/// Reads a text that holds exactly one grid, in any form that a [`Reader`] knows.
pub fn read_grid(text: &str) -> Result<Grid, ReadError> {
    let mut records = Reader::default().read_all(text).into_iter();
    let first = records.next().unwrap_or(Err(Cause::NoPuzzle.at(1)))?;
    match records.next().transpose()? {
        Some(second) => Err(Cause::SecondPuzzle.at(second.line())),
        None => Ok(first.grid().clone()),
    }
}
