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
    each_base(position, N, N, |base, covers| {
        found.offer(base.caught_in(covers, CellSet::default()))
    })
}

pub(in crate::logic) fn find_finned<const N: usize, const SASHIMI: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let shape = position.shape();
    // Fins that some cell sees all of lie in one box, along with a column of the fish.
    each_base(position, N, N + shape.size().box_columns() - 1, |base, reach| {
        if reach.len() <= N {
            return GO_ON;
        }
        let places = base.cells_within(reach);
        let singly =
            (0..16).map(|at| if reach.contains(at) { Slots::only(at) } else { Slots::default() });
        groups::each_of_any_size(singly, N, N, |covers, _| {
            let fins = places - base.cells_within(covers);
            let seen = base.covered(covers) & shape.seeing(fins) & base.elsewhere;
            let counts =
                || base.lines.iter().map(|line| (base.slots(line) - (reach - covers)).len());
            if seen.is_empty()
                || counts().any(|count| count == 0)
                || counts().any(|count| count == 1) != SASHIMI
            {
                return GO_ON;
            }
            found.offer(base.caught_in(covers, fins))
        })
    })
}

/// Some parallel lines, for one digit. A line's slots are the numbers of the lines across it.
struct Base<'a> {
    position: &'a Candidates,
    digit: Digit,
    kinds: [HouseKind; 2],
    lines: Slots,
    /// The digit's places outside these lines.
    elsewhere: CellSet,
}

fn each_base(
    position: &Candidates,
    count: usize,
    widest: usize,
    mut visit: impl FnMut(&Base, Slots) -> Flow,
) -> Flow {
    let shape = position.shape();
    for digit in shape.digits().iter() {
        let everywhere = position.cells_with(digit);
        for kinds in [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]] {
            let places = (0..shape.size().side())
                .map(|line| position.places(shape.house(kinds[0], line), digit));
            groups::each(places, count, widest, |lines, reach| {
                let elsewhere = lines.iter().fold(everywhere, |rest, line| {
                    rest - shape.members(shape.house(kinds[0], line))
                });
                visit(&Base { position, digit, kinds, lines, elsewhere }, reach)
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

    fn covered(&self, covers: Slots) -> CellSet {
        self.houses(1, covers)
            .fold(CellSet::default(), |cells, house| cells | self.position.shape().members(house))
    }

    fn cells_within(&self, covers: Slots) -> CellSet {
        let within = |house| {
            self.position.shape().cells_at(house, self.position.places(house, self.digit) & covers)
        };
        self.houses(0, self.lines).flat_map(within).collect()
    }

    /// Parts: the body, then the fins.
    fn caught_in(&self, covers: Slots, fins: CellSet) -> Deduction {
        let targets = self.covered(covers) & self.elsewhere & self.position.shape().seeing(fins);
        if targets.is_empty() {
            return Deduction::default();
        }
        let digits = self.digit.into();
        let houses = self.houses(0, self.lines).chain(self.houses(1, covers)).collect();
        Deduction {
            houses,
            ..Deduction::of_parts([(self.cells_within(covers), digits), (fins, digits)])
        }
        .removing(self.position, digits, targets)
    }
}

pub(in crate::logic) fn explain(step: &Wording) -> String {
    let (bases, covers) = step.houses.split_at(step.houses.len() / 2);
    let (bases, covers, digit, fins) =
        (step.lines(bases), step.lines(covers), step.digit(), step.parts[1].0);
    if fins.is_empty() {
        return format!(
            "in {bases}, {digit} fits only in {covers}. That uses up the {digit}s of {covers}"
        );
    }
    let fin = step.one_of(fins);
    format!(
        "either the fin, {fin}, is {digit}, or the {digit}s of {bases} all lie in {covers} and use them up. A cell of {covers} that sees {} is ruled out both ways",
        step.named(fins)
    )
}
