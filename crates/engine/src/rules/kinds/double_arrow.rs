//! The digits between the two circles of a double arrow add up to the digits in the circles.

use super::prelude::*;

pub(in crate::rules) const DOUBLE_ARROW: Definition = Definition {
    form: Form::Line,
    add: |rule, model| {
        if let &[first, ref inner @ .., last] = &rule.cells[..]
            && !inner.is_empty()
        {
            model.sum(inner.iter().map(|&cell| (cell, 1)).chain([(first, -1), (last, -1)]), 0);
        }
    },
    is_broken: |rule, filling| {
        let &[first, ref inner @ .., last] = &rule.cells[..] else { return false };
        let line = filling.sums(inner);
        // A loop's one circle counts twice.
        let mut circles = filling.sums(&[first, last]).step_by(if first == last { 2 } else { 1 });
        !inner.is_empty() && !circles.any(|sum| line.contains(&sum))
    },
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::DoubleArrow),
};
