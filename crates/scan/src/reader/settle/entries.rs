//! What the player has written in the cells without a clue.

use sparkdoku_engine::{CellSet, Digit, Grid};

use super::{CONFIDENT, DOUBT};
use crate::reader::digits::CellGuess;

/// The cost of a wrong entry: a player writes some given wrong digit once for every few hundred right ones.
const MISTAKE: f32 = 6.0;

/// The entries, and the cells that are doubtful.
pub fn read(cells: &[CellGuess], clues: &Grid, solution: Option<&Grid>) -> (Grid, CellSet) {
    let open = || clues.cells().filter(|&cell| clues[cell].is_none());
    let blanks = open().filter(|cell| cells[cell.index()].digit() == 0).count();
    // In a grid that is nearly full, a cell is likelier to be faint than blank.
    let cost_of_blank =
        ((open().count() - blanks) as f32 / (blanks + 1) as f32).ln().max(0.0) * 2.0;
    let (mut entries, mut doubtful) = (Grid::empty(clues.size()), CellSet::default());
    for cell in open() {
        let right = solution.and_then(|solution| solution[cell]);
        let (digit, is_doubtful) = entry(&cells[cell.index()], right, cost_of_blank.min(MISTAKE));
        entries.set(cell, digit);
        if is_doubtful {
            doubtful.insert(cell);
        }
    }
    (entries, doubtful)
}

fn entry(guess: &CellGuess, solution: Option<Digit>, cost_of_blank: f32) -> (Option<Digit>, bool) {
    let (seen, costs) = (guess.digit(), &guess.costs);
    let has_rival = |limit: f32| costs.iter().enumerate().any(|(at, &it)| at != seen && it < limit);
    let Some(right) = solution.map(|digit| usize::from(digit.get())) else {
        return (Digit::new(seen as u8), has_rival(DOUBT));
    };
    let blank = costs[0] + cost_of_blank;
    if seen == right {
        (solution, blank < DOUBT)
    } else if costs[right] < blank.min(MISTAKE) {
        (solution, true)
    } else if seen == 0 {
        (None, costs[right] < blank + DOUBT)
    } else if blank < MISTAKE {
        (None, true)
    } else {
        // A player must not be told of a mistake that is ours.
        (Digit::new(seen as u8), has_rival(CONFIDENT))
    }
}
