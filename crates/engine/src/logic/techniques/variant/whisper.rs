//! Neighbours on a whisper are too far apart to be both low or both high, so low and high digits take
//! turns. One cell that is known to be low settles them all.

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let side = position.shape().size().side() as i32;
    let rules = position.rules().list().iter().enumerate();
    for (index, rule) in rules.filter(|(_, rule)| rule.kind == RuleKind::Whisper) {
        let gap = i32::from(rule.values[0]);
        if 2 * gap < side || !rule.cell_set().overlaps(found.changed) {
            continue;
        }
        let halves = [DigitSet::between(1, side - gap), DigitSet::between(gap + 1, side)];
        let settled = rule.cells.iter().enumerate().find_map(|(at, &cell)| {
            let half =
                halves.iter().position(|&half| (position.options(cell) - half).is_empty())?;
            Some((at, cell, half))
        });
        if let Some((from, cell, half)) = settled {
            let mark = Mark::new(index, cell.into());
            let step =
                pattern(rule.cell_set(), VariantRoles::Direction { mark, is_low: half == 0 });
            let turns = rule
                .cells
                .iter()
                .enumerate()
                .map(|(at, &cell)| (cell, halves[(half + at + from) % 2]));
            found.offer(step.keeping(position, turns))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Direction { mark, is_low } = roles(step) else { unreachable!() };
    let gap = usize::from(step.rules.list()[usize::from(mark.rule)].values[0]);
    let digit = |value: usize| step.digit(Digit::from_index(value - 1));
    step.removing_various("step-high-and-low")
        .with("low", digit(step.shape.size().side() - gap))
        .with("high", digit(gap + 1))
        .with("rule", step.mark(mark))
        .with_number("gap", gap)
        .with("source", step.cell(mark.cell))
        .with("digits", step.any_digit(step.before.options(mark.cell)))
        .with("half", Argument::Literal(if is_low { "low" } else { "high" }))
}
