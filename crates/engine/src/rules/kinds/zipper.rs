//! Cells that are equally far from a zipper's middle have one sum, which is the middle digit if there
//! is one.

use super::prelude::*;

pub(in crate::rules) const ZIPPER: Definition = Definition {
    form: Form::Line,
    add: |rule, model| {
        let parts = parts(rule);
        // Each is compared with the innermost, and with the next unless that is a lone middle.
        for (second, cells) in parts.iter().enumerate().skip(1) {
            let is_compared = |&at: &usize| at == 0 || at + 1 == second && parts[0].len() == 2;
            for first in (0..second).filter(is_compared) {
                let plus = cells.iter().map(|&cell| (cell, 1));
                model.sum(plus.chain(parts[first].iter().map(|&cell| (cell, -1))), 0);
            }
        }
    },
    is_broken: |rule, filling| {
        let sums = Vec::from_iter(parts(rule).iter().map(|cells| filling.sums(cells)));
        sums.iter().map(|it| it.start()).max() > sums.iter().map(|it| it.end()).min()
    },
    narrow: None,
    figures: |rule, size, _| line(rule, size, LineStyle::Zipper),
};

/// The cells that make the sum, from the middle outwards.
fn parts(rule: &Rule) -> Vec<Vec<Cell>> {
    let (cells, last) = (&rule.cells, rule.cells.len() - 1);
    let part =
        |at| if 2 * at == last { vec![cells[at]] } else { vec![cells[at], cells[last - at]] };
    (0..=last / 2).rev().map(part).collect()
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 48,
    givens: 6,
    propose: |proposal| {
        proposal.line(3..=7, |_, line| {
            (line.len() % 2 == 1).then(|| Rule::new(RuleKind::Zipper, line, []))
        })
    },
};
