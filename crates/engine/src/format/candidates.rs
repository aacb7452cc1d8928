//! Whether a grid's candidates change its answer. If they do, they become rules of the puzzle.

use super::{Position, Record};
use crate::{
    Cell, Digit, Rules,
    rules::{Kind, Rule},
    search::Search,
};

/// Keeps a very hard large board from stalling the reader.
const SEARCH_SLICES: usize = 200;

/// For candidates that are part of the puzzle: they are rules unless they allow every solution of the
/// digits.
pub(super) fn with_given(record: Record) -> Record {
    with_candidates(record, true)
}

/// For a player's notes, which may be wrong: they matter only if the clues have several solutions.
pub(super) fn with_notes(record: Record) -> Record {
    with_candidates(record, false)
}

fn with_candidates(record: Record, are_given: bool) -> Record {
    let (position, rules) = (record.position(), record.rules());
    if !rules_out_a_solution(&position, rules, are_given).unwrap_or(false) {
        return record;
    }
    let noted = rules.shape().cells().filter(|&cell| !position.notes(cell).is_empty());
    let rule = |cell| {
        Rule::new(Kind::Candidates, [cell], position.notes(cell).iter().map(|it| it.get().into()))
    };
    let rules =
        Rules::of(rules.size(), rules.list().iter().cloned().chain(noted.map(rule)).collect());
    record.with_rules(&rules)
}

/// `None` if the clues have no solution, or the search runs out before it has counted them.
fn rules_out_a_solution(position: &Position, rules: &Rules, are_given: bool) -> Option<bool> {
    let clues = position.clues();
    let noted = clues.shape().cells().filter(|&cell| !position.notes(cell).is_empty());
    let removed: Vec<(Cell, Digit)> = noted
        .flat_map(|cell| {
            (rules.shape().digits()
                - rules.shape().peers(cell).iter().filter_map(|it| clues[it]).collect()
                - position.notes(cell))
            .iter()
            .map(move |it| (cell, it))
        })
        .collect();
    if removed.is_empty() {
        return Some(false);
    }
    let mut slices = 0..SEARCH_SLICES;
    let mut finish = |mut search: Search| loop {
        match search.advance() {
            Some(solutions) => return Some(solutions.clone()),
            None => _ = slices.next()?,
        }
    };
    let solutions = finish(Search::under(rules, clues, 2))?;
    let solution = solutions.first?;
    if solutions.count == 1 {
        return Some(
            are_given && removed.iter().any(|&(cell, digit)| solution[cell] == Some(digit)),
        );
    }
    // The digits alone do not decide, so a candidate that is left in doubt counts.
    for (cell, digit) in removed {
        let mut tried = clues.clone();
        tried.set(cell, Some(digit));
        if finish(Search::under(rules, &tried, 1)).is_none_or(|solutions| solutions.count > 0) {
            return Some(true);
        }
    }
    Some(false)
}
