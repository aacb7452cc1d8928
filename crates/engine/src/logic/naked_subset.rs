//! N cells of a house have only N candidates between them. Those digits leave the house's other
//! cells.
//!
//! ```text
//! 12  12  123 1234   →   12  12  3   34
//! ```

use super::{step::Deduction, subsets::find_locked};
use crate::{CellSet, DigitSet, board::Candidates};

pub(super) fn find<const N: usize>(position: &Candidates) -> Option<Deduction> {
    let shape = position.shape();
    shape.boxes_then_lines().find_map(|house| {
        let digits_by_cell = shape.cells_in(house).map(|cell| position.digits(cell));
        find_locked::<N, _, _>(digits_by_cell, DigitSet::len, |slots, digits| {
            let elsewhere = digits.iter().flat_map(|digit| {
                let others = shape.cells_at(house, position.places(house, digit) - slots);
                others.map(move |cell| (cell, digit))
            });
            let cells: CellSet = shape.cells_at(house, slots).collect();
            let eliminations = elsewhere.collect();
            Deduction { houses: [Some(house), None], cells, digits, placement: None, eliminations }
                .if_useful()
        })
    })
}
