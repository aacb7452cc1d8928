//! Where a digit has two places in a house, give them opposite colours, and spread. One colour holds
//! the digit throughout. A colour that is in one house twice is the false one, and a cell that
//! sees both colours cannot hold the digit.
//!
//! ```text
//! A═══B
//!     ║
//! x   A═══B
//! ```

use super::prelude::*;
use crate::logic::tools::two_colours;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for digit in found.scope.digits.iter() {
        let pairs = position.pairs_of(digit);
        let partners =
            |cell| pairs.iter().filter(|&&(_, a, _)| a == cell).map(|&(.., b)| b).collect();
        let mut unvisited = position.cells_with(digit);
        while let Some(start) = unvisited.first() {
            let [a, b] = two_colours::spread(start, partners);
            unvisited = unvisited - a - b;
            let sees_itself = |colour| !(shape.seeing_any(colour) & colour).is_empty();
            let (first, second, targets) = match (sees_itself(a), sees_itself(b)) {
                (true, _) => (a, b, a),
                (_, true) => (b, a, b),
                _ => (a, b, (shape.seeing_any(a) & shape.seeing_any(b)) - a - b),
            };
            let (digits, roles) = (digit.into(), Roles::Colours { first, second });
            let pattern = Deduction { cells: a | b, digits, roles, ..Deduction::default() };
            found.offer(pattern.removing(position, digits, targets))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Colours { first, second } = step.roles else { unreachable!() };
    let first_is_false = first.contains(step.eliminations[0].0);
    let is_twice_in = |house| (step.shape.members(house) & first).len() > 1;
    let id = match first_is_false {
        true if step.shape.houses().any(is_twice_in) => "step-colour-wrap",
        true => "step-colour-wrap-by-rule",
        false => "step-colour-trap",
    };
    step.removing(id)
        .with("digit", step.all_digits(step.digits))
        .with("first", step.all_cells(first))
        .with("second", step.all_cells(second))
}
