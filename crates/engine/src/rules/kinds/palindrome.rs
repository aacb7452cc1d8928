//! The digits along a palindrome read the same from either end.

use super::prelude::*;

pub(in crate::rules) const PALINDROME: Definition = Definition {
    form: Form::Line,
    add: |rule, model| model.relate(mirrored(rule), Relation::Equal),
    is_broken: |rule, filling| filling.any_pair(mirrored(rule), |a, b| a != b),
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::Palindrome),
};

fn mirrored(rule: &Rule) -> impl Iterator<Item = [Cell; 2]> {
    let pairs = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
    pairs.filter(|(a, b)| a != b).map(|(&a, &b)| [a, b])
}
