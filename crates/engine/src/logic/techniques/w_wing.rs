//! Two cells are each X or Z, and a house has X only in cells that see one or the other. They
//! cannot both be X, so Z leaves every cell that sees both.
//!
//! ```text
//! XZ ─── X
//!        ║
//!   XZ ─ X
//! ```

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for (first, second) in position.cells_with_count(2).pairs() {
        let digits = position.digits(first);
        if digits != position.digits(second) || shape.peers(first).contains(second) {
            continue;
        }
        for (x, z) in digits.iter().flat_map(|x| (digits - x.into()).iter().map(move |z| (x, z))) {
            let targets = shape.peers(first) & shape.peers(second) & position.cells_with(z);
            if targets.is_empty() {
                continue;
            }
            for (house, a, b) in position.pairs_of(x) {
                if shape.peers(first).contains(a) && shape.peers(second).contains(b) {
                    let path = [(first, z), (first, x), (a, x), (b, x), (second, x), (second, z)];
                    let links =
                        ChainLink::alternating(path.map(|(cell, digit)| Node::at(cell, digit)));
                    found.offer(
                        Deduction { houses: smallvec![house], ..Deduction::of_links(links) }
                            .removing(position, z.into(), targets),
                    )?;
                }
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let ends = step.links[0].start().cells | step.links[4].end().cells;
    step.removing("step-w-wing")
        .with("ends", step.all_cells(ends))
        .with("digits", step.any_digit(step.digits))
        .with("x", step.digit(step.links[0].end().digit))
        .with("house", step.house(step.houses[0]))
}
