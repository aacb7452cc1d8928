//! An almost locked set shares a restricted digit X with one set and Y with another. It must hold
//! X or Y, so one of the outer sets is locked, and a digit Z that both have leaves every cell
//! that sees all their Zs.
//!
//! ```text
//! {X Z …} ─X─ {X Y …} ─Y─ {Y Z …}
//! ```

use super::prelude::*;
use crate::logic::tools::almost_locked::{self, Restrictions, Sets};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let mut sets = Sets::new();
    almost_locked::gather(position, almost_locked::usual_sizes(position), &mut sets);
    let restrictions = Restrictions::new(position, &sets);
    let mut wings = SmallVec::<[_; 256]>::new();
    for middle in &sets {
        let count = sets.partition_point(|set| middle.size + set.size < found.max_size);
        wings.clear();
        restrictions.each(middle, count, |at, digits| {
            // A wing is of use only if it can rule out another of its digits.
            let set = &sets[at];
            let sees = |it: Digit| set.digits.iter().any(|z| z != it && !set.seeing(z).is_empty());
            wings.extend(digits.iter().filter(|&it| sees(it)).map(|digit| (set, digit)));
            GO_ON
        })?;
        for (at, &(second, y)) in wings.iter().enumerate() {
            for &(first, x) in wings[..at].iter().filter(|&&(_, x)| x != y) {
                if middle.size + first.size + second.size > found.max_size {
                    break;
                }
                let shared = (first.digits & second.digits) - x.into() - y.into();
                let targets = |z| first.seeing(z) & second.seeing(z);
                if first.seen_by.overlaps(second.seen_by)
                    && shared.iter().any(|z| !targets(z).is_empty())
                {
                    let parts @ [middle, first, second] =
                        [middle, first, second].map(|set| set.part());
                    let step = Deduction::of_parts(
                        &parts,
                        Roles::AlsXyWing { middle, first, second, x, y },
                    );
                    found.offer(
                        shared
                            .iter()
                            .fold(step, |step, z| step.removing(position, z.into(), targets(z))),
                    )?;
                }
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::AlsXyWing { middle, first, second, x, y } = step.roles else { unreachable!() };
    step.removing_various("step-als-xy-wing")
        .with("a-cells", step.all_cells(first.cells))
        .with("a-digits", step.all_digits(first.digits))
        .with("b-cells", step.all_cells(second.cells))
        .with("b-digits", step.all_digits(second.digits))
        .with("c-cells", step.all_cells(middle.cells))
        .with("c-digits", step.all_digits(middle.digits))
        .with("x", step.digit(x))
        .with("y", step.digit(y))
        .with("needed", step.all_digits(step.removed_digits()))
}
