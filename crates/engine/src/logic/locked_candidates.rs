//! All of a digit's places in one house lie in a second house too. The digit leaves the rest of
//! the second house.
//!
//! ```text
//! 5 5 . | x x x | x x x      Pointing: the box's 5 is in the top row, so no x is a 5.
//! . . . |                    Claiming is the same with the box and the line exchanged.
//! . . . |
//! ```

use super::step::Deduction;
use crate::board::{Candidates, Crossing};

pub(super) fn find_pointing(position: &Candidates) -> Option<Deduction> {
    let mut crossings = position.shape().crossings().iter();
    crossings.find_map(|&[block, line]| find(position, block, line))
}

pub(super) fn find_claiming(position: &Candidates) -> Option<Deduction> {
    let mut crossings = position.shape().crossings().iter();
    crossings.find_map(|&[block, line]| find(position, line, block))
}

fn find(position: &Candidates, first: Crossing, second: Crossing) -> Option<Deduction> {
    let shape = position.shape();
    let outside = |side: Crossing, digit| position.places(side.house, digit) - side.shared;
    let digit = (position.missing(first.house) & position.missing(second.house))
        .iter()
        .find(|&digit| outside(first, digit).is_empty() && !outside(second, digit).is_empty())?;
    let rest = shape.cells_at(second.house, outside(second, digit));
    Some(Deduction {
        houses: [Some(first.house), Some(second.house)],
        cells: shape.cells_at(first.house, position.places(first.house, digit)).collect(),
        digits: digit.into(),
        placement: None,
        eliminations: rest.map(|cell| (cell, digit)).collect(),
    })
}
