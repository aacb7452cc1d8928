//! A digit has one place left in a house. It goes there, whatever else the cell could hold.
//!
//! ```text
//! 23  23  123 4   →   23  23  1   4
//! ```

use super::step::Deduction;
use crate::board::Candidates;

pub(super) fn find(position: &Candidates) -> Option<Deduction> {
    let shape = position.shape();
    shape.boxes_then_lines().find_map(|house| {
        let mut missing = position.missing(house).iter();
        let digit = missing.find(|&digit| position.places(house, digit).is_single())?;
        let cell = shape.cells_at(house, position.places(house, digit)).next()?;
        Some(Deduction::single(cell, digit, Some(house)))
    })
}
