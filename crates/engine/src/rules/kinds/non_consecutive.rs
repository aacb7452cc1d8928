//! Cells that share an edge do not hold consecutive digits, unless a dot stands between them.

use super::kropki::undotted;
use super::prelude::*;

pub(in crate::rules) const NON_CONSECUTIVE: Definition = Definition {
    form: Form::Global,
    add: |_, model| model.relate(undotted(model.size(), model.rules()), Relation::NotDifference(1)),
    is_broken: |_, filling| {
        filling.any_pair(undotted(filling.shape.size(), filling.rules), |a, b| a.abs_diff(b) == 1)
    },
    narrow: None,
    figures: no_figure,
};
