//! Neighbours along a same-difference line all differ by one amount.

use super::prelude::*;

pub(in crate::rules) const SAME_DIFFERENCE: Definition = Definition {
    form: Form::Line,
    add: |_, _| {},
    is_broken: |rule, filling| {
        let mut gaps = 0..filling.shape.size().side() as u16;
        !gaps.any(|gap| filling.can_step(&rule.cells, |a, b| a.abs_diff(b) == gap))
    },
    narrow: Some(|rule, _, options| {
        // The state is the last value and the difference, once they are known.
        let next = |(last, gap): (Option<u16>, Option<u16>), value: u16| {
            let own = last.map(|last| last.abs_diff(value));
            (gap.is_none() || gap == own).then_some((Some(value), own))
        };
        machine::narrow(&rule.cells, options, [(None, None)], next, |_| true);
    }),
    figures: |rule, size, _| line(rule, size, LineStyle::SameDifference),
};
