//! Checking a puzzle against the solution that was stored with it.

use super::{ReadError, Record, error::Cause, short_search::ShortSearch};
use crate::Grid;

const SEARCH_SLICES: usize = 50;

/// Refuses the puzzle unless its rules give the stored solution, which may have blanks.
///
/// If the search runs out, the stored solution is still one of the puzzle's, so no other can later
/// be taken for the only one.
pub(super) fn checked(record: Record, stored: &Grid) -> Result<Record, ReadError> {
    let (clues, rules, line) = (record.grid(), record.rules(), record.line());
    let mut board = clues.clone();
    stored.filled().for_each(|(cell, digit)| board.set(cell, Some(digit)));
    if !extends(&board, clues) || !rules.allows(&board) && board != *clues {
        return Err(Cause::SolutionBreaksRules.at(line));
    }
    let mut search = ShortSearch(SEARCH_SLICES);
    match (board != *clues).then(|| search.solutions(rules, clues, 2)).flatten() {
        Some(found) if found.count > 1 => Err(Cause::SolutionNotAlone.at(line)),
        Some(found) if !found.first.as_ref().is_some_and(|only| extends(only, &board)) => {
            Err(Cause::SolutionBreaksRules.at(line))
        }
        _ => Ok(record),
    }
}

/// Whether the grid has all of these digits.
pub(super) fn extends(grid: &Grid, digits: &Grid) -> bool {
    grid.size() == digits.size() && digits.filled().all(|(cell, digit)| grid[cell] == Some(digit))
}
