//! A cell that sees every place of a digit in a house cannot hold that digit. In a variant it may see
//! them along a diagonal, in a cage or by a chess move.

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, model, changed) = (position.shape(), model(position), found.changed);
    if shape.extra_peers(Cell::from_index(0)).is_none() {
        return GO_ON;
    }
    let usual = shape.boxes_then_lines().map(|house| (shape.members(house), Ok(house)));
    let extra = model.extra_houses().map(|it| (it.cells, Err(Mark::new(it.rule, it.cells))));
    let places = SmallVec::<[CellSet; 16]>::from_iter(
        shape.digits().iter().map(|it| position.cells_with(it)),
    );
    for (members, house) in usual.chain(extra).filter(|(members, _)| members.overlaps(changed)) {
        for (digit, &places) in shape.digits().iter().zip(&places) {
            let cells = places & members;
            let targets = if cells.is_empty() { continue } else { shape.seeing(cells) & places };
            if !targets.is_empty() {
                let roles = house.err().map_or(VariantRoles::House, VariantRoles::Mark);
                let step = Deduction {
                    houses: house.into_iter().collect(),
                    digits: digit.into(),
                    ..pattern(cells, roles)
                };
                found.offer(step.removing(position, digit.into(), targets))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let house = match roles(step) {
        VariantRoles::Mark(mark) => step.mark(mark),
        _ => step.house(step.houses[0]),
    };
    step.removing("step-common-peer")
        .with("rules", step.all_marks(step.sights()))
        .with("house", house)
        .with("box", step.box_kind())
        .with("digit", step.all_digits(step.digits))
        .with("places", step.any_cell(step.cells))
}
