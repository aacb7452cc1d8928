//! Almost locked sets: N cells of a house with N + 1 candidates between them.

use std::ops::RangeInclusive;

use smallvec::{SmallVec, smallvec};

use super::{groups, places::Places};
use crate::{
    CellSet, Digit, DigitSet, Size,
    board::{HouseKind, ones},
    candidates::Candidates,
    logic::{
        found::{Flow, GO_ON},
        roles::Part,
    },
};

const LARGEST: usize = 7;

/// Holds the sets of most 9×9 positions inline. More move to the heap.
pub(in crate::logic) type Sets = SmallVec<[AlmostLocked; 256]>;

pub(in crate::logic) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub size: usize,
    /// For each of the digits in turn, its candidates that see all its cells here.
    seeing: [CellSet; LARGEST + 1],
    /// All of those together.
    pub seen_by: CellSet,
}

/// Large boards have too many large sets to pair up, and no one could follow them.
pub(in crate::logic) fn usual_sizes(position: &Candidates) -> RangeInclusive<usize> {
    1..=if position.shape().size() > Size::Nine { 4 } else { LARGEST }
}

/// Appends the sets of these sizes, smallest first. `Sets` is too large to return by value cheaply.
pub(in crate::logic) fn gather(
    position: &Candidates,
    sizes: RangeInclusive<usize>,
    sets: &mut Sets,
) {
    gather_wanted(position, sizes, |_, _| true, sets);
}

/// The same for the sets whose cells and digits pass a test.
pub(in crate::logic) fn gather_wanted(
    position: &Candidates,
    sizes: RangeInclusive<usize>,
    is_wanted: impl Fn(CellSet, DigitSet) -> bool,
    sets: &mut Sets,
) {
    let shape = position.shape();
    let cells_by_digit: SmallVec<[CellSet; 16]> =
        shape.digits().iter().map(|digit| position.cells_with(digit)).collect();

    for (size, house) in sizes.flat_map(|size| shape.houses().map(move |house| (size, house))) {
        // A single cell's first house is its row.
        if position.missing(house).len() <= size || size == 1 && shape.kind(house) != HouseKind::Row
        {
            continue;
        }
        let _ = groups::each(
            shape.cells_in(house).map(|cell| position.digits(cell)),
            size,
            size + 1,
            |slots, digits| {
                let cells: CellSet = shape.cells_at(house, slots).collect();
                let holds_all = |&other: &_| cells.is_within(shape.members(other));
                let first_house =
                    || cells.first().and_then(|cell| shape.houses_of(cell).find(holds_all));
                if digits.len() == size + 1
                    && is_wanted(cells, digits)
                    && first_house() == Some(house)
                {
                    let mut seeing = [CellSet::default(); _];
                    for (seeing, digit) in seeing.iter_mut().zip(digits.iter()) {
                        let places = cells_by_digit[digit.index()];
                        *seeing = shape.seeing(cells & places) & places;
                    }
                    let seen_by = seeing.iter().fold(CellSet::default(), |all, &it| all | it);
                    sets.push(AlmostLocked { cells, digits, size, seeing, seen_by });
                }
                GO_ON
            },
        );
    }
}

impl AlmostLocked {
    /// The cells that lose the digit if this set holds it.
    pub fn seeing(&self, digit: Digit) -> CellSet {
        self.digits.rank(digit).map_or_else(Default::default, |rank| self.seeing[rank])
    }

    pub fn part(&self) -> Part {
        Part::new(self.cells, self.digits)
    }
}

/// Finds the sets that share a restricted digit with a set: one that cannot be in both. It compares
/// 64 sets at once, one in each bit.
pub(in crate::logic) struct Restrictions {
    places: Places,
    area: usize,
    side: usize,
    /// For each 64 sets, and each digit in each cell, the sets that have the candidate.
    holders: SmallVec<[u64; 4 * 729]>,
}

impl Restrictions {
    #[inline(always)]
    pub fn new(position: &Candidates, sets: &[AlmostLocked]) -> Self {
        let (area, side) = (position.shape().size().area(), position.shape().size().side());
        let holders = smallvec![0; sets.len().div_ceil(64) * side * area];
        let mut this = Self { places: Places::new(position), area, side, holders };
        for (at, set) in sets.iter().enumerate() {
            for cell in set.cells.iter() {
                for digit in position.digits(cell).iter() {
                    this.holders[(at / 64 * side + digit.index()) * area + cell.index()] |=
                        1 << (at % 64);
                }
            }
        }
        this
    }

    /// Visits, in order, those of the first `count` sets that share restricted digits with this one.
    pub fn each(
        &self,
        set: &AlmostLocked,
        count: usize,
        mut visit: impl FnMut(usize, DigitSet) -> Flow,
    ) -> Flow {
        for first in (0..count).step_by(64) {
            let mut by_rank = [0; LARGEST + 1];
            for ((digit, seeing), sets) in set.digits.iter().zip(set.seeing).zip(&mut by_rank) {
                let holders = &self.holders[(first / 64 * self.side + digit.index()) * self.area..];
                let holding =
                    |cells: CellSet| cells.iter().fold(0, |all, it| all | holders[it.index()]);
                *sets = holding(seeing);
                if *sets != 0 {
                    *sets &= !holding(self.places.of(digit) - seeing);
                }
            }
            let any = by_rank.iter().fold(0, |all, sets| all | sets);
            for bit in ones(any).take_while(|bit| first + bit < count) {
                let digits = set.digits.iter().zip(by_rank);
                let bits = digits.map(|(digit, sets)| ((sets >> bit & 1) as u16) << digit.index());
                visit(first + bit, DigitSet(bits.sum()))?;
            }
        }
        GO_ON
    }
}
