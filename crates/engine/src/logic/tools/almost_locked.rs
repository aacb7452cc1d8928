//! Almost locked sets: N cells of a house with N + 1 candidates between them.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::groups;
use crate::{
    CellSet, Digit, DigitSet, Size,
    candidates::Candidates,
    logic::{found::GO_ON, roles::Part},
};

const LARGEST: usize = 7;

/// Holds the sets of most 9×9 positions inline. More move to the heap.
pub(in crate::logic) type Sets = SmallVec<[AlmostLocked; 256]>;

pub(in crate::logic) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub size: usize,
    /// For each of the digits in turn: its cells here, and its candidates that see all of those.
    places: ArrayVec<[CellSet; 2], { LARGEST + 1 }>,
    /// The cells that see all the places of any one digit.
    seen_by: CellSet,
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
    let shape = position.shape();
    let cells_by_digit: SmallVec<[CellSet; 16]> =
        shape.digits().iter().map(|digit| position.cells_with(digit)).collect();

    for (size, house) in sizes.flat_map(|size| shape.houses().map(move |house| (size, house))) {
        let _ = groups::each(
            shape.cells_in(house).map(|cell| position.digits(cell)),
            size,
            size + 1,
            |slots, digits| {
                let cells: CellSet = shape.cells_at(house, slots).collect();
                let holds_all = |&other: &_| (cells - shape.members(other)).is_empty();
                let first_house =
                    cells.first().and_then(|cell| shape.houses_of(cell).find(holds_all));
                if digits.len() == size + 1 && first_house == Some(house) {
                    let places = |digit: Digit| {
                        let own = cells & cells_by_digit[digit.index()];
                        [own, shape.seeing(own) & cells_by_digit[digit.index()]]
                    };
                    let places: ArrayVec<_, _> = digits.iter().map(places).collect();
                    let seen_by = places
                        .iter()
                        .fold(CellSet::default(), |seen_by, [_, seeing]| seen_by | *seeing);
                    sets.push(AlmostLocked { cells, digits, size, places, seen_by });
                }
                GO_ON
            },
        );
    }
}

impl AlmostLocked {
    fn places(&self, digit: Digit) -> [CellSet; 2] {
        self.digits.rank(digit).map_or_else(Default::default, |rank| self.places[rank])
    }

    /// The cells that lose the digit if this set holds it.
    pub fn seeing(&self, digit: Digit) -> CellSet {
        self.places(digit)[1]
    }

    /// The digits that cannot be in both sets.
    pub fn restricted_with(&self, other: &Self) -> DigitSet {
        if (self.seen_by & other.cells).is_empty() || (other.seen_by & self.cells).is_empty() {
            return DigitSet::default();
        }
        (self.digits & other.digits)
            .iter()
            .filter(|&digit| (other.places(digit)[0] - self.seeing(digit)).is_empty())
            .collect()
    }

    pub fn part(&self) -> Part {
        Part::new(self.cells, self.digits)
    }
}
