//! The ways to fill a few cells, and what they have in common.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::places::Places;
use crate::{Cell, CellSet, Digit, DigitSet, board::MAX_SIDE, candidates::Candidates};

/// More ways than this tell a person nothing yet.
pub(super) const MOST_WAYS: usize = 256;

/// A bit for each way.
type WaySet = [u64; MOST_WAYS / 64];

/// The digits that some way has in each cell, and those that every way has.
pub(in crate::logic) type Support = ([DigitSet; MAX_SIDE], DigitSet);

/// The cells are in reading order, and so are the digits of each way.
pub(in crate::logic) struct Fillings {
    pub cells: SmallVec<[Cell; MAX_SIDE]>,
    digits: Vec<Digit>,
    /// For a cell's place and a digit, the ways that have it. Cases ask for the support thousands of times.
    index: OnceCell<Vec<(usize, Digit, WaySet)>>,
}

impl Fillings {
    /// `digits` has one way after another.
    pub fn new(cells: CellSet, digits: Vec<Digit>) -> Self {
        Self { cells: cells.iter().collect(), digits, index: OnceCell::new() }
    }

    pub fn ways(&self) -> impl ExactSizeIterator<Item = &[Digit]> + Clone {
        self.digits.chunks(self.cells.len())
    }

    /// The places that are left after one way.
    pub fn after(&self, position: &Candidates, places: &Places, way: &[Digit]) -> Places {
        let mut after = places.clone();
        self.cells.iter().zip(way).for_each(|(&cell, &digit)| after.put(position, cell, digit));
        after
    }

    /// Whether these places leave no way.
    pub fn is_blocked_by(&self, places: &Places) -> bool {
        self.left_by(places) == WaySet::default()
    }

    /// Of the ways that these places leave. Both parts are empty if they leave none.
    pub fn support(&self, places: &Places) -> Support {
        let left = self.left_by(places);
        let (mut allowed, mut lacking) = ([DigitSet::default(); MAX_SIDE], [left; MAX_SIDE]);
        for &(at, digit, ways) in self.index() {
            let is_left = left.iter().zip(ways).fold(0, |any, (left, ways)| any | left & ways) != 0;
            allowed[at].0 |= u16::from(is_left) << digit.index();
            lacking[digit.index()] = without(lacking[digit.index()], ways);
        }
        let used = allowed.iter().fold(DigitSet::default(), |all, &digits| all | digits);
        (allowed, used.iter().filter(|it| lacking[it.index()] == WaySet::default()).collect())
    }

    fn left_by(&self, places: &Places) -> WaySet {
        let all = std::array::from_fn(|word| {
            let count = self.ways().len().saturating_sub(64 * word).min(64);
            u64::MAX.unbounded_shr(64 - count as u32)
        });
        self.index().iter().fold(all, |left, &(at, digit, ways)| {
            // A branch here would be hard to predict.
            let is_gone = !places.of(digit).contains(self.cells[at]);
            without(left, ways.map(|word| word & u64::from(is_gone).wrapping_neg()))
        })
    }

    fn index(&self) -> &[(usize, Digit, WaySet)] {
        self.index.get_or_init(|| {
            let mut index = Vec::with_capacity(8 * self.cells.len());
            for at in 0..self.cells.len() {
                let mut sets = [WaySet::default(); MAX_SIDE];
                for (nth, way) in self.ways().enumerate() {
                    sets[way[at].index()][nth / 64] |= 1 << (nth % 64);
                }
                let used = sets.into_iter().enumerate().filter(|it| it.1 != WaySet::default());
                index.extend(used.map(|(digit, ways)| (at, Digit::from_index(digit), ways)));
            }
            index
        })
    }
}

fn without(ways: WaySet, others: WaySet) -> WaySet {
    std::array::from_fn(|word| ways[word] & !others[word])
}
