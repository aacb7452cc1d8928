//! A number outside the grid is the sum of the digits between the smallest and the largest digit of its
//! row or column.

use super::prelude::*;
use crate::{Grid, board::MAX_SIDE, rules::with_sum};

pub(in crate::rules) const SANDWICH: Definition = Definition {
    form: Form::RowOrColumn,
    add: |_, _| {},
    is_broken: |rule, filling| match filling.values(&rule.cells) {
        Some(values) => filling_sum(&values) != rule.values[0],
        None => !can_complete(rule, filling.grid),
    },
    narrow: Some(narrow),
    figures: |rule, size, _| {
        vec![Figure::Outside(rule.cells[0], inwards(rule, size), rule.values[0])]
    },
};

fn filling_sum(line: &[u16]) -> u16 {
    let is_end = |value: &u16| *value == 1 || usize::from(*value) == line.len();
    line.iter().skip_while(|it| !is_end(it)).skip(1).take_while(|it| !is_end(it)).sum()
}

/// Whether the digits that the line lacks can be placed so as to make the sum.
fn can_complete(rule: &Rule, grid: &Grid) -> bool {
    let missing =
        grid.size().shape().digits() - rule.cells.iter().filter_map(|&it| grid[it]).collect();
    let mut options = [missing; _];
    for &cell in &rule.cells {
        options[cell.index()] = grid[cell].map_or(missing, DigitSet::from);
    }
    narrow(rule, grid.size(), &mut options);
    rule.cells.iter().all(|cell| !options[cell.index()].is_empty())
}

/// The ends that are placed, and the cells between them.
pub(in crate::rules) fn from_end_to_end(rule: &Rule, grid: &Grid) -> CellSet {
    let ends = [1, grid.size().side()];
    let is_end = |&cell: &Cell| grid[cell].is_some_and(|it| ends.contains(&it.get().into()));
    let span = rule.cells.iter().position(is_end).zip(rule.cells.iter().rposition(is_end));
    span.into_iter().flat_map(|(first, last)| rule.cells[first..=last].iter().copied()).collect()
}

/// Visits each two places for the ends, in the line's order, with each set of digits that could lie
/// between them. `line` has the options of the rule's cells.
pub(crate) fn each_fit(
    rule: &Rule,
    size: Size,
    line: &[DigitSet],
    mut visit: impl FnMut(usize, usize, &mut dyn Iterator<Item = DigitSet>),
) {
    let side = size.side();
    let middle = DigitSet::between(2, side as i32 - 1);
    let ends = size.shape().digits() - middle;
    let can_hold = |parts: [&[DigitSet]; 2], set: DigitSet| {
        let mut all = DigitSet::default();
        parts.into_iter().flatten().all(|&cell| {
            all = all | cell;
            !(cell & set).is_empty()
        }) && (set - all).is_empty()
    };
    let can_end = |&at: &usize| !(line[at] & ends).is_empty();
    for first in (0..side).filter(can_end) {
        for last in (first + 1..side).filter(can_end) {
            if (line[first] | line[last]) & ends == ends {
                let sets = with_sum(size, last - first - 1, rule.values[0].into()).iter().copied();
                let mut sets = sets.filter(|&set| {
                    (set & ends).is_empty()
                        && can_hold([&line[first + 1..last], &[]], set)
                        && can_hold([&line[..first], &line[last + 1..side]], middle - set)
                });
                visit(first, last, &mut sets);
            }
        }
    }
}

fn narrow(rule: &Rule, size: Size, options: &mut Options) {
    let middle = DigitSet::between(2, size.side() as i32 - 1);
    let ends = size.shape().digits() - middle;
    let mut line = [DigitSet::default(); MAX_SIDE];
    rule.cells.iter().zip(&mut line).for_each(|(cell, to)| *to = options[cell.index()]);
    let mut allowed = [DigitSet::default(); MAX_SIDE];
    each_fit(rule, size, &line, |first, last, sets| {
        let sides = sets.map(|set| (set, middle - set)).reduce(|a, b| (a.0 | b.0, a.1 | b.1));
        let Some((inner, outer)) = sides else { return };
        let opposite =
            |other: usize| if line[other] & ends == ends { ends } else { ends - line[other] };
        for (at, allowed) in allowed.iter_mut().enumerate() {
            *allowed = *allowed
                | match at {
                    _ if at == first => opposite(last),
                    _ if at == last => opposite(first),
                    _ if (first..last).contains(&at) => inner,
                    _ => outer,
                };
        }
    });
    for (at, cell) in rule.cells.iter().enumerate() {
        options[cell.index()] = line[at] & allowed[at];
    }
}

pub(in crate::rules) const MARKS: Marks = Marks {
    cover: 162,
    givens: 6,
    propose: |proposal| {
        proposal.outside(&STRAIGHT, |proposal, mut cells| {
            // By custom the clues stand above and to the left.
            cells.sort_unstable();
            let sum = filling_sum(&proposal.values(&cells));
            Some(Rule::new(RuleKind::Sandwich, cells, [sum]))
        })
    },
};
