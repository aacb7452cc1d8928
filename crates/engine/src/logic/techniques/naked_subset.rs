//! N cells of a house have only N candidates between them. Those digits leave the house's other
//! cells.
//!
//! ```text
//! 12  12  123 1234   →   12  12  3   34
//! ```

use super::prelude::*;
use crate::logic::tools::groups;

pub(in crate::logic) fn find<const N: usize>(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    let scope = found.scope;
    shape
        .boxes_then_lines()
        .filter(|&house| scope.has(house) && position.missing(house).len() > N)
        .try_for_each(|house| {
            let digits_by_cell = shape.cells_in(house).map(|cell| position.digits(cell));
            groups::each(digits_by_cell, N, N, |slots, digits| {
                if digits.iter().all(|digit| (position.places(house, digit) - slots).is_empty()) {
                    return GO_ON;
                }
                let cells = shape.cells_at(house, slots).collect();
                let pattern = Deduction { cells, digits, ..Deduction::default() }.removing(
                    position,
                    digits,
                    shape.members(house) - cells,
                );
                found.offer(Deduction { houses: smallvec![house], ..pattern })
            })
        })
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    step.removing_various("step-naked-subset")
        .with("house", step.house(step.houses[0]))
        .with("cells", step.all_cells(step.cells))
        .with("digits", step.all_digits(step.digits))
}
