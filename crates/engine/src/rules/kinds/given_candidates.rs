//! A cell holds one of the candidates that the puzzle gives it, as in Sukaku.

use super::prelude::*;

pub(in crate::rules) const CANDIDATES: Definition = Definition {
    form: Form::Candidates,
    add: |rule, model| model.limit(rule.cells[0], digits(rule)),
    is_broken: |rule, filling| {
        filling.value(rule.cells[0]).is_some_and(|value| !rule.values.contains(&value))
    },
    narrow: None,
    figures: |rule, _, _| vec![Figure::Candidates(rule.cells[0], digits(rule))],
};

fn digits(rule: &Rule) -> DigitSet {
    rule.values.iter().filter_map(|&value| Digit::new(value as u8)).collect()
}
