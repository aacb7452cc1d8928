//! A cell's houses hold every digit but one between them. That digit goes in the cell.
//!
//! ```text
//! _ . | 1 2        4 . | 1 2
//! . 3 | . .   →    . 3 | . .
//! ```

use super::step::Deduction;
use crate::board::Candidates;

pub(super) fn find(position: &Candidates) -> Option<Deduction> {
    position.shape().cells().find_map(|cell| {
        let digit = position.digits(cell).single()?;
        Some(Deduction::single(cell, digit, None))
    })
}
