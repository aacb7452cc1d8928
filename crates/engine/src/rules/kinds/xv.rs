//! Digits with an X between them add up to 10, and those with a V to 5. Under the negative rule, no other
//! neighbours do.

use super::prelude::*;

pub(in crate::rules) const XV: Definition = Definition {
    form: Form::Edge,
    add: |rule, model| model.relate(rule.steps(), Relation::Sum(rule.values[0])),
    is_broken: |rule, filling| !filling.can_step(&rule.cells, |a, b| a + b == rule.values[0]),
    narrow: None,
    figures: |rule, _, _| {
        let sign = if rule.values[0] == 5 { EdgeSign::V } else { EdgeSign::X };
        Vec::from_iter(rule.steps().map(|cells| Figure::Edge(cells, sign, None)))
    },
};

pub(in crate::rules) const NEGATIVE_XV: Definition = Definition {
    form: Form::Negative,
    add: |_, model| {
        for sum in SUMS {
            let edges = unmarked_edges(model.size(), model.rules(), &[RuleKind::Xv]);
            model.relate(edges, Relation::NotSum(sum));
        }
    },
    is_broken: |_, filling| {
        let edges = unmarked_edges(filling.shape.size(), filling.rules, &[RuleKind::Xv]);
        filling.any_pair(edges, |a, b| SUMS.contains(&(a + b)))
    },
    narrow: None,
    figures: no_figure,
};

const SUMS: [u16; 2] = [5, 10];

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 56,
    givens: 8,
    propose: |proposal| proposal.edge(RuleKind::Xv, if proposal.roll(0..=2) == 0 { 5 } else { 10 }),
};

pub(in crate::rules) fn every_sign(proposal: &Proposal) -> Vec<Rule> {
    let mut rules =
        proposal.every_edge(|a, b| SUMS.contains(&(a + b)).then_some((RuleKind::Xv, a + b)));
    rules.push(Rule::global(RuleKind::NegativeXv));
    rules
}
