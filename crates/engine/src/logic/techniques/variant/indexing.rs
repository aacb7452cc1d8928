//! The digit of an indexer or of a numbered room points at the place of another. Either gives the other.

use super::prelude::*;
use crate::rules::indexing;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    use RuleKind::*;
    let rules = position.rules().list().iter().enumerate();
    for (index, rule) in
        rules.filter(|it| matches!(it.1.kind, RowIndexer | ColumnIndexer | NumberedRoom))
    {
        let (targets, digit) = indexing::targets(rule, position.shape().size());
        let with = |cell, value: u16| (cell, Digit::from_index(usize::from(value) - 1));
        for (target, place) in targets {
            let (pointer, target) = (with(rule.cells[0], place), with(target, digit));
            for (from, to) in [(pointer, target), (target, pointer)] {
                if position.grid()[from.0] == Some(from.1) && position.digits(to.0).contains(to.1) {
                    let roles = VariantRoles::Working(Working {
                        source: Part::new(from.0, from.1.into()),
                        ..Working::new(index, rule)
                    });
                    let step = pattern(CellSet::from_iter([from.0, to.0]), roles);
                    found.offer(Deduction { placement: Some(to), digits: to.1.into(), ..step })?;
                }
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, source, .. } = working(step);
    let is_from_pointer = source.cells.contains(step.rule(mark).cells[0]);
    step.placing(if is_from_pointer { "step-index-points" } else { "step-index-found" })
        .with("rule", step.mark(mark))
        .with("source", step.all_cells(source.cells))
        .with("known", step.all_digits(source.digits))
}
