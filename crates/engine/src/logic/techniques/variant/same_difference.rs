//! Only some differences let a same-difference line run from end to end, and only through some digits.

use super::{
    own_narrowing::{open_rules, options_of},
    prelude::*,
};
use crate::rules::{Options, machine};

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for (index, rule) in open_rules(position, &[RuleKind::SameDifference], found.changed) {
        let (line, cells) = (&rule.cells, rule.cell_set());
        let (mut allowed, mut gaps): (Options, _) = ([DigitSet::default(); _], 0);
        for gap in 0..shape.size().side() as u16 {
            // The state is how many cells were read, and the last two values. A line cannot turn back
            // to a digit that it sees.
            let next = |(at, last): (usize, [Option<u16>; 2]), value: u16| {
                let repeats = |back: usize| {
                    last[back] == Some(value) && shape.peers(line[at]).contains(line[at - 1 - back])
                };
                let fits = last[0].is_none_or(|it| it.abs_diff(value) == gap);
                (fits && !repeats(0) && !repeats(1)).then_some((at + 1, [Some(value), last[0]]))
            };
            let mut options = options_of(position, cells);
            machine::narrow(line, &mut options, [(0, [None; 2])], next, |_| true);
            if cells.iter().all(|cell| !options[cell.index()].is_empty()) {
                gaps |= 1 << gap;
                cells
                    .iter()
                    .map(Cell::index)
                    .for_each(|at| allowed[at] = allowed[at] | options[at]);
            }
        }
        let placed =
            rule.steps().map(CellSet::from_iter).find(|&it| position.blank_among(it).is_empty());
        let roles = VariantRoles::Working(Working {
            source: Part::new(placed.unwrap_or_default(), DigitSet::default()),
            number: gaps,
            ..Working::new(index, rule)
        });
        let limits = cells.iter().map(|cell| (cell, allowed[cell.index()]));
        found.offer(pattern(cells, roles).keeping(position, limits))?;
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, source, number, .. } = working(step);
    step.removing_various("step-same-difference")
        .with("rule", step.mark(mark))
        .with("source", step.all_cells(source.cells))
        .with("gaps", any_number(number))
}
