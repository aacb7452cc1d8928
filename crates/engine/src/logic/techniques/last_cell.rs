//! A house has one blank left. The one digit that the house lacks goes there.
//!
//! ```text
//! 4 1 _ 3   →   4 1 2 3
//! ```

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for house in shape.houses() {
        if let Some(digit) = position.missing(house).single()
            && let Some(cell) = shape.cells_at(house, position.places(house, digit)).next()
        {
            found.offer(Deduction::single(cell, digit, Some(house)))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    // The house begins the sentence, so the message spells it out with a capital.
    let house = step.houses[0];
    let kind = match step.shape.kind(house) {
        HouseKind::Row => "row",
        HouseKind::Column => "column",
        HouseKind::Box if step.shape.is_jigsaw() => {
            return step.placing("step-hint-last-cell").with("house", step.house(house));
        }
        HouseKind::Box => "box",
    };
    step.placing("step-last-cell")
        .with("kind", Argument::Literal(kind))
        .with("number", Argument::Number(step.shape.number(house)))
}
