//! A number outside the grid is the sum of the diagonal that its arrow points along. Digits may repeat.

use super::prelude::*;
use crate::rules::DIAGONALS;

pub(in crate::rules) const LITTLE_KILLER: Definition = Definition {
    form: Form::Diagonal,
    add: |rule, model| model.sum(rule.cells.iter().map(|&cell| (cell, 1)), rule.values[0].into()),
    is_broken: |rule, filling| !filling.sums(&rule.cells).contains(&rule.values[0]),
    narrow: None,
    figures: |rule, _, _| {
        vec![Figure::Outside(rule.cells[0], DIAGONALS[usize::from(rule.values[1])], rule.values[0])]
    },
};

/// Longer diagonals say too little to be worth their arithmetic.
const LONGEST: usize = 7;

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 76,
    givens: 8,
    propose: |proposal| {
        proposal.outside(&DIAGONALS, |proposal, cells| {
            let direction = DIAGONALS.iter().position(|&it| it == proposal.direction(&cells))?;
            let values = [proposal.values(&cells).iter().sum(), direction as u16];
            (cells.len() <= LONGEST).then(|| Rule::new(RuleKind::LittleKiller, cells, values))
        })
    },
};
