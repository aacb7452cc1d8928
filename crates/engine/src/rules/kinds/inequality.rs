//! The sign between two cells points at the smaller digit.

use super::prelude::*;

pub(in crate::rules) const INEQUALITY: Definition = Definition {
    form: Form::Sign,
    add: |rule, model| model.relate(rule.steps(), Relation::Less),
    is_broken: |rule, filling| !filling.can_step(&rule.cells, |a, b| a < b),
    narrow: None,
    figures: |rule, _, _| rule.steps().map(|it| Figure::Edge(it, EdgeSign::Less, None)).collect(),
};

impl Rule {
    /// A sign between two cells that share an edge.
    pub fn inequality(smaller: Cell, larger: Cell) -> Self {
        Self::new(RuleKind::Inequality, [smaller, larger], [])
    }
}
