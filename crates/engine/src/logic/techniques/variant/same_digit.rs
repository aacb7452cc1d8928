//! Two cells can be known to hold the same digit before either is known: by a clone or a palindrome, or
//! because one is the only place in a house for the digit of the other. They then have only the candidates
//! that they share, and only digits that still have a place in every house.

use super::prelude::*;
use crate::logic::{proof::Twin, tools::places::Places};

const MOST_TWINS: usize = 4;

/// Cells that hold one digit, which is one of these.
#[derive(Clone, Copy)]
struct Same {
    cells: CellSet,
    digits: DigitSet,
}

impl Same {
    fn new(position: &Candidates, cell: Cell) -> Self {
        Self { cells: cell.into(), digits: position.digits(cell) }
    }

    /// The one cell of the house that could hold the digit, unless one of these cells or a placed digit
    /// may. `possible` are all the cells that could.
    fn only_place(self, position: &Candidates, possible: CellSet, house: House) -> Option<Cell> {
        let members = position.shape().members(house);
        let is_open =
            !members.overlaps(self.cells) && (self.digits - position.missing(house)).is_empty();
        let mut places = is_open.then(|| (members & possible).iter())?;
        places.next().filter(|_| places.next().is_none())
    }

    fn twins(self, position: &Candidates, places: &Places) -> impl Iterator<Item = Twin> {
        let model = model(position);
        let pairs = self.cells.iter().flat_map(|cell| model.pairs_at(cell));
        let by_rule = pairs.filter_map(move |&(at, side)| {
            let (pair, other) = (&model.pairs[at], model.pairs[at].cells[1 - side]);
            (pair.relation == Relation::Equal
                && position.grid()[other].is_none()
                && !self.cells.contains(other))
            .then(|| Twin::ByRule(other, Mark::new(pair.rule, other.into())))
        });
        let possible = self.digits.iter().fold(CellSet::default(), |all, it| all | places.of(it))
            - position.shape().seeing_any(self.cells);
        by_rule.chain(position.shape().boxes_then_lines().filter_map(move |house| {
            Some(Twin::ByHouse(self.only_place(position, possible, house)?, house))
        }))
    }

    fn with(self, position: &Candidates, twin: Twin) -> Self {
        Self {
            cells: self.cells | twin.cell().into(),
            digits: self.digits & position.digits(twin.cell()),
        }
    }

    /// The digits that would have no place left in the house.
    fn homeless(self, position: &Candidates, house: House) -> DigitSet {
        let (shape, members) = (position.shape(), position.shape().members(house));
        match members.overlaps(self.cells) {
            true => DigitSet::default(),
            false => {
                (self.digits & position.missing(house))
                    - position.digits_in(members - shape.seeing_any(self.cells))
            }
        }
    }
}

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, places) = (position.shape(), Places::new(position));
    for first in position.blank_among(shape.all_cells()).iter() {
        let (mut same, mut twins) = (Same::new(position, first), Vec::new());
        while let Some(twin) =
            same.twins(position, &places).next().filter(|_| twins.len() < MOST_TWINS)
        {
            twins.push(twin);
            same = same.with(position, twin);
            let full_house =
                shape.boxes_then_lines().find(|&it| !same.homeless(position, it).is_empty());
            let full_house = full_house.filter(|_| position.digits_in(same.cells) == same.digits);
            let allowed =
                full_house.map_or(same.digits, |it| same.digits - same.homeless(position, it));
            if allowed != position.digits_in(same.cells) {
                let mut step =
                    Deduction { digits: allowed, ..pattern(same.cells, VariantRoles::House) };
                for twin in &twins {
                    match *twin {
                        Twin::ByRule(_, mark) => step.marks.push(mark),
                        Twin::ByHouse(_, house) => step.houses.push(house),
                    }
                }
                step.houses.extend(full_house);
                step.proof = Some(Proof::SameDigit { first, twins, full_house }.into());
                found
                    .offer(step.keeping(position, same.cells.iter().map(|cell| (cell, allowed))))?;
                break;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Proof::SameDigit { first, twins, full_house } = step.proof() else { unreachable!() };
    let twins = twins.iter().map(|&twin| {
        let message = match twin {
            Twin::ByRule(_, mark) => {
                Message::new("step-same-by-rule").with("rule", step.mark(mark))
            }
            Twin::ByHouse(_, house) => {
                Message::new("step-same-by-house").with("house", step.house(house))
            }
        };
        message.with("twin", step.cell(twin.cell()))
    });
    let ending = match full_house {
        None => step.removing_various("step-same-candidates"),
        Some(house) => step
            .removing_various("step-same-no-place")
            .with("house", step.house(*house))
            .with("digits", step.any_digit(step.removed_digits())),
    };
    let opening = Message::new("step-same-first").with("first", step.cell(*first));
    step.sentences([opening].into_iter().chain(twins).chain([ending]))
}
