//! A digit that says where another stands. The first digit from a numbered room's side gives the place
//! of the clue's digit. A column indexer gives the place in its row of its column's number, and a row
//! indexer the place in its column of its row's number.

use super::prelude::*;
use crate::rules::{Model, rule::Filling};

pub(in crate::rules) const NUMBERED_ROOM: Definition = Definition {
    form: Form::RowOrColumn,
    add: |rule, model| {
        add(rule, model);
        // A 1 points at itself.
        if rule.values[0] != 1 {
            model.limit(rule.cells[0], DigitSet::between(2, 16));
        }
    },
    figures: |rule, size, _| clue(rule, size, ClueSign::NumberedRoom),
    ..ROW_INDEXER
};

pub(in crate::rules) const ROW_INDEXER: Definition = Definition {
    form: Form::Cell,
    add,
    is_broken,
    narrow: None,
    figures: |rule, _, _| vec![Figure::InCell(rule.cells[0], CellSign::RowIndexer)],
};

pub(in crate::rules) const COLUMN_INDEXER: Definition = Definition {
    figures: |rule, _, _| vec![Figure::InCell(rule.cells[0], CellSign::ColumnIndexer)],
    ..ROW_INDEXER
};

/// The cells that the rule's first cell can point at, each with its place, and the digit to be found.
pub(crate) fn targets(rule: &Rule, size: Size) -> (Vec<(Cell, u16)>, u16) {
    let (shape, all) = (size.shape(), 0..size.side());
    let (row, column) = shape.position(rule.cells[0]);
    let (cells, digit): (Vec<Cell>, _) = match rule.kind {
        RuleKind::RowIndexer => (all.filter_map(|at| shape.cell(at, column)).collect(), row + 1),
        RuleKind::ColumnIndexer => (all.filter_map(|at| shape.cell(row, at)).collect(), column + 1),
        _ => (rule.cells.to_vec(), rule.values[0].into()),
    };
    (cells.into_iter().zip(1..).collect(), digit as u16)
}

fn add(rule: &Rule, model: &mut Model) {
    let (targets, digit) = targets(rule, model.size());
    for (cell, place) in targets.into_iter().filter(|&(cell, _)| cell != rule.cells[0]) {
        model.relate([[rule.cells[0], cell]], Relation::Index { place, digit });
    }
}

fn is_broken(rule: &Rule, filling: &Filling) -> bool {
    let ((targets, digit), own) = (targets(rule, filling.shape.size()), rule.cells[0]);
    !filling.options(own).any(|pointer| {
        targets.iter().all(|&(cell, place)| match (cell == own, place == pointer) {
            (true, is_pointed_at) => !is_pointed_at || pointer == digit,
            (false, true) => filling.options(cell).contains(&digit),
            (false, false) => filling.value(cell) != Some(digit),
        })
    })
}
