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
const LONGEST: usize = 6;

/// The arrows go round the grid like a pinwheel, so no two clues want the same place. In a mix with
/// sandwich clues, which stand above and to the left, they use the other two sides.
pub(in crate::rules) fn propose(proposal: &mut Proposal) {
    let (shape, side) = (proposal.shape, proposal.shape.size().side());
    let last = side - 1;
    let starts = (2..=LONGEST.min(last)).flat_map(|length| {
        let (near, far) = (length - 1, side - length);
        [(far, 0, 0), (0, near, 1), (last, far, 2), (near, last, 3)]
    });
    let has_sandwich = proposal.rules.iter().any(|rule| rule.kind == RuleKind::Sandwich);
    let mut starts = proposal.shuffled(starts.filter(|start| !has_sandwich || start.2 >= 2));
    starts.truncate(proposal.share(14).max(side));
    for (row, column, direction) in starts {
        let next = |&cell: &Cell| shape.offset(cell, DIAGONALS[direction]);
        let cells = Vec::from_iter(std::iter::successors(shape.cell(row, column), next));
        let values = [proposal.sum(cells.clone()), direction as u16];
        proposal.rules.push(Rule::new(RuleKind::LittleKiller, cells, values));
    }
}
