//! A digit in a quadruple's circle stands in one of the four cells around it. So it leaves each cell that
//! sees all its places there.

use super::{own_narrowing::open_rules, prelude::*};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    for (index, rule) in open_rules(position, &[RuleKind::Quadruple], found.changed) {
        let cells = rule.cell_set();
        for digit in position.digits_in(cells).iter() {
            let wanted = rule.values.iter().filter(|&&value| value == digit.get().into()).count();
            if wanted > position.placed_in(cells).filter(|&it| it == digit).count() {
                let places = position.cells_with(digit) & cells;
                let step = pattern(places, VariantRoles::Mark(Mark::new(index, cells)));
                let step = Deduction { digits: digit.into(), ..step };
                found.offer(step.removing(
                    position,
                    digit.into(),
                    position.shape().seeing(places),
                ))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    step.removing_various("step-quadruple-digit")
        .with("rule", step.mark(mark))
        .with("sought", step.all_digits(step.digits))
        .with("places", step.any_cell(step.cells))
}
