//! A nabner holds one of the sets that have no two consecutive digits, and a long one has few.

use super::{
    own_narrowing::{narrowed, open_rules},
    prelude::*,
};
use crate::rules::nabner;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    for (index, rule) in open_rules(position, &[RuleKind::Nabner], found.changed) {
        let mut sets = Vec::new();
        nabner::each_set(rule.cell_set(), &|cell| position.options(cell), &mut |set| {
            sets.push(set)
        });
        let ways = Ways::of(sets.into_iter().map(DigitSet::iter));
        let roles = VariantRoles::Working(Working { ways, ..Working::new(index, rule) });
        found.offer(narrowed(position, rule, roles))?;
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, ways, .. } = working(step);
    step.removing_various("step-nabner-sets")
        .with("rule", step.mark(mark))
        .with("ways", step.ways(ways, "step-list-run"))
}
