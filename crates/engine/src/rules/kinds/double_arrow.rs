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
        let (line, circles) = (filling.sums(inner), filling.sums(&[first, last]));
        !inner.is_empty() && (line.start() > circles.end() || circles.start() > line.end())
    },
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::DoubleArrow),
};
