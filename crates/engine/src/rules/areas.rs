//! The rule of 45: whole houses have a known sum, so the cages in them leave a sum for the other cells.

use smallvec::SmallVec;

use crate::{
    CellSet, House, Shape,
    board::{HouseKind, Slots, ones},
};

/// People add up no more boxes than this at once.
const MOST_BOXES: usize = 4;

/// Houses that do not overlap.
pub(crate) struct Area {
    pub houses: SmallVec<[House; 8]>,
    pub cells: CellSet,
}

/// Each house, each run of rows or columns, and each few boxes that touch. Fewer houses come first.
pub(super) fn areas(shape: &Shape) -> Vec<Area> {
    let side = shape.size().side();
    let box_count = if shape.house_kinds().contains(&HouseKind::Box) { side } else { 0 };
    let members = |nth| shape.members(shape.house(HouseKind::Box, nth));
    let touching = Vec::from_iter((0..box_count).map(|nth| {
        let around = members(nth).iter().flat_map(|cell| shape.neighbours(cell));
        Slots::from_iter(around.map(|cell| shape.region_of(cell)))
    }));
    let area = |kind, group: Slots| {
        let houses = SmallVec::from_iter(group.iter().map(|nth| shape.house(kind, nth)));
        let cells = houses.iter().fold(CellSet::default(), |all, &it| all | shape.members(it));
        Area { houses, cells }
    };
    let (mut areas, mut boxes) = (Vec::new(), Vec::from_iter((0..box_count).map(Slots::only)));
    for count in 1..=side {
        areas.extend(boxes.iter().map(|&group| area(HouseKind::Box, group)));
        for kind in [HouseKind::Row, HouseKind::Column] {
            areas.extend((0..=side - count).map(|at| area(kind, (at..at + count).collect())));
        }
        let grown = boxes.iter().filter(|_| count < MOST_BOXES).flat_map(|&group| {
            let around = group.iter().fold(Slots::default(), |all, nth| all | touching[nth]);
            (around - group).iter().map(move |nth| group | Slots::only(nth))
        });
        boxes = grown.collect();
        boxes.sort_by_key(|group| group.0);
        boxes.dedup();
    }
    areas
}

/// The cells of `plus`, less those of `minus`, add up to `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub(crate) struct Balance {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

impl Balance {
    pub fn cells(self) -> CellSet {
        self.plus | self.minus
    }

    pub fn terms(self) -> impl Iterator<Item = (crate::Cell, i32)> {
        self.plus.iter().map(|cell| (cell, 1)).chain(self.minus.iter().map(|cell| (cell, -1)))
    }

    /// The same equation, with cells on the plus side and, if it can be, a total that is not negative.
    pub fn upright(self) -> Self {
        let Self { plus, minus, total } = self;
        let flips = plus.is_empty() || total < 0 && !minus.is_empty();
        if flips { Self { plus: minus, minus: plus, total: -total } } else { self }
    }
}

impl Area {
    /// What the cages leave: the innies alone, the outies where they can replace the innies, and the
    /// mix with the fewest cells among `counted`. The cages must not overlap.
    pub fn balances(
        &self,
        house_sum: i32,
        cages: &[(CellSet, i32)],
        counted: CellSet,
    ) -> [Balance; 3] {
        let total = house_sum * self.houses.len() as i32;
        let mut balances = [Balance { plus: self.cells, minus: CellSet::default(), total }; 3];
        let mut take = |(cells, sum): (CellSet, i32), takes_cage: [bool; 3]| {
            for (balance, _) in balances.iter_mut().zip(takes_cage).filter(|(_, takes)| *takes) {
                balance.plus = balance.plus - cells;
                balance.minus = balance.minus | (cells - self.cells);
                balance.total -= sum;
            }
        };
        // Sorting the cages by bits spares two branches for each, which would be hard to predict.
        for cages in cages.chunks(64) {
            let (mut within, mut touching) = (0, 0);
            for (at, (cells, _)) in cages.iter().enumerate() {
                within |= u64::from(cells.is_within(self.cells)) << at;
                touching |= u64::from(cells.overlaps(self.cells)) << at;
            }
            for cage in ones(within).map(|at| cages[at]) {
                take(cage, takes_cage(cage.0.overlaps(counted).into(), 0));
            }
            for cage in ones(touching & !within).map(|at| cages[at]) {
                let cells = cage.0 & counted;
                take(cage, takes_cage((cells & self.cells).len(), (cells - self.cells).len()));
            }
        }
        balances
    }
}

/// Whether each of the [balances](Area::balances) takes away a cage with so many cells in and out.
pub(super) fn takes_cage(count_in: usize, count_out: usize) -> [bool; 3] {
    [count_out == 0, count_in > 0, count_out < count_in]
}

/// Takes each cage that overlaps no earlier one.
pub(crate) fn disjoint(cages: impl IntoIterator<Item = (CellSet, i32)>) -> Vec<(CellSet, i32)> {
    let mut covered = CellSet::default();
    let is_new = |&(cells, _): &(CellSet, i32)| {
        let is_new = !cells.overlaps(covered);
        covered = if is_new { covered | cells } else { covered };
        is_new
    };
    cages.into_iter().filter(is_new).collect()
}
