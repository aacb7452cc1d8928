//! Whether a grid's candidates change its answer. If they do, they become rules of the puzzle.

use super::{Position, Record, short_search::ShortSearch};
use crate::{
    Cell, Digit, Rules,
    rules::{Kind, Rule},
};

const SEARCH_SLICES: usize = 200;

/// For candidates that are part of the puzzle: they are rules unless they allow every solution of the
/// digits.
pub(super) fn with_given(record: Record) -> Record {
    with_candidates(record, true, SEARCH_SLICES)
}

/// For a player's notes, which may be wrong: they matter only if the clues have several solutions.
pub(super) fn with_notes(record: Record) -> Record {
    with_candidates(record, false, SEARCH_SLICES)
}

fn with_candidates(record: Record, are_given: bool, slices: usize) -> Record {
    let (position, rules) = (record.position(), record.rules());
    let rules_out = rules_out_a_solution(&position, rules, are_given, ShortSearch(slices));
    if rules_out == Some(false) {
        return record;
    }
    let noted = rules.shape().cells().filter(|&cell| !position.notes(cell).is_empty());
    let rule = |cell| {
        Rule::new(Kind::Candidates, [cell], position.notes(cell).iter().map(|it| it.get().into()))
    };
    let rules =
        Rules::of(rules.size(), rules.list().iter().cloned().chain(noted.map(rule)).collect());
    // While it is not known whether they matter they are followed, unless they are wrong notes.
    let has_no_solution = || {
        let found = ShortSearch(SEARCH_SLICES).solutions(&rules, record.grid(), 1);
        found.is_some_and(|found| found.count == 0)
    };
    if rules_out.is_none() && !are_given && has_no_solution() {
        return record;
    }
    record.with_rules(&rules)
}

/// `None` if the search runs out before it has counted the clues' solutions.
fn rules_out_a_solution(
    position: &Position,
    rules: &Rules,
    are_given: bool,
    mut search: ShortSearch,
) -> Option<bool> {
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
    let solutions = search.solutions(rules, clues, 2)?;
    let Some(solution) = solutions.first else { return Some(false) };
    if solutions.count == 1 {
        return Some(
            are_given && removed.iter().any(|&(cell, digit)| solution[cell] == Some(digit)),
        );
    }
    // The digits alone do not decide, so a candidate that is left in doubt counts.
    for (cell, digit) in removed {
        let mut tried = clues.clone();
        tried.set(cell, Some(digit));
        if search.solutions(rules, &tried, 1).is_none_or(|solutions| solutions.count > 0) {
            return Some(true);
        }
    }
    Some(false)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DigitSet, Recipe, Size};

    #[test]
    fn candidates_are_followed_if_the_search_runs_out() {
        let puzzle = Recipe::minimal(Size::Sixteen, 1).generate().unwrap();
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        let (cell, digit) = solution
            .filled()
            .find(|&(cell, _)| clues.candidates(cell).len() > 2 && clues[cell].is_none())
            .unwrap();
        let rules = |notes: DigitSet, are_given, slices| {
            let record =
                Record::of(clues.clone(), 1).unwrap().with_progress([(cell, (None, notes))]);
            with_candidates(record, are_given, slices).rules().clone()
        };
        let (right, wrong) = (digit.into(), clues.candidates(cell) - digit.into());
        assert!(rules(right, true, usize::MAX).is_classic());
        for (notes, are_given) in [(right, true), (wrong, true), (right, false)] {
            assert_eq!(rules(notes, are_given, 0).candidates(cell), notes);
        }
        assert!(rules(wrong, false, 0).is_classic());
    }
}
