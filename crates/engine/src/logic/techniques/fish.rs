//! In N rows, a digit fits only in N columns. Those rows use up the columns' digit, so it leaves the
//! columns' other cells. Rows and columns may be exchanged.
//!
//! ```text
//! . 7 . | . 7 .      A fin is a further place in those rows. Either it holds the digit or the
//! . x . | . x .      fish is sound, so only an x that sees every fin is ruled out. The fish is
//! . 7 . | . 7 f      sashimi if some row would have under two places without its fins.
//! ```

use super::prelude::*;
use crate::{board::Slots, logic::tools::groups};

pub(in crate::logic) fn find<const N: usize>(position: &Candidates, found: &mut Found) -> Flow {
    each_base(position, found.scope.digits, N, N, |base, covers| {
        found.offer(base.deduction(covers, CellSet::default()))
    })
}

pub(in crate::logic) fn find_finned<const N: usize, const SASHIMI: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let shape = position.shape();
    let max_crossed = N + shape.segments(HouseKind::Row)[0].len() - 1;
    each_base(position, found.scope.digits, N, max_crossed, |base, crossed| {
        // A target must see every fin, so the fins lie in one box that a covering line crosses.
        for &stack in shape.segments(base.kinds[0]) {
            let (outside, inside) = (crossed - stack, crossed & stack);
            if crossed.len() <= N || outside.len() >= N {
                continue;
            }
            for covers in
                inside.subsets().map(|some| some | outside).filter(|covers| covers.len() == N)
            {
                let counts = || base.lines.iter().map(|line| (base.slots(line) & covers).len());
                if base.has_fins_in_one_band(crossed - covers)
                    && counts().all(|count| count > 0)
                    && counts().any(|count| count == 1) == SASHIMI
                {
                    found.offer(base.deduction(covers, base.cells_within(crossed - covers)))?;
                }
            }
        }
        GO_ON
    })
}

/// The base lines of a possible fish. A line's slots are the indices of the lines that cross it.
struct Base<'a> {
    position: &'a Candidates,
    digit: Digit,
    kinds: [HouseKind; 2],
    lines: Slots,
}

fn each_base(
    position: &Candidates,
    digits: DigitSet,
    count: usize,
    max_crossed: usize,
    mut visit: impl FnMut(&Base, Slots) -> Flow,
) -> Flow {
    let shape = position.shape();
    for digit in digits.iter() {
        for kinds in [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]] {
            let places = (0..shape.size().side())
                .map(|line| position.places(shape.house(kinds[0], line), digit));
            groups::each(places, count, max_crossed, |lines, crossed| {
                visit(&Base { position, digit, kinds, lines }, crossed)
            })?;
        }
    }
    GO_ON
}

impl Base<'_> {
    fn houses(&self, side: usize, lines: Slots) -> impl Iterator<Item = House> {
        lines.iter().map(move |line| self.position.shape().house(self.kinds[side], line))
    }

    fn slots(&self, line: usize) -> Slots {
        self.position.places(self.position.shape().house(self.kinds[0], line), self.digit)
    }

    fn has_fins_in_one_band(&self, across: Slots) -> bool {
        let finned: Slots =
            self.lines.iter().filter(|&line| !(self.slots(line) & across).is_empty()).collect();
        self.position.shape().segments(self.kinds[1]).iter().any(|&band| (finned - band).is_empty())
    }

    /// The digit's places in the covering lines, outside the base.
    fn covered(&self, covers: Slots) -> CellSet {
        let outside = |house| {
            self.position
                .shape()
                .cells_at(house, self.position.places(house, self.digit) - self.lines)
        };
        self.houses(1, covers).flat_map(outside).collect()
    }

    fn cells_within(&self, covers: Slots) -> CellSet {
        let within = |house| {
            self.position.shape().cells_at(house, self.position.places(house, self.digit) & covers)
        };
        self.houses(0, self.lines).flat_map(within).collect()
    }

    fn deduction(&self, covers: Slots, fins: CellSet) -> Deduction {
        let targets = self.covered(covers) & self.position.shape().seeing(fins);
        if targets.is_empty() {
            return Deduction::default();
        }
        let digits = self.digit.into();
        let houses = self.houses(0, self.lines).chain(self.houses(1, covers)).collect();
        let cells = self.cells_within(covers) | fins;
        Deduction { houses, cells, digits, roles: Roles::Fish { fins }, ..Deduction::default() }
            .removing(self.position, digits, targets)
    }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Fish { fins } = step.roles else { unreachable!() };
    let (bases, covers) = step.houses.split_at(step.houses.len() / 2);
    let message = if fins.is_empty() {
        step.removing("step-fish")
    } else {
        step.removing("step-finned-fish")
            .with("fins", step.all_cells(fins))
            .with("any-fin", step.any_cell(fins))
    };
    message
        .with("digit", step.all_digits(step.digits))
        .with("bases", step.all_houses(bases))
        .with("covers", step.all_houses(covers))
}
