//! The arithmetic that a player of a killer would otherwise do on paper.

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Figure, Grid, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cage {
    pub cells: CellSet,
    pub sum: u16,
}

impl Cage {
    /// Those that have a sum.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let cage = |figure| match figure {
            Figure::Cage(cells, Some(sum)) => Some(Self { cells, sum }),
            _ => None,
        };
        rules.figures().into_iter().filter_map(cage).collect()
    }

    /// The sets of different digits that make its sum, in the order in which people list them.
    pub fn combinations(self, size: Size) -> Vec<DigitSet> {
        sets(&Vec::from_iter(size.shape().digits().iter()), self.cells.len(), self.sum)
    }
}

fn sets(digits: &[Digit], count: usize, sum: u16) -> Vec<DigitSet> {
    let Some(others) = count.checked_sub(1) else {
        return Vec::from_iter((sum == 0).then(DigitSet::default));
    };
    let starting_with = |(at, &digit): (usize, &Digit)| {
        let rest = sets(&digits[at + 1..], others, sum.checked_sub(digit.get().into())?);
        Some(rest.into_iter().map(move |set| set | digit.into()))
    };
    digits.iter().enumerate().filter_map(starting_with).flatten().collect()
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
