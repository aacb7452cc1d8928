//! What stands beside a puzzle in JSON: rules that its cells do not show, and its solution.

use sparkdoku_engine::Grid;

use crate::{
    Read, ReadError,
    json::Value,
    names::{self, RuleField},
    record::as_classic,
    solution,
};

pub(crate) type Field<'a> = (&'a str, &'a Value);

/// Adds the field, and those of the objects in it.
pub(crate) fn gather<'a>(field: Field<'a>, all: &mut Vec<Field<'a>>) {
    // A symmetry may be diagonal, and statistics may count killers.
    if !field.0.contains("ymmetr") && field.0 != "stats" {
        all.push(field);
        field.1.fields().iter().for_each(|(key, value)| gather((key, value), all));
    }
}

pub(crate) fn is_rule(&(key, value): &Field) -> bool {
    RuleField::named(key).is_some_and(|field| field.is_set(&value.scalars()))
}

/// A grid whose rules stand in this field would get a wrong answer as a classic puzzle.
pub(crate) fn refuse_for_rule(records: &mut [Read], key: &str) {
    for record in records {
        if let Some((_, line)) = as_classic(record) {
            *record = Err(ReadError::named("error-unread-rules", key).at(line));
        }
    }
}

/// Not a field such as `solverState`, which may hold a player's digits.
pub(crate) fn is_stored_solution(key: &str) -> bool {
    names::is_solution(key) && !["solver", "solving"].iter().any(|start| key.starts_with(start))
}

/// Checks each puzzle against its solution, if there is one for each.
pub(crate) fn check_solutions(records: &mut [Read], solutions: &[Read]) {
    if records.len() != solutions.len() {
        return;
    }
    for (record, stored) in records.iter_mut().zip(solutions) {
        let Ok(puzzle) = record else { continue };
        let grid = match stored {
            Ok(it) if puzzle.symbols.is_none() && it.symbols != Some(<_>::default()) => None,
            Ok(stored) => Some(stored.grid()),
            Err(error) => error.grid(),
        };
        if let Some(grid) = grid.filter(|grid| grid.size() == puzzle.grid().size()) {
            *record = solution::checked(puzzle.clone(), grid);
        }
    }
}

pub(crate) fn solves(full: &Grid, puzzle: &Grid) -> bool {
    full != puzzle && full.filled().count() == full.size().area() && solution::extends(full, puzzle)
}
