//! A white dot joins digits that differ by 1, and a black dot joins a digit to its double. A number on
//! the dot replaces the 1 or the 2. Under the negative rule, an edge with no dot has no such ratio.

use super::prelude::*;

pub(in crate::rules) const WHITE_DOT: Definition = Definition {
    form: Form::Edge,
    add: |rule, model| model.relate(rule.steps(), Relation::Difference(rule.values[0])),
    is_broken: |rule, filling| {
        !filling.can_step(&rule.cells, |a, b| a.abs_diff(b) == rule.values[0])
    },
    narrow: None,
    figures: |rule, size, _| dot(rule, size, EdgeSign::WhiteDot),
};

pub(in crate::rules) const BLACK_DOT: Definition = Definition {
    form: Form::Edge,
    add: |rule, model| model.relate(rule.steps(), Relation::Ratio(rule.values[0])),
    is_broken: |rule, filling| {
        !filling.can_step(&rule.cells, |a, b| has_ratio(a, b, rule.values[0]))
    },
    narrow: None,
    figures: |rule, size, _| dot(rule, size, EdgeSign::BlackDot),
};

pub(in crate::rules) const NEGATIVE_RATIO: Definition = Definition {
    form: Form::Negative,
    add: |_, model| {
        for ratio in ratios(model.rules()) {
            model.relate(undotted(model.size(), model.rules()), Relation::NotRatio(ratio));
        }
    },
    is_broken: |_, filling| {
        let ratios = ratios(filling.rules);
        filling.any_pair(undotted(filling.shape.size(), filling.rules), |a, b| {
            ratios.iter().any(|&ratio| has_ratio(a, b, ratio))
        })
    },
    narrow: None,
    figures: no_figure,
};

pub(super) fn undotted(size: Size, rules: &[Rule]) -> Vec<[Cell; 2]> {
    unmarked_edges(size, rules, &[RuleKind::WhiteDot, RuleKind::BlackDot])
}

/// Those of the puzzle's black dots, or 2 if it has none.
fn ratios(rules: &[Rule]) -> Vec<u16> {
    let dots = rules.iter().filter(|rule| rule.kind == RuleKind::BlackDot);
    let mut ratios = Vec::from_iter(dots.filter_map(Rule::value));
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() { vec![2] } else { ratios }
}

fn has_ratio(a: u16, b: u16, ratio: u16) -> bool {
    a * ratio == b || b * ratio == a
}

fn dot(rule: &Rule, size: Size, sign: EdgeSign) -> Vec<Figure> {
    Vec::from_iter(rule.steps().map(|cells| Figure::Edge(cells, sign, label(rule, size))))
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 68,
    givens: 6,
    propose: |proposal| match proposal.roll(0..=4) {
        0 | 1 => proposal.edge(RuleKind::BlackDot, 2),
        _ => proposal.edge(RuleKind::WhiteDot, 1),
    },
};

pub(in crate::rules) fn every_dot(proposal: &Proposal) -> Vec<Rule> {
    let mut rules = proposal.every_edge(|a, b| {
        let white = (a.abs_diff(b) == 1).then_some((RuleKind::WhiteDot, 1));
        has_ratio(a, b, 2).then_some((RuleKind::BlackDot, 2)).or(white)
    });
    rules.extend([RuleKind::NonConsecutive, RuleKind::NegativeRatio].map(Rule::global));
    rules
}
