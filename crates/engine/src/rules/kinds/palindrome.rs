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

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 44,
    givens: 12,
    propose: |proposal| {
        proposal.line(3..=8, |proposal, line| {
            let rule = Rule::new(RuleKind::Palindrome, line, []);
            let can_match = mirrored(&rule).all(|[a, b]| !proposal.shape.peers(a).contains(b));
            can_match.then_some(rule)
        })
    },
};
