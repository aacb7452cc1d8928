//! What a short search says about a puzzle's solution, and the check of one that was stored with it.

use sparkdoku_engine::{Grid, Rules, Solutions};

use crate::{Read, ReadError, Record};

/// The slices of search that one question gets, so that a very hard puzzle does not stall the reader.
pub(crate) const SLICES: usize = 200;

/// At most `limit` solutions, or `None` if the search runs out.
pub(crate) fn search(rules: &Rules, clues: &Grid, limit: u64) -> Option<Solutions> {
    rules.solutions_within(clues, limit, &mut { SLICES })
}

/// Refuses the puzzle unless its rules give the stored solution, which may have blanks.
///
/// If the search runs out, the stored solution is still one of the puzzle's, so no other can later
/// be taken for the only one.
pub(crate) fn checked(record: Record, stored: &Grid) -> Read {
    let (clues, rules, line) = (record.grid(), record.rules(), record.line());
    let mut board = clues.clone();
    stored.filled().for_each(|(cell, digit)| board.set(cell, Some(digit)));
    if !extends(&board, clues) || !rules.allows(&board) && board != *clues {
        return Err(breaks_rules().at(line));
    }
    // A collection may have a solution for every puzzle, so each gets a shorter search.
    let search = || rules.solutions_within(clues, 2, &mut (SLICES / 4));
    match (board != *clues).then(search).flatten() {
        Some(found) if found.count > 1 => Err(not_alone().at(line)),
        Some(found) if !found.first.as_ref().is_some_and(|only| extends(only, &board)) => {
            Err(breaks_rules().at(line))
        }
        _ => Ok(record),
    }
}

/// Whether the grid has all of these digits.
pub(crate) fn extends(grid: &Grid, digits: &Grid) -> bool {
    grid.size() == digits.size() && digits.filled().all(|(cell, digit)| grid[cell] == Some(digit))
}

pub(crate) fn breaks_rules() -> ReadError {
    ReadError::new("error-solution-breaks-rules")
}

pub(crate) fn not_alone() -> ReadError {
    ReadError::new("error-solution-not-alone")
}
