//! A renban holds a run of consecutive digits, in any order.

use super::prelude::*;
use crate::rules::combinations;

pub(in crate::rules) const RENBAN: Definition = Definition {
    form: Form::Line,
    add: |rule, model| {
        model.one_of(rule.cell_set(), combinations::runs(model.size(), rule.cell_set().len()));
    },
    is_broken: |rule, filling| {
        let cells = Vec::from(rule.cell_set());
        let values = Vec::from_iter(cells.iter().filter_map(|&cell| filling.value(cell)));
        filling.repeats(cells.clone()) || span(&values) > cells.len()
    },
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::Renban),
};

/// The length of the shortest run that has all the values.
fn span(values: &[u16]) -> usize {
    let ends = values.iter().min().zip(values.iter().max());
    ends.map_or(0, |(least, greatest)| usize::from(greatest - least) + 1)
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 52,
    givens: 6,
    propose: |proposal| proposal.line(3..=5, |_, line| Some(Rule::new(RuleKind::Renban, line, []))),
};
