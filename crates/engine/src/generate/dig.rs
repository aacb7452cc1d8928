//! Taking clues out of one full grid, and putting back those that the puzzle cannot lose.

use crate::{CellSet, Grid, Level, Puzzle, Size, logic::Solver, search::Search};

pub(super) struct Dig {
    solution: Grid,
    clues: Grid,
    /// Groups of cells that leave together, in the order to try them.
    holes: Vec<CellSet>,
    tried: usize,
    level: Option<Level>,
    /// Searches for a second solution, one for each cell of the hole being tried.
    doubts: Vec<Search>,
}

impl Dig {
    /// With a level, digs as far as its toolkit can follow; without, as far as uniqueness allows.
    pub fn new(solution: Grid, holes: Vec<CellSet>, level: Option<Level>) -> Self {
        Self { clues: solution.clone(), solution, holes, tried: 0, level, doubts: Vec::new() }
    }

    /// Works on the next hole, and returns the puzzle once all have been tried.
    pub fn advance(&mut self) -> Option<Puzzle> {
        let Some(&hole) = self.holes.get(self.tried) else {
            return Some(Puzzle::proven(self.clues.clone(), self.solution.clone()));
        };
        hole.iter().for_each(|cell| self.clues.set(cell, None));
        let can_stay_empty = match self.level {
            Some(level) => self.within(level, hole),
            None => self.still_unique(hole)?,
        };
        if !can_stay_empty {
            hole.iter().for_each(|cell| self.clues.set(cell, self.solution[cell]));
        }
        self.tried += 1;
        None
    }

    /// The toolkit solved the puzzle before this hole, so it still does if it can refill the hole.
    /// No technique assumes uniqueness, so that proves the solution unique too, with no search.
    fn within(&self, level: Level, hole: CellSet) -> bool {
        let size = self.clues.size();
        if self.clues.filled().count() < *level.clues(size).start() {
            return false;
        }
        // A 4×4's level is its number of clues, whichever singles solve it.
        let toolkit = if size == Size::Four { Level::Medium } else { level };
        Solver::new(&self.clues, toolkit).is_some_and(|mut solver| {
            hole.iter().all(|cell| {
                while solver.grid()[cell].is_none() && solver.next().is_some() {}
                solver.grid()[cell].is_some()
            })
        })
    }

    /// Any second solution differs from the first inside the hole. `None` while still searching.
    fn still_unique(&mut self, hole: CellSet) -> Option<bool> {
        if self.doubts.is_empty() {
            let removed = self.solution.filled().filter(|&(cell, _)| hole.contains(cell));
            self.doubts =
                removed.map(|(cell, digit)| Search::avoiding(&self.clues, cell, digit)).collect();
        }
        let others = self.doubts.last_mut()?.advance()?;
        if others.count > 0 {
            self.doubts.clear();
            return Some(false);
        }
        self.doubts.pop();
        self.doubts.is_empty().then_some(true)
    }
}
