//! A pivot that is X or Y sees a cell that is X or Z and one that is Y or Z. One of those pincers is
//! Z, so Z leaves every cell that sees both.
//!
//! ```text
//! XY ─── XZ      In an XYZ-Wing the pivot can be Z too, so the cell must see the pivot as well.
//! │
//! YZ      z
//! ```

use super::prelude::*;

pub(in crate::logic) fn find_xy(position: &Candidates, found: &mut Found) -> Flow {
    find(position, 2, found)
}

pub(in crate::logic) fn find_xyz(position: &Candidates, found: &mut Found) -> Flow {
    find(position, 3, found)
}

fn find(position: &Candidates, pivot_size: usize, found: &mut Found) -> Flow {
    let (shape, bivalue) = (position.shape(), position.cells_with_count(2));
    let pivots = if pivot_size == 2 { bivalue } else { position.cells_with_count(pivot_size) };
    for pivot in pivots.iter() {
        let shares =
            |&cell: &Cell| (position.digits(cell) & position.digits(pivot)).len() == pivot_size - 1;
        let pincers: CellSet = (bivalue & shape.peers(pivot)).iter().filter(shares).collect();
        for (first, second) in pincers.pairs() {
            let [own, a, b] = [pivot, first, second].map(|cell| position.digits(cell));
            let z = a & b;
            if z.len() == 1 && own | z == a | b && (pivot_size == 3 || (own & z).is_empty()) {
                let holders = [pivot, first, second]
                    .into_iter()
                    .filter(|&cell| !(position.digits(cell) & z).is_empty());
                let targets = shape.seeing(holders.collect());
                if (position.digits_in(targets) & z).is_empty() {
                    continue;
                }
                let (pivot, pincers) =
                    (Part::new(pivot, own), [Part::new(first, a), Part::new(second, b)]);
                let pattern = Deduction::of_parts(
                    &[pivot, pincers[0], pincers[1]],
                    Roles::Wing { pivot, pincers },
                );
                found.offer(pattern.removing(position, z, targets))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Wing { pivot, pincers: [first, second] } = step.roles else { unreachable!() };
    step.removing("step-xy-wing")
        .with("pivot", step.all_cells(pivot.cells))
        .with("pivot-digits", step.any_digit(pivot.digits))
        .with("first", step.all_cells(first.cells))
        .with("second", step.all_cells(second.cells))
        .with("x", step.all_digits(first.digits - second.digits))
        .with("y", step.all_digits(second.digits - first.digits))
        .with("z", step.all_digits(first.digits & second.digits))
}
