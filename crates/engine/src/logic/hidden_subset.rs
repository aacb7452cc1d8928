//! N digits have only N places between them in a house. Every other candidate leaves those cells.
//!
//! ```text
//! 123 124 34  34   →   12  12  34  34
//! ```

use super::{step::Deduction, subsets::find_locked};
use crate::{
    Digit, DigitSet,
    board::{Candidates, Slots},
};

pub(super) fn find<const N: usize>(position: &Candidates) -> Option<Deduction> {
    let shape = position.shape();
    let all_digits = shape.digits();
    shape.boxes_then_lines().find_map(|house| {
        let places_by_digit = all_digits.iter().map(|digit| position.places(house, digit));
        find_locked::<N, _, _>(places_by_digit, Slots::len, |group, slots| {
            let digits: DigitSet = group.iter().map(Digit::from_index).collect();
            let cells = shape.cells_at(house, slots);
            let others = cells.clone().flat_map(|cell| {
                (position.digits(cell) - digits).iter().map(move |digit| (cell, digit))
            });
            let (cells, eliminations) = (cells.collect(), others.collect());
            Deduction { houses: [Some(house), None], cells, digits, placement: None, eliminations }
                .if_useful()
        })
    })
}
