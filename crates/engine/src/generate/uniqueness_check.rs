//! The first half of the slow check of a removal: a search for a second solution.
//!
//! The puzzle had one solution before the removal, so a second one must differ in a removed cell.

use arrayvec::ArrayVec;

use super::Goal;
use crate::{Cell, CellSet, Digit, Grid, Level, search::Search};

// How many slices a search may take before the group is put back unproven. A puzzle that is hard for
// the search is hardly ever solved by an easier toolkit, so a longer search would be wasted.
const MAX_SLICES_UP_TO_EXPERT: u32 = 1;
const MAX_SLICES_FOR_MASTER: u32 = 4;
const MAX_SLICES_FOR_EXTREME: u32 = 100;

pub(super) struct UniquenessCheck {
    /// The removed clues that might have another digit.
    unproven: ArrayVec<(Cell, Digit), 2>,
    /// The search for a solution without the first of those.
    search: Option<Search>,
    slices: u32,
    /// A minimal puzzle has no limit, since it must not keep a clue that it does not need.
    max_slices: Option<u32>,
}

impl UniquenessCheck {
    /// `clues` are already without the group.
    pub fn new(clues: &Grid, solution: &Grid, group: CellSet, goal: Goal) -> Self {
        // The first cells to be removed are naked singles, which need no search.
        let is_open =
            |&cell: &Cell| crate::Rules::classic(clues.size()).candidates_in(clues, cell).len() > 1;
        let unproven =
            group.iter().filter(is_open).filter_map(|cell| Some((cell, solution[cell]?)));
        let max_slices = goal.toolkit().map(|toolkit| match toolkit.level() {
            Some(Level::Extreme) | None => MAX_SLICES_FOR_EXTREME,
            Some(Level::Master) => MAX_SLICES_FOR_MASTER,
            Some(_) => MAX_SLICES_UP_TO_EXPERT,
        });
        Self { unproven: unproven.collect(), search: None, slices: 0, max_slices }
    }

    /// Does one slice of search. Once it is over, returns whether the solution was proven unique.
    pub fn advance(&mut self, clues: &Grid) -> Option<bool> {
        let Some(&(cell, digit)) = self.unproven.first() else { return Some(true) };
        let search = self.search.get_or_insert_with(|| Search::avoiding(clues, cell, digit));
        self.slices += 1;
        if self.max_slices.is_some_and(|max| self.slices > max) || search.advance()?.count > 0 {
            return Some(false);
        }
        self.unproven.remove(0);
        (self.search, self.slices) = (None, 0);
        None
    }
}
