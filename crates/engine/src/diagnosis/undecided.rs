//! Finds the cells that differ between a grid's solutions.

use super::BoundedSearch;
use crate::{CellSet, Grid, search::Search};

pub(super) struct UndecidedSearch {
    one_solution: Grid,
    untried: CellSet,
    found: CellSet,
    search: Option<BoundedSearch>,
}

impl UndecidedSearch {
    pub fn new(grid: &Grid, one_solution: Grid) -> Self {
        let untried = grid.cells().filter(|&cell| grid[cell].is_none()).collect();
        Self { one_solution, untried, found: CellSet::default(), search: None }
    }

    pub fn advance(&mut self, grid: &Grid) -> Option<CellSet> {
        if let Some(search) = &mut self.search {
            let other = search.advance()?.first;
            let differing = other
                .iter()
                .flat_map(Grid::filled)
                .filter(|&(cell, digit)| self.one_solution[cell] != Some(digit));
            self.found = self.found | differing.map(|(cell, _)| cell).collect();
        }
        let Some(cell) = (self.untried - self.found).first() else { return Some(self.found) };
        self.untried = self.untried - cell.into();
        self.search = self.one_solution[cell]
            .map(|digit| BoundedSearch::new(Search::avoiding(grid, cell, digit)));
        None
    }
}
