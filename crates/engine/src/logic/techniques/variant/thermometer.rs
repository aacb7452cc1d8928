//! Each digit on a thermometer is at least one more than the least that the cell before can be, and at
//! least one less than the most that the next can be.

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    for (rule, line) in &model(position).thermometers {
        let cells = CellSet::from_iter(line.iter().copied());
        for is_low in [true, false] {
            if !cells.overlaps(found.changed) {
                continue;
            }
            let mut allowed = position.shape().digits();
            let limits = (0..line.len()).map(|at| {
                let cell = line[if is_low { at } else { line.len() - 1 - at }];
                let left = position.options(cell) & allowed;
                allowed = match is_low {
                    true => DigitSet::between(left.least() + 1, 16),
                    false => DigitSet::between(1, left.greatest() - 1),
                };
                (cell, left)
            });
            let step =
                pattern(cells, VariantRoles::Direction { mark: Mark::new(*rule, cells), is_low });
            found.offer(step.keeping(position, limits))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Direction { mark, is_low } = roles(step) else { unreachable!() };
    let mut line = step.rule(mark).cells.to_vec();
    if !is_low {
        line.reverse();
    }
    // The reasoning starts at the cell before the first that loses a candidate.
    let loses = |&cell: &Cell| step.kept(cell) != step.before.options(cell);
    let start = line.iter().position(loses).unwrap_or(0).saturating_sub(1);
    let line = &line[start..=line.iter().rposition(loses).unwrap_or(start)];
    let limit = |&cell: &Cell| {
        step.value(if is_low { step.kept(cell).least() } else { step.kept(cell).greatest() })
    };
    let id = if is_low { "step-thermometer-up" } else { "step-thermometer-down" };
    step.removing_various(id)
        .with("rule", step.mark(mark))
        .with("source", step.cell(line[0]))
        .with_number("choices", step.before.options(line[0]).len())
        .with("limit", limit(&line[0]))
        .with(
            "limits",
            Argument::list(line[1..].iter().map(limit), "step-list-comma", "step-list-and"),
        )
}
