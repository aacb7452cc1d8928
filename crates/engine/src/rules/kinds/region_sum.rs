//! Box borders cut a region sum line into stretches, which all have the same sum.

use super::prelude::*;

pub(in crate::rules) const REGION_SUM: Definition = Definition {
    form: Form::Line,
    add: |rule, model| {
        let stretches = stretches(rule, &model.shape);
        // Each is compared with the shortest, which has the fewest possible sums, and with the next.
        let shortest = (0..stretches.len()).min_by_key(|&at| stretches[at].len()).unwrap_or(0);
        for (second, cells) in stretches.iter().enumerate() {
            for first in
                (0..second).filter(|&at| at + 1 == second || [at, second].contains(&shortest))
            {
                let plus = cells.iter().map(|&cell| (cell, 1));
                model.sum(plus.chain(stretches[first].iter().map(|&cell| (cell, -1))), 0);
            }
        }
    },
    is_broken: |rule, filling| {
        let stretches = stretches(rule, filling.shape);
        let sums = || stretches.iter().map(|cells| filling.sums(cells));
        sums().map(|it| *it.start()).max() > sums().map(|it| *it.end()).min()
    },
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::RegionSum),
};

/// A loop's first and last stretch are one.
fn stretches(rule: &Rule, shape: &Shape) -> Vec<Vec<Cell>> {
    let runs = rule.cells.chunk_by(|&a, &b| shape.region_of(a) == shape.region_of(b));
    let mut stretches = Vec::from_iter(runs.map(<[Cell]>::to_vec));
    if stretches.len() > 1 && rule.cells.first() == rule.cells.last() {
        let last = stretches.pop().unwrap_or_default();
        stretches[0].splice(..1, last);
    }
    stretches
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 48,
    givens: 6,
    propose: |proposal| {
        proposal.line(3..=7, |proposal, line| {
            let rule = Rule::new(RuleKind::RegionSum, line, []);
            let count = stretches(&rule, proposal.shape).len();
            (1 < count && count < rule.cells.len()).then_some(rule)
        })
    },
};
