//! N digits have only N places between them in a house. Every other candidate leaves those cells.
//!
//! ```text
//! 123 124 34  34   →   12  12  34  34
//! ```

use super::prelude::*;
use crate::logic::tools::groups;

pub(in crate::logic) fn find<const N: usize>(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    let all_digits = shape.digits();
    let scope = found.scope;
    shape
        .boxes_then_lines()
        .filter(|&house| scope.has(house) && position.missing(house).len() > N)
        .try_for_each(|house| {
            let places_by_digit = all_digits.iter().map(|digit| position.places(house, digit));
            groups::each(places_by_digit, N, N, |group, slots| {
                let digits: DigitSet = group.iter().map(Digit::from_index).collect();
                if shape.cells_at(house, slots).all(|it| (position.digits(it) - digits).is_empty())
                {
                    return GO_ON;
                }
                let cells = shape.cells_at(house, slots).collect();
                let pattern =
                    Deduction { houses: smallvec![house], cells, digits, ..Deduction::default() };
                found.offer(pattern.removing(position, all_digits - digits, cells))
            })
        })
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    step.removing_various("step-hidden-subset")
        .with("house", step.house(step.houses[0]))
        .with("cells", step.all_cells(step.cells))
        .with("digits", step.all_digits(step.digits))
}
