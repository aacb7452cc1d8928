//! Colour two separate clusters of one digit, as in simple colouring. If a colour of one sees a colour of
//! the other, they are not both true, so one of their opposites is. A cell that sees both opposites
//! loses the digit, and a colour that sees both colours of the other cluster is false.
//!
//! ```text
//! a═══A ─── B═══b      A and B see each other, so a or b is true.
//! ```

use super::prelude::*;
use arrayvec::ArrayVec;

use crate::logic::tools::two_colours;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for digit in found.scope.digits.iter() {
        let (pairs, places) = (position.pairs_of(digit), position.cells_with(digit));
        let partners =
            |cell| pairs.iter().filter(|&&(_, a, _)| a == cell).map(|&(.., b)| b).collect();
        // Each cluster both ways round, with the cells that see each colour.
        let mut clusters = ArrayVec::<([CellSet; 2], [CellSet; 2]), 96>::new();
        let mut unvisited: CellSet = pairs.iter().map(|&(_, cell, _)| cell).collect();
        while let Some(start) = unvisited.first() {
            let [a, b] = two_colours::spread(start, partners);
            let [sees_a, sees_b] = [a, b].map(|colour| shape.seeing_any(colour) & places);
            clusters.extend([([a, b], [sees_a, sees_b]), ([b, a], [sees_b, sees_a])]);
            unvisited = unvisited - a - b;
        }
        for &(first, first_seen) in &clusters {
            let touching = clusters
                .iter()
                .filter(|(second, _)| first_seen[0].overlaps(second[0]) && second[0] != first[1]);
            for &(second, second_seen) in touching.filter(|(second, _)| second[0] != first[0]) {
                let cells = first[0] | first[1] | second[0] | second[1];
                let is_false = first_seen[0].overlaps(second[1]);
                let targets =
                    if is_false { first[0] } else { (first_seen[1] & second_seen[1]) - cells };
                let step = Deduction {
                    cells,
                    digits: digit.into(),
                    roles: Roles::Clusters { first, second: second[0] },
                    ..Deduction::default()
                };
                found.offer(step.removing(position, digit.into(), targets))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Clusters { first, second } = step.roles else { unreachable!() };
    let is_false = first[0].contains(step.eliminations[0].0);
    step.removing(if is_false { "step-multi-colour-wrap" } else { "step-multi-colour-trap" })
        .with("digit", step.all_digits(step.digits))
        .with("first", step.all_cells(first[0]))
        .with("first-opposite", step.all_cells(first[1]))
        .with("second", step.all_cells(second))
        .with("second-opposite", step.all_cells(step.cells - first[0] - first[1] - second))
}
