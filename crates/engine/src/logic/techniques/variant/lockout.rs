//! Some digits lie in the range of a lockout line's diamonds whatever they hold, and some digits in a
//! diamond would lock out too many for the line.

use super::{own_narrowing::open_rules, prelude::*};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for (index, rule) in open_rules(position, &[RuleKind::Lockout], found.changed) {
        let &[first, ref inner @ .., last] = &rule.cells[..] else { continue };
        let line: CellSet = inner.iter().copied().collect();
        let has_room = |range: DigitSet| {
            let left = |cell| position.options(cell) - range;
            let can_fill = |cells: CellSet| {
                cells.iter().fold(DigitSet::default(), |all, it| all | left(it)).len()
                    >= cells.len()
            };
            line.iter().all(|cell| can_fill(cell.into()))
                && shape.houses().all(|house| can_fill(shape.members(house) & line))
        };
        let (mut ends, mut locked) = ([DigitSet::default(); 2], [shape.digits(); 2]);
        for a in position.options(first).iter() {
            for b in position.options(last).iter() {
                let range = DigitSet::between(a.min(b).get().into(), a.max(b).get().into());
                if range.len() > rule.values[0].into() {
                    locked[0] = locked[0] & range;
                    if has_room(range) {
                        (ends, locked[1]) =
                            ([ends[0] | a.into(), ends[1] | b.into()], locked[1] & range);
                    }
                }
            }
        }
        let step = |cells, digits, number| {
            let working =
                Working { source: Part::new(cells, digits), number, ..Working::new(index, rule) };
            pattern(rule.cell_set(), VariantRoles::Working(working))
        };
        let diamonds = CellSet::from_iter([first, last]);
        found.offer(step(diamonds, locked[0], 0).removing(position, locked[0], line))?;
        for (end, other, allowed) in [(first, last, ends[0]), (last, first, ends[1])] {
            found.offer(step(other.into(), allowed, 0).keeping(position, [(end, allowed)]))?;
        }
        // The number tells that the diamonds were first tried for room.
        if locked[1] != locked[0] {
            found.offer(step(diamonds, locked[1], 1).removing(position, locked[1], line))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, source, number, .. } = working(step);
    let message = match source.cells.len() {
        1 => step.removing("step-lockout-diamond"),
        _ => step
            .removing_various("step-lockout-range")
            .with("by", Argument::Literal(if number == 0 { "diamonds" } else { "room" }))
            .with("digits", step.all_digits(source.digits)),
    };
    message
        .with("rule", step.mark(mark))
        .with("source", step.all_cells(source.cells))
        .with_number("gap", step.rule(mark).values[0].into())
}
