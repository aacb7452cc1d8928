//! The digits along a thermometer rise from its bulb. Along a slow one they rise or stay the same.

use super::prelude::*;

pub(in crate::rules) const THERMOMETER: Definition = Definition {
    form: Form::Line,
    add: |rule, model| model.rising(&rule.cells),
    is_broken: |rule, filling| !filling.can_step(&rule.cells, |a, b| a < b),
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::Thermometer),
};

pub(in crate::rules) const SLOW_THERMOMETER: Definition = Definition {
    form: Form::Line,
    add: |rule, model| model.relate(rule.steps(), Relation::AtMost),
    is_broken: |rule, filling| !filling.can_step(&rule.cells, |a, b| a <= b),
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::SlowThermometer),
};

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 44,
    givens: 6,
    propose: |proposal| {
        proposal.line(3..=7, |_, line| Some(Rule::new(RuleKind::Thermometer, line, [])))
    },
};
