//! An almost locked set is N cells of a house with N + 1 candidates: it holds all but one of them.
//! If two sets share a digit X that cannot be in both, one of them lacks X and holds all its
//! other digits. So a second shared digit Z leaves every cell that sees all their Zs.
//!
//! ```text
//! {X Z …} ─X─ {X Z …}
//! ```
//!
//! With two such Xs, both sets are locked. A WXYZ-Wing is a single cell and a set of three.

use super::prelude::*;
use crate::logic::tools::{
    almost_locked::{self, AlmostLocked, Restrictions, Sets},
    places::Places,
};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let mut sets = Sets::new();
    almost_locked::gather(position, almost_locked::usual_sizes(position), &mut sets);
    let restrictions = Restrictions::new(position, &sets);
    for (at, second) in sets.iter().enumerate() {
        let count = sets[..at].partition_point(|first| first.size + second.size <= found.max_size);
        restrictions.each(second, count, |first, restricted| {
            offer(position, [&sets[first], second], restricted, found)
        })?;
    }
    GO_ON
}

/// One cell, with a set of `N`.
pub(in crate::logic) fn find_wing<const N: usize>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let (shape, places) = (position.shape(), Places::new(position));
    let mut sets = Sets::new();
    almost_locked::gather(position, 1..=1, &mut sets);
    let singles: SmallVec<[_; 81]> =
        sets.iter().map(|it| (it.cells, it.digits, shape.seeing(it.cells))).collect();
    let restricted = |&(cell, own, seen): &(CellSet, DigitSet, CellSet), cells: CellSet, digits| {
        if !(own - digits).is_empty() || cell.overlaps(cells) {
            return DigitSet::default();
        }
        own.iter().filter(|&digit| (cells & places.of(digit)).is_within(seen)).collect()
    };
    if singles.is_empty() {
        return GO_ON;
    }
    let is_wanted =
        |cells, digits| singles.iter().any(|it| !restricted(it, cells, digits).is_empty());
    almost_locked::gather_wanted(position, N..=N, is_wanted, &mut sets);
    for set in &sets[singles.len()..] {
        for (single, cell) in singles.iter().zip(&sets) {
            let restricted = restricted(single, set.cells, set.digits);
            if !restricted.is_empty() {
                offer(position, [cell, set], restricted, found)?;
            }
        }
    }
    GO_ON
}

fn offer(
    position: &Candidates,
    [first, second]: [&AlmostLocked; 2],
    restricted: DigitSet,
    found: &mut Found,
) -> Flow {
    let is_double = !restricted.at_most_one();
    let digits = match is_double {
        true => first.digits | second.digits,
        false => (first.digits & second.digits) - restricted,
    };
    let targets = |digit| match is_double && !restricted.contains(digit) {
        true => first.seeing(digit) | second.seeing(digit),
        false => first.seeing(digit) & second.seeing(digit),
    };
    if digits.iter().all(|digit| targets(digit).is_empty()) {
        return GO_ON;
    }
    let (first, second) = (first.part(), second.part());
    let pattern = Deduction::of_parts(&[first, second], Roles::AlsXz { first, second, restricted });
    found
        .offer(digits.iter().fold(pattern, |step, z| step.removing(position, z.into(), targets(z))))
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::AlsXz { first, second, restricted } = step.roles else { unreachable!() };
    let id = if restricted.len() == 1 { "step-als-xz" } else { "step-als-xz-doubly-linked" };
    step.removing_various(id)
        .with("a-cells", step.all_cells(first.cells))
        .with("a-digits", step.all_digits(first.digits))
        .with("b-cells", step.all_cells(second.cells))
        .with("b-digits", step.all_digits(second.digits))
        .with("restricted", step.all_digits(restricted))
        .with("needed", step.all_digits(step.removed_digits()))
}
