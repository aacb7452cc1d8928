//! The digits in a cage differ, and add up to its sum if it has one.

use super::prelude::*;
use crate::rules::with_sum;

pub(in crate::rules) const CAGE: Definition = Definition {
    form: Form::Cage,
    add: |rule, model| match rule.value() {
        Some(sum) => model.cage(rule.cell_set(), sum.into()),
        None => model.all_different(rule.cell_set()),
    },
    is_broken: |rule, filling| {
        let placed: DigitSet = rule.cells.iter().filter_map(|&cell| filling.grid[cell]).collect();
        let can_make = |sum: u16| {
            let sets = with_sum(filling.shape.size(), rule.cells.len(), sum.into());
            sets.iter().any(|&set| (placed - set).is_empty())
        };
        filling.repeats(rule.cell_set().iter()) || !rule.value().is_none_or(can_make)
    },
    narrow: None,
    figures: |rule, _, _| vec![Figure::Cage(rule.cell_set(), rule.value())],
};

/// For a mix with other marks. Alone, cages cover the board.
pub(in crate::rules) const MARKS: Marks =
    Marks { cover: 48, givens: 6, propose: |proposal| proposal.lone_cage() };
