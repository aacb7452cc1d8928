//! A number outside the grid is the sum of the first X digits from its side, where X is the first.

use super::prelude::*;
use crate::{board::MAX_SIDE, rules::with_sum};

pub(in crate::rules) const X_SUM: Definition = Definition {
    form: Form::RowOrColumn,
    add: |_, _| {},
    is_broken: |rule, filling| {
        !filling.options(rule.cells[0]).any(|count| {
            let rest = filling.sums(&rule.cells[1..count.into()]);
            rule.values[0].checked_sub(count).is_some_and(|it| rest.contains(&it))
        })
    },
    narrow: Some(|rule, size, options| {
        let mut allowed = [DigitSet::default(); MAX_SIDE];
        for first in options[rule.cells[0].index()].iter() {
            for set in sets(rule, size, first, |cell| options[cell.index()]) {
                let others = size.shape().digits() - set - first.into();
                allowed[0] = allowed[0] | first.into();
                for (at, allowed) in allowed.iter_mut().enumerate().skip(1) {
                    *allowed = *allowed | if at <= first.index() { set } else { others };
                }
            }
        }
        for (cell, allowed) in rule.cells.iter().zip(allowed) {
            options[cell.index()] = options[cell.index()] & allowed;
        }
    }),
    figures: |rule, size, _| clue(rule, size, ClueSign::XSum),
};

/// The sets of digits that can follow this first digit to make the sum.
pub(crate) fn sets(
    rule: &Rule,
    size: Size,
    first: Digit,
    options: impl Fn(Cell) -> DigitSet,
) -> impl Iterator<Item = DigitSet> {
    let (inside, outside) = rule.cells[1..].split_at(first.index());
    let can_hold = move |cells: &[Cell], set: DigitSet| {
        let mut all = DigitSet::default();
        cells.iter().all(|&cell| {
            all = all | options(cell);
            !(options(cell) & set).is_empty()
        }) && (set - all).is_empty()
    };
    let rest = i32::from(rule.values[0]) - i32::from(first.get());
    with_sum(size, inside.len(), rest).iter().copied().filter(move |&set| {
        !set.contains(first)
            && can_hold(inside, set)
            && can_hold(outside, size.shape().digits() - set - first.into())
    })
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 144,
    givens: 4,
    propose: |proposal| {
        proposal.outside(&STRAIGHT, |proposal, cells| {
            let values = proposal.values(&cells);
            Some(Rule::new(RuleKind::XSum, cells, [values[..values[0].into()].iter().sum()]))
        })
    },
};
