//! A number outside the grid counts the digits from its side that are larger than all before them.

use super::prelude::*;

pub(in crate::rules) const SKYSCRAPER: Definition = Definition {
    form: Form::RowOrColumn,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let views = rule.cells.iter().fold(vec![(0, 0)], |views, &cell| {
            let further = |(tallest, seen): (u16, u16)| {
                filling
                    .options(cell)
                    .map(move |it| (it.max(tallest), seen + u16::from(it > tallest)))
            };
            let mut views = Vec::from_iter(views.into_iter().flat_map(further));
            views.sort_unstable();
            views.dedup();
            views
        });
        views.iter().all(|&(_, seen)| seen != rule.values[0])
    },
    narrow: Some(|rule, _, options| {
        // The state is how many cells were read, the tallest of them, and how many are seen. The digits
        // differ, so the tallest is at least their number.
        let next = |[read, tallest, seen]: [u16; 3], value: u16| {
            let state = [read + 1, value.max(tallest), seen + u16::from(value > tallest)];
            (value != tallest && state[1] > read && state[2] <= rule.values[0]).then_some(state)
        };
        machine::narrow(&rule.cells, options, [[0; 3]], next, |state| state[2] == rule.values[0]);
    }),
    figures: |rule, size, _| clue(rule, size, ClueSign::Skyscraper),
};

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 180,
    givens: 10,
    propose: |proposal| {
        proposal.outside(&STRAIGHT, |proposal, cells| {
            let values = proposal.values(&cells);
            let is_seen = |&at: &usize| values[..at].iter().all(|&before| before < values[at]);
            Some(Rule::new(
                RuleKind::Skyscraper,
                cells,
                [(0..values.len()).filter(is_seen).count() as u16],
            ))
        })
    },
};
