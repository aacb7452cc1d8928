//! The ways to fix one typo.

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, Grid};

/// One correction to a given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Fix {
    /// The cell holds this other digit.
    Change(Cell, Digit),
    /// The first cell's digit belongs in the second, a blank beside it.
    Move(Cell, Cell),
    /// The cell is blank.
    Remove(Cell),
}

impl Fix {
    /// The given that is wrong.
    pub fn cell(self) -> Cell {
        let (Self::Change(cell, _) | Self::Move(cell, _) | Self::Remove(cell)) = self;
        cell
    }

    /// The grid with the correction made.
    pub fn apply(self, grid: &Grid) -> Grid {
        let mut fixed = grid.clone();
        fixed.set(self.cell(), None);
        match self {
            Self::Change(cell, digit) => fixed.set(cell, Some(digit)),
            Self::Move(from, to) => fixed.set(to, grid[from]),
            Self::Remove(_) => {}
        }
        fixed
    }

    /// Every change and move of this given that makes no clash.
    pub(super) fn all_but_removal(grid: &Grid, cell: Cell) -> Vec<Self> {
        let (without, shape) = (Self::Remove(cell).apply(grid), grid.shape());
        let (row, column) = shape.position(cell);
        let beside = [
            (row, column.wrapping_sub(1)),
            (row, column + 1),
            (row.wrapping_sub(1), column),
            (row + 1, column),
        ];
        let fits = |&to: &Cell| {
            grid[to].is_none()
                && grid[cell].is_some_and(|digit| without.candidates(to).contains(digit))
        };
        let moves =
            beside.into_iter().filter_map(|(row, column)| shape.cell(row, column)).filter(fits);
        let others = without.candidates(cell).iter().filter(|&digit| grid[cell] != Some(digit));
        moves
            .map(|to| Self::Move(cell, to))
            .chain(others.map(|digit| Self::Change(cell, digit)))
            .collect()
    }
}
