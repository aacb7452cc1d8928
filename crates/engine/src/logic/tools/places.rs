//! Where each digit can go, in a form that is cheap to copy and to try digits in.

use crate::{
    Cell, CellSet, Digit, DigitSet,
    board::MAX_SIDE,
    candidates::Candidates,
    logic::{
        proof::{Home, Marks},
        roles::Mark,
    },
    rules::{Model, Pair},
};

/// Only blanks have places. One that is given a digit keeps its place for that digit.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::logic) struct Places([CellSet; MAX_SIDE]);

impl Places {
    pub fn new(position: &Candidates) -> Self {
        let mut places = Self([CellSet::default(); _]);
        for digit in position.shape().digits().iter() {
            places.0[digit.index()] = position.cells_with(digit);
        }
        places
    }

    pub fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn digits(&self, position: &Candidates, cell: Cell) -> DigitSet {
        position.digits(cell).iter().filter(|&digit| self.of(digit).contains(cell)).collect()
    }

    /// Those digits, or the one that is placed.
    pub fn options(&self, position: &Candidates, cell: Cell) -> DigitSet {
        position.grid()[cell].map_or_else(|| self.digits(position, cell), DigitSet::from)
    }

    /// The cells that have any digit.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::default(), |all, &cells| all | cells)
    }

    /// The digits that have any place.
    pub fn digits_anywhere(&self) -> DigitSet {
        let digits = self.0.iter().enumerate().map(|(at, it)| u16::from(!it.is_empty()) << at);
        DigitSet(digits.fold(0, |all, digit| all | digit))
    }

    pub fn remove(&mut self, digit: Digit, cells: CellSet) {
        self.0[digit.index()] = self.of(digit) - cells;
    }

    /// Takes the cell from the places of each digit that has it, and adds it to those of the rest.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits.iter() {
            self.0[digit.index()].0[cell.index() / 64] ^= 1 << (cell.index() % 64);
        }
    }

    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at] - other.0[at]))
    }

    pub fn keep(&mut self, position: &Candidates, cell: Cell, digits: DigitSet) {
        for digit in (position.digits(cell) - digits).iter() {
            self.0[digit.index()].remove(cell);
        }
    }

    /// Gives the cell a digit, which its peers then lose. So do its neighbours, by a rule for the whole
    /// board such as non-consecutive.
    pub fn put(&mut self, position: &Candidates, cell: Cell, digit: Digit) {
        self.keep(position, cell, digit.into());
        self.remove(digit, position.shape().peers(cell));
        for (pair, side) in unmarked_pairs(position, cell) {
            self.keep(position, pair.cells[1 - side], pair.partners[side][digit.index()]);
        }
    }

    pub fn candidates(&self) -> impl Iterator<Item = (Cell, Digit)> {
        let digits = (0..MAX_SIDE).map(Digit::from_index);
        digits.flat_map(|digit| self.of(digit).iter().map(move |cell| (cell, digit)))
    }
}

/// The cell's pairs that a rule for the whole board makes, each with the cell's side.
pub(in crate::logic) fn unmarked_pairs(
    position: &Candidates,
    cell: Cell,
) -> impl Iterator<Item = (&Pair, usize)> {
    let model = position.rules().model().into_iter();
    let pairs =
        model.flat_map(move |it| it.pairs_at(cell).iter().map(|&(at, side)| (&it.pairs[at], side)));
    pairs.filter(|(pair, _)| position.rules().list()[pair.rule].cells.is_empty())
}

/// The rules for the whole board that tie any of these cells to a neighbour.
pub(in crate::logic) fn unmarked_rules(position: &Candidates, cells: CellSet) -> Marks {
    let pairs = cells.iter().flat_map(|cell| unmarked_pairs(position, cell));
    let mut marks = Marks::from_iter(pairs.map(|(pair, _)| Mark::new(pair.rule, cells)));
    marks.sort_by_key(|mark| mark.rule);
    marks.dedup();
    marks
}

/// A house or an extra house, with its blanks and the digits that it lacks.
pub(in crate::logic) struct OpenHouse {
    pub home: Home,
    pub blanks: CellSet,
    pub missing: DigitSet,
}

impl OpenHouse {
    pub fn all(position: &Candidates, model: &Model) -> Vec<Self> {
        let shape = position.shape();
        let usual = shape.boxes_then_lines().map(|it| (Home::House(it), shape.members(it)));
        let extra = model.extra_houses();
        let extra = extra.map(|it| (Home::ExtraHouse(Mark::new(it.rule, it.cells)), it.cells));
        let houses = usual.chain(extra).map(|(home, cells)| Self {
            home,
            blanks: position.blank_among(cells),
            missing: shape.digits() - position.placed_in(cells).collect(),
        });
        houses.filter(|house| !house.blanks.is_empty()).collect()
    }
}
