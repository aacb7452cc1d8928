//! A board with some of its cells filled.

use std::{fmt, ops};

use super::{Cell, Digit, MAX_CELLS, Size};

/// Any filling of a board: it may be empty, full, or break the rules.
///
/// As text and in JSON it is one line, with `.` for a blank and `1`–`9` then `A`–`G` for digits.
///
/// ```
/// use sparkdoku_engine::{classic, Grid, Size};
///
/// assert_eq!(classic::count_solutions(&Grid::empty(Size::Four), 1000), 288);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: [Option<Digit>; MAX_CELLS],
}

impl Grid {
    /// A grid with every cell blank.
    pub fn empty(size: Size) -> Self {
        Self { size, digits: [None; MAX_CELLS] }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.size.shape().cells()
    }

    /// Fills or blanks a cell.
    ///
    /// # Panics
    ///
    /// If the cell or the digit belongs only to a larger board.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(cell.index() < self.size.area(), "{cell:?} is off the board");
        assert!(digit.is_none_or(|d| d.index() < self.size.side()), "{digit:?} is too large");
        self.digits[cell.index()] = digit;
    }

    /// The cells that hold a digit, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.cells().filter_map(|cell| Some((cell, self[cell]?)))
    }

    /// The first `N` cells' values in reading order, with 0 for a blank.
    #[inline(always)]
    pub(crate) fn values<const N: usize>(&self) -> [u8; N] {
        let mut values = [0; N];
        for (value, digit) in values.iter_mut().zip(&self.digits) {
            *value = digit.map_or(0, Digit::get);
        }
        values
    }

    /// The reverse of [`Self::values`]. No value may be too large for the size.
    #[inline(always)]
    pub fn from_values(size: Size, values: &[u8]) -> Self {
        let mut grid = Self::empty(size);
        for (digit, &value) in grid.digits.iter_mut().zip(values) {
            *digit = Digit::new(value);
        }
        grid
    }
}

impl ops::Index<Cell> for Grid {
    type Output = Option<Digit>;
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell.index()]
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
