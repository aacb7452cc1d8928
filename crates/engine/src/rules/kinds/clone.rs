//! Two areas of the same shape hold the same digits in the same places.

use super::prelude::*;

pub(in crate::rules) const CLONE: Definition = Definition {
    form: Form::Copy,
    add: |rule, model| model.relate(twins(rule), Relation::Equal),
    is_broken: |rule, filling| filling.any_pair(twins(rule), |a, b| a != b),
    narrow: None,
    figures: |rule, _, nth| {
        let halves = rule.cells.chunks(rule.cells.len() / 2);
        halves.map(|half| Figure::Shading(half.to_vec().into(), Some(nth as u16 + 1))).collect()
    },
};

fn twins(rule: &Rule) -> impl Iterator<Item = [Cell; 2]> {
    let (cells, copies) = rule.cells.split_at(rule.cells.len() / 2);
    cells.iter().zip(copies).filter(|(a, b)| a != b).map(|(&a, &b)| [a, b])
}
