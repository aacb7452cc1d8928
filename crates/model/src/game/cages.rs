//! The arithmetic that a player of a killer would otherwise do on paper.

use sparkdoku_engine::{Cell, CellSet, DigitSet, Grid, RuleKind, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: u16,
}

impl Cage {
    /// Those that have a sum.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let cages = rules.list().iter().filter(|rule| rule.kind == RuleKind::Cage);
        cages.filter_map(|it| Some(Self { cells: it.cell_set(), sum: it.value()? })).collect()
    }

    /// The sets of different digits that make its sum, in the order in which people list them.
    pub fn combinations(self, size: Size) -> Vec<DigitSet> {
        size.combinations(self.cells.len(), self.sum)
    }
}

/// The sum of the cells, if it follows from the cages' sums and the digits on the board.
pub fn sum_of_cells(cells: CellSet, cages: &[Cage], board: &Grid) -> Option<u16> {
    let filled = |cells: CellSet| -> Option<u16> {
        cells.iter().map(|cell: Cell| board[cell].map(|digit| u16::from(digit.get()))).sum()
    };
    let (mut left, mut total) = (cells, 0u16);
    for cage in cages {
        let is_needed = filled(cage.cells & left).is_none();
        if let Some(outside) = filled(cage.cells - left).filter(|_| is_needed) {
            (left, total) = (left - cage.cells, total + cage.sum.checked_sub(outside)?);
        }
    }
    Some(total + filled(left)?)
}
