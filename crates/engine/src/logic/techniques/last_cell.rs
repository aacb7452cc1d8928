//! A house has one blank left. The one digit that the house lacks goes there.
//!
//! ```text
//! 4 1 _ 3   →   4 1 2 3
//! ```

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for house in shape.houses() {
        if let Some(digit) = position.missing(house).single()
            && let Some(cell) = shape.cells_at(house, position.places(house, digit)).next()
        {
            found.offer(Deduction::single(cell, digit, Some(house)))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> String {
    format!("{} has every digit but {}", step.house(0), step.digit())
}
