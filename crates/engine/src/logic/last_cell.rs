//! A house has one blank left. The one digit that the house lacks goes there.
//!
//! ```text
//! 4 1 _ 3   →   4 1 2 3
//! ```

use super::step::Deduction;
use crate::board::Candidates;

pub(super) fn find(position: &Candidates) -> Option<Deduction> {
    let shape = position.shape();
    shape.houses().find_map(|house| {
        let digit = position.missing(house).single()?;
        let cell = shape.cells_at(house, position.places(house, digit)).next()?;
        Some(Deduction::single(cell, digit, Some(house)))
    })
}
