//! A between line or a quadruple rules out the candidates that its own rule has no room for.

use super::prelude::*;
use crate::{
    Technique,
    rules::{Options, Rule},
};

pub(in crate::logic) fn find_between(position: &Candidates, found: &mut Found) -> Flow {
    each_rule(position, Kind::Between, found, |_, narrow| narrow(&|cell| position.options(cell)))
}

pub(in crate::logic) fn find_quadruple(position: &Candidates, found: &mut Found) -> Flow {
    each_rule(position, Kind::Quadruple, found, |_, narrow| narrow(&|cell| position.options(cell)))
}

/// Gives what a rule leaves of the options that it is handed.
type Narrow<'a> = &'a dyn Fn(&dyn Fn(Cell) -> DigitSet) -> Options;

/// Offers what `allowed` leaves of the cells of each rule of the kind.
pub(super) fn each_rule(
    position: &Candidates,
    kind: Kind,
    found: &mut Found,
    allowed: impl Fn(&Rule, Narrow) -> Options,
) -> Flow {
    for &index in &model(position).others {
        let rule = &position.rules().list()[index];
        let cells = rule.cell_set();
        if rule.kind != kind
            || position.blank_among(cells).is_empty()
            || !cells.overlaps(found.changed)
        {
            continue;
        }
        let allowed = allowed(rule, &|options| {
            let mut narrowed = [DigitSet::default(); _];
            cells.iter().for_each(|cell| narrowed[cell.index()] = options(cell));
            kind.definition()
                .narrow
                .inspect(|narrow| narrow(rule, position.shape().size(), &mut narrowed));
            narrowed
        });
        let step = pattern(cells, VariantRoles::Mark(Mark::new(index, cells)));
        found.offer(
            step.keeping(position, cells.iter().map(|cell| (cell, allowed[cell.index()]))),
        )?;
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    let id = if step.technique == Technique::BetweenLine {
        "step-between-line"
    } else {
        "step-quadruple"
    };
    step.removing_various(id).with("rule", step.mark(mark))
}
