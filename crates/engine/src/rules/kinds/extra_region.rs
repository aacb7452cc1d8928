//! The cells of a shaded region hold different digits.

use super::prelude::*;

pub(in crate::rules) const EXTRA_REGION: Definition = Definition {
    form: Form::Area,
    add: |rule, model| model.all_different(rule.cell_set()),
    is_broken: |rule, filling| filling.repeats(rule.cell_set().iter()),
    narrow: None,
    figures: |rule, _, _| vec![Figure::Shading(rule.cell_set(), None)],
};
