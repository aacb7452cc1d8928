//! A minimum is smaller than the cells that share an edge with it, and a maximum is larger. A
//! neighbour with the same sign does not count.

use super::prelude::*;

pub(in crate::rules) const MINIMUM: Definition = definition::<true>();
pub(in crate::rules) const MAXIMUM: Definition = definition::<false>();

const fn definition<const IS_MINIMUM: bool>() -> Definition {
    Definition {
        form: Form::Cell,
        add: |rule, model| model.relate(rising(rule, model.size(), model.rules()), Relation::Less),
        is_broken: |rule, filling| {
            let pairs = rising(rule, filling.shape.size(), filling.rules);
            !pairs.iter().all(|pair| filling.can_step(pair, |a, b| a < b))
        },
        narrow: None,
        figures: |rule, _, _| {
            let sign = if IS_MINIMUM { CellSign::Minimum } else { CellSign::Maximum };
            vec![Figure::InCell(rule.cells[0], sign)]
        },
    }
}

/// The cell with each neighbour, the smaller first.
fn rising(rule: &Rule, size: Size, rules: &[Rule]) -> Vec<[Cell; 2]> {
    let cell = rule.cells[0];
    let others = size.shape().neighbours(cell);
    others
        .filter(|&other| !rules.contains(&Rule::new(rule.kind, [other], [])))
        .map(|other| if rule.kind == RuleKind::Minimum { [cell, other] } else { [other, cell] })
        .collect()
}
