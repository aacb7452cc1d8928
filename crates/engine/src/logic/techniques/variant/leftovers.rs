//! Some rows of a jigsaw hold the same digits as the same number of regions. So the cells of the rows
//! that are outside those regions hold the same digits as the regions' cells that are outside the rows.

use super::prelude::*;

/// The most cells on each side that a person compares.
const MOST_CELLS: usize = 5;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, model) = (position.shape(), model(position));
    if !shape.is_jigsaw() {
        return GO_ON;
    }
    let regions =
        (0..shape.size().side()).map(|nth| (shape.members(shape.house(HouseKind::Box, nth)), 1));
    let regions = SmallVec::<[_; 16]>::from_iter(regions);
    for area in model.areas().iter().filter(|area| shape.kind(area.houses[0]) != HouseKind::Box) {
        // With a sum of 1 for each house, the total counts the lines that no region makes up for.
        let [_, _, Balance { plus, minus, total }] = area.balances(1, &regions, shape.all_cells());
        if total != 0 || plus.len() > MOST_CELLS || !(plus | minus).overlaps(found.changed) {
            continue;
        }
        for (from, to) in [(plus, minus), (minus, plus)] {
            let step = Deduction {
                houses: area.houses.clone(),
                ..pattern(plus | minus, VariantRoles::Leftovers { inside: plus, from })
            };
            let options =
                from.iter().fold(DigitSet::default(), |all, cell| all | position.options(cell));
            found.offer(step.clone().keeping(position, to.iter().map(|cell| (cell, options))))?;
            for digit in position.placed_in(from) {
                let places = to & position.cells_with(digit);
                if let Some(cell) = places
                    .first()
                    .filter(|_| places.len() == 1 && position.placed_in(to).all(|it| it != digit))
                {
                    found.offer(Deduction { placement: Some((cell, digit)), ..step.clone() })?;
                }
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Leftovers { inside, from } = roles(step) else { unreachable!() };
    let (held, lacked) = (step.before.options_in(from), step.removed_digits());
    let message = match step.only_placement() {
        Some((_, digit)) => {
            let holder = step.before.placed(from).find(|&(_, placed)| placed == digit);
            let holder = holder.into_iter().map(|(cell, _)| cell).collect();
            step.placing("step-leftovers-places").with("placed", step.placed_digits(holder))
        }
        None if held.len() < lacked.len() => {
            step.removing_various("step-leftovers-hold").with("digits", step.any_digit(held))
        }
        None => step.removing_various("step-leftovers-lack").with("digits", step.any_digit(lacked)),
    };
    let same = Message::new("step-leftovers")
        .with("lines", step.all_houses(&step.houses))
        .with("inside", step.all_cells(inside))
        .with("outside", step.all_cells(step.cells - inside));
    message.with("same", Argument::Message(same)).with("from", step.all_cells(from))
}
