//! Symmetric cages whose sums come from the solution.

use super::Proposal;
use crate::{Cell, CellSet, DigitSet, rules::Rule};

/// Of this many cages that cover the board, one starts with three cells and the rest with two.
const ONE_TRIPLE_IN: usize = 3;
const LARGEST_CAGE: usize = 6;

impl Proposal<'_> {
    /// A cage on free cells, and its twin.
    pub fn lone_cage(&mut self) -> Option<Vec<Rule>> {
        let mut cells = CellSet::from(self.free_cell()?);
        for _ in 1..self.roll(2..=4) {
            cells.insert(self.random.pick(self.around(cells).iter())?);
        }
        self.has_room(cells).then_some(())?;
        self.with_twin(cells.into(), |this, cells| this.cage(cells.into()))
    }

    /// Divides symmetric cells into cages of two cells or a few more. `None` if a cell is left alone.
    pub fn cages(&mut self, cells: CellSet) -> Option<Vec<Rule>> {
        let (shape, mut order) = (self.shape, Vec::from(cells));
        self.random.shuffle(&mut order);
        let (mut cages, mut alone) = (Vec::from_iter(cells.iter().map(CellSet::from)), cells);
        while !alone.is_empty() {
            // A cell with few free neighbours goes first, before it is cut off.
            let free_neighbours = |&cell: &Cell| (self.around(cell.into()) & alone).len();
            let mut cell = order
                .iter()
                .copied()
                .filter(|&it| alone.contains(it))
                .min_by_key(free_neighbours)?;
            for nth in 0..1 + usize::from(self.random.below(ONE_TRIPLE_IN) == 0) {
                let mut others = Vec::from_iter(shape.neighbours(cell));
                others.retain(|&it| if nth == 0 { cells } else { alone }.contains(it));
                self.random.shuffle(&mut others);
                others.sort_by_key(|&other| cage_at(&cages, other).len());
                let join = |other| Some((other, self.joined(&cages, [cell, other])?));
                match others.into_iter().find_map(join) {
                    Some(joined) => (cell, cages) = joined,
                    None if nth == 0 => return None,
                    None => break,
                }
                alone = cages.iter().filter(|it| it.len() == 1).flat_map(|it| it.iter()).collect();
            }
        }
        cages.into_iter().map(|cells| self.cage(cells)).collect()
    }

    /// The cages without the wall at this edge and at its twin. `None` if there is no wall, or the
    /// cages would make a poor one.
    pub fn joined(&self, cages: &[CellSet], edge: [Cell; 2]) -> Option<Vec<CellSet>> {
        let mut cages = cages.to_vec();
        let before = cages.len();
        for edge in [edge, edge.map(|cell| self.symmetry.twin(self.shape, cell))] {
            let both = cage_at(&cages, edge[0]) | cage_at(&cages, edge[1]);
            self.cage(both)?;
            cages.retain(|cage| !cage.overlaps(both));
            cages.push(both);
        }
        (cages.len() < before).then_some(cages)
    }

    /// `None` unless the cells are compact and have different digits.
    pub fn cage(&self, cells: CellSet) -> Option<Rule> {
        let digits: DigitSet = cells.iter().filter_map(|cell| self.solution[cell]).collect();
        let span = |of: fn((usize, usize)) -> usize| {
            let lines = || cells.iter().map(|cell| of(self.shape.position(cell)));
            lines().max().unwrap_or_default() - lines().min().unwrap_or_default() + 1
        };
        let (rows, columns) = (span(|place| place.0), span(|place| place.1));
        let is_good = digits.len() == cells.len()
            && cells.len() <= LARGEST_CAGE.min(self.shape.size().side() - 2)
            && rows.max(columns) <= 4
            && rows + columns <= 6;
        is_good.then(|| Rule::cage(cells.iter(), Some(digits.sum() as u16)))
    }

    pub fn around(&self, cells: CellSet) -> CellSet {
        CellSet::from_iter(cells.iter().flat_map(|cell| self.shape.neighbours(cell))) - cells
    }
}

fn cage_at(cages: &[CellSet], cell: Cell) -> CellSet {
    cages.iter().copied().find(|cage| cage.contains(cell)).unwrap_or_default()
}
