//! A diagonal from corner to corner holds each digit once.

use super::prelude::*;

pub(in crate::rules) const RISING: Definition = DIAGONAL;
pub(in crate::rules) const FALLING: Definition = DIAGONAL;

const DIAGONAL: Definition = Definition {
    form: Form::Global,
    add: |rule, model| model.all_different(cells(rule, model.size()).into()),
    is_broken: |rule, filling| filling.repeats(cells(rule, filling.shape.size())),
    narrow: None,
    figures: |rule, size, _| vec![Figure::Line(cells(rule, size), LineStyle::Diagonal, None)],
};

fn cells(rule: &Rule, size: Size) -> Vec<Cell> {
    let column =
        |row| if rule.kind == RuleKind::RisingDiagonal { size.side() - 1 - row } else { row };
    (0..size.side()).filter_map(|row| size.shape().cell(row, column(row))).collect()
}
