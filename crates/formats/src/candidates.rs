//! Whether a grid's candidates change its answer. If they do, they become rules of the puzzle.

use sparkdoku_engine::{Cell, DigitSet, Rule, RuleKind};

use crate::{Read, Record, solution};

/// Candidates that are given are rules unless they allow every solution of the digits. A player's
/// notes may be wrong, so they matter only if the clues have several solutions.
pub(crate) fn follow(record: Record, are_given: bool) -> Read {
    follow_within(record, are_given, solution::SLICES)
}

pub(crate) fn rule(cell: Cell, digits: DigitSet) -> Rule {
    Rule::new(RuleKind::Candidates, [cell], digits.iter().map(|digit| digit.get().into()))
}

fn follow_within(record: Record, are_given: bool, slices: usize) -> Read {
    let rules_out = rules_out_a_solution(&record, are_given, slices);
    if rules_out == Some(false) {
        return Ok(record);
    }
    let position = record.position();
    let rules = position.noted().map(|(cell, notes)| rule(cell, notes));
    let ruled = record.clone().with_more_rules(rules)?;
    // While it is not known whether they matter they are followed, unless they are wrong notes.
    let are_wrong_notes = rules_out.is_none()
        && !are_given
        && solution::search(ruled.rules(), ruled.grid(), 1).is_some_and(|found| found.count == 0);
    Ok(if are_wrong_notes { record } else { ruled })
}

/// `None` if the search runs out before it has counted the clues' solutions.
fn rules_out_a_solution(record: &Record, are_given: bool, mut slices: usize) -> Option<bool> {
    let (clues, rules, mut removed) = (record.grid(), record.rules(), Vec::new());
    for (cell, notes) in record.position().noted() {
        let seen = rules.shape().peers(cell).iter().filter_map(|peer| clues[peer]).collect();
        removed.extend((rules.shape().digits() - seen - notes).iter().map(|digit| (cell, digit)));
    }
    if removed.is_empty() {
        return Some(false);
    }
    let found = rules.solutions_within(clues, 2, &mut slices)?;
    let Some(solution) = found.first else { return Some(false) };
    Some(removed.into_iter().any(|(cell, digit)| {
        if found.count == 1 {
            return are_given && solution[cell] == Some(digit);
        }
        // The digits alone do not decide, so a candidate that is left in doubt counts.
        let mut tried = clues.clone();
        tried.set(cell, Some(digit));
        rules.solutions_within(&tried, 1, &mut slices).is_none_or(|it| it.count > 0)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PlayedGrid;
    use sparkdoku_engine::{Recipe, Rules, Size};

    #[test]
    fn candidates_are_followed_if_the_search_runs_out() {
        let puzzle = Recipe::minimal(Size::Sixteen, 1).generate().unwrap();
        let (clues, solution) = (puzzle.clues(), puzzle.solution());
        let (cell, digit) = solution
            .filled()
            .find(|&(cell, _)| {
                Rules::classic(clues.size()).candidates_in(clues, cell).len() > 2
                    && clues[cell].is_none()
            })
            .unwrap();
        let rules = |notes: DigitSet, are_given, slices| {
            let mut position = PlayedGrid::new(clues.clone());
            position.write(cell, None, notes);
            let record = Record::of_position(position, Vec::new()).unwrap();
            follow_within(record, are_given, slices).unwrap().rules().clone()
        };
        let (right, wrong) =
            (digit.into(), Rules::classic(clues.size()).candidates_in(clues, cell) - digit.into());
        assert!(rules(right, true, usize::MAX).is_classic());
        for (notes, are_given) in [(right, true), (wrong, true), (right, false)] {
            assert_eq!(rules(notes, are_given, 0).candidates(cell), notes);
        }
        assert!(rules(wrong, false, 0).is_classic());
    }
}
