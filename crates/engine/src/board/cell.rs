//! Cells and sets of cells.

use std::ops;

use serde::{Deserialize, Serialize};

use super::{MAX_CELLS, Slots};

/// One square of the board. A [`Shape`](super::Shape) hands cells out and knows where they lie.
/// In JSON it is its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell(u8);

impl Cell {
    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < MAX_CELLS);
        Self(index as u8)
    }

    /// The cell's place in reading order, counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A set of cells, which iterates in reading order. `|`, `&` and `-` combine sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Cell>", from = "Vec<Cell>")]
pub struct CellSet(pub(crate) [u64; MAX_CELLS / 64]);

impl CellSet {
    /// The cells in each row's slots, on a board of this side.
    pub(crate) fn from_rows(side: usize, slots: impl Fn(usize) -> Slots) -> Self {
        let mut words = [0; MAX_CELLS / 64 + 1];
        for row in 0..side {
            let (word, shifted) = (row * side / 64, u128::from(slots(row).0) << (row * side % 64));
            words[word] |= shifted as u64;
            words[word + 1] |= (shifted >> 64) as u64;
        }
        Self(std::array::from_fn(|at| words[at]))
    }

    /// Adds a cell.
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// Whether the cell is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] & (1 << (cell.index() % 64)) != 0
    }

    /// How many cells the set holds.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set holds no cell.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether the sets share a cell.
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first cell in reading order.
    pub fn first(self) -> Option<Cell> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(Cell::from_index(at * 64 + self.0[at].trailing_zeros() as usize))
    }

    /// The set's cell, if it has exactly one.
    pub(crate) fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// Each two cells of the set, once.
    pub(crate) fn pairs(self) -> impl Iterator<Item = (Cell, Cell)> {
        self.iter().flat_map(move |second| {
            self.iter().take_while(move |&first| first < second).map(move |first| (first, second))
        })
    }

    /// The cells, in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let (mut at, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *self.0.get(at + 1)?;
                at += 1;
            }
            let cell = Cell::from_index(at * 64 + word.trailing_zeros() as usize);
            word &= word - 1;
            Some(cell)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl From<Vec<Cell>> for CellSet {
    fn from(cells: Vec<Cell>) -> Self {
        cells.into_iter().collect()
    }
}

impl From<CellSet> for Vec<Cell> {
    fn from(cells: CellSet) -> Self {
        cells.iter().collect()
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        Self::from_iter([cell])
    }
}

impl ops::BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] | other.0[at]))
    }
}

impl ops::BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & other.0[at]))
    }
}

impl ops::Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] & !other.0[at]))
    }
}
