//! A diagonal, a window or another extra house holds each digit once, so it has singles and subsets as a
//! row does. The cells of a cage or a line that cannot repeat have naked subsets too.

use super::prelude::*;
use crate::logic::tools::groups;

pub(in crate::logic) fn find_single(position: &Candidates, found: &mut Found) -> Flow {
    for house in model(position)
        .extra_houses()
        .filter(|house| house.cells.overlaps(found.changed))
        .collect::<SmallVec<[_; 16]>>()
    {
        let (mut once, mut twice) = (DigitSet::default(), DigitSet::default());
        for digits in house.cells.iter().map(|cell| position.digits(cell)) {
            (once, twice) = (once | digits, twice | (once & digits));
        }
        for cell in house.cells.iter().filter(|_| once != twice) {
            for digit in (position.digits(cell) - twice).iter() {
                let roles = Roles::Variant(VariantRoles::Mark(Mark::new(house.rule, house.cells)));
                found.offer(Deduction { roles, ..Deduction::single(cell, digit, None) })?;
            }
        }
    }
    GO_ON
}

/// A hidden subset is found as the naked one that the rest of its house makes.
pub(in crate::logic) fn find_subset(position: &Candidates, found: &mut Found) -> Flow {
    let changed = found.changed;
    for count in 2..position.shape().size().side().min(9) - 1 {
        for group in model(position).groups.iter().filter(|group| group.cells.overlaps(changed)) {
            if position.blank_among(group.cells).len() <= count {
                continue;
            }
            let digits_by_cell = group.cells.iter().take(16).map(|cell| position.digits(cell));
            groups::each(digits_by_cell, count, count, |slots, digits| {
                let cells = slots.iter().filter_map(|slot| group.cells.iter().nth(slot)).collect();
                let step = pattern(cells, VariantRoles::Mark(Mark::new(group.rule, group.cells)));
                found.offer(Deduction { digits, ..step }.removing(
                    position,
                    digits,
                    group.cells - cells,
                ))
            })?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    let message = match step.only_placement() {
        Some(_) => step.placing("step-hidden-single"),
        None => step
            .removing_various("step-naked-subset")
            .with("cells", step.all_cells(step.cells))
            .with("digits", step.all_digits(step.digits)),
    };
    message.with("house", step.mark(mark))
}
