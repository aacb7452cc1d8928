//! A grey circle holds an odd digit, and a grey square an even one.

use super::prelude::*;

pub(in crate::rules) const ODD: Definition = definition::<1>();
pub(in crate::rules) const EVEN: Definition = definition::<0>();

const fn definition<const REMAINDER: u8>() -> Definition {
    Definition {
        form: Form::Cell,
        add: |rule, model| {
            let digits = model.shape.digits().iter().filter(|digit| digit.get() % 2 == REMAINDER);
            model.limit(rule.cells[0], digits.collect());
        },
        is_broken: |rule, filling| {
            filling.value(rule.cells[0]).is_some_and(|value| value % 2 != u16::from(REMAINDER))
        },
        narrow: None,
        figures: |rule, _, _| {
            let sign = if REMAINDER == 0 { CellSign::Even } else { CellSign::Odd };
            vec![Figure::InCell(rule.cells[0], sign)]
        },
    }
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 26,
    givens: 16,
    propose: |proposal| {
        proposal.sign(|value| if value % 2 == 0 { RuleKind::Even } else { RuleKind::Odd })
    },
};
