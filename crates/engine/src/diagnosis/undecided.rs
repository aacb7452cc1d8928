//! Finding the cells that differ between a grid's solutions.

use super::Probe;
use crate::{CellSet, Grid, search::Search};

pub(super) struct Undecided {
    one_solution: Grid,
    unasked: CellSet,
    found: CellSet,
    probe: Option<Probe>,
}

impl Undecided {
    pub fn new(grid: &Grid, one_solution: Grid) -> Self {
        let unasked = grid.shape().cells().filter(|&cell| grid[cell].is_none()).collect();
        Self { one_solution, unasked, found: CellSet::default(), probe: None }
    }

    pub fn advance(&mut self, grid: &Grid) -> Option<CellSet> {
        if let Some(probe) = &mut self.probe {
            let other = probe.advance()?.first;
            let differing = other
                .iter()
                .flat_map(Grid::filled)
                .filter(|&(cell, digit)| self.one_solution[cell] != Some(digit));
            self.found = self.found | differing.map(|(cell, _)| cell).collect();
        }
        let Some(cell) = (self.unasked - self.found).first() else { return Some(self.found) };
        self.unasked = self.unasked - cell.into();
        self.probe =
            self.one_solution[cell].map(|digit| Probe::new(Search::avoiding(grid, cell, digit)));
        None
    }
}
