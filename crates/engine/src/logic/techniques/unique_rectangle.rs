//! Four blanks in two rows, two columns and two boxes cannot end up holding only X and Y, since the
//! two digits could then be exchanged, and the puzzle has one solution. Each type rules out a
//! candidate that would force this.
//!
//! ```text
//! XY . | XY        The floor is the corners that have only X and Y.
//! XY . | XYZ       The roof is the others, and Z is an extra candidate.
//! ```

use super::prelude::*;
use crate::{
    board::Slots,
    logic::{roles::RectangleProof, tools::groups},
};

struct Rectangle<'a> {
    position: &'a Candidates,
    /// In order round the rectangle, from a corner of the floor.
    corners: [Cell; 4],
    pair: DigitSet,
    roof: CellSet,
    extras: DigitSet,
}

/// One corner has extras, so it must take one.
pub(in crate::logic) fn find_type_1(position: &Candidates, found: &mut Found) -> Flow {
    each(position, |it| {
        if it.roof.len() == 1 {
            found.offer(it.removing(it.pair, it.roof, RectangleProof::Extras))
        } else {
            GO_ON
        }
    })
}

/// Two neighbouring corners share the only extra, so one of them holds it.
pub(in crate::logic) fn find_type_2(position: &Candidates, found: &mut Found) -> Flow {
    each(position, |it| {
        if it.extras.len() == 1 && it.roof_shares_a_house() {
            found.offer(it.removing_only_extra())
        } else {
            GO_ON
        }
    })
}

/// The roof's extras act as one more cell of a naked subset.
pub(in crate::logic) fn find_type_3(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    each(position, |it| {
        for house in it.roof_houses() {
            let others = || {
                shape.cells_in(house).map(|cell| {
                    if it.roof.contains(cell) { DigitSet::default() } else { position.digits(cell) }
                })
            };
            for count in 1..=3 {
                groups::each(others(), count, count + 1, |slots, digits| {
                    let (subset, digits) =
                        (shape.cells_at(house, slots).collect(), digits | it.extras);
                    if digits.len() != count + 1 || !(digits & it.pair).is_empty() {
                        return GO_ON;
                    }
                    let proof = RectangleProof::Subset(Part::new(subset, digits));
                    let step = it.removing(digits, shape.members(house) - it.roof - subset, proof);
                    found.offer(Deduction {
                        cells: step.cells | subset,
                        digits: step.digits | digits,
                        ..step
                    })
                })?;
            }
        }
        GO_ON
    })
}

/// One of the pair must be in the roof, so the other cannot be.
pub(in crate::logic) fn find_type_4(position: &Candidates, found: &mut Found) -> Flow {
    each(position, |it| {
        for (house, digit) in
            it.roof_houses().flat_map(|house| it.pair.iter().map(move |digit| (house, digit)))
        {
            if position.cells_in(house, digit) == it.roof {
                found.offer(it.confining(digit, &[house], it.pair - digit.into(), it.roof))?;
            }
        }
        GO_ON
    })
}

/// As type 2, with the extra in opposite corners or in three.
pub(in crate::logic) fn find_type_5(position: &Candidates, found: &mut Found) -> Flow {
    each(position, |it| {
        if it.extras.len() == 1 && it.roof.len() > 1 && !it.roof_shares_a_house() {
            found.offer(it.removing_only_extra())
        } else {
            GO_ON
        }
    })
}

/// The roof is two opposite corners, and one of the pair is confined to the rectangle in two
/// parallel lines. It cannot be in the roof.
pub(in crate::logic) fn find_type_6(position: &Candidates, found: &mut Found) -> Flow {
    each(position, |it| {
        if it.roof != CellSet::from_iter([it.corners[1], it.corners[3]]) {
            return GO_ON;
        }
        for (digit, kind) in
            it.pair.iter().flat_map(|digit| [(digit, HouseKind::Row), (digit, HouseKind::Column)])
        {
            let lines = [it.line(0, kind), it.line(2, kind)];
            if lines.iter().all(|&line| it.confines(line, digit)) {
                found.offer(it.confining(digit, &lines, digit.into(), it.roof))?;
            }
        }
        GO_ON
    })
}

/// One of the pair is confined to the rectangle in both lines through the corner opposite a floor
/// cell. That corner cannot be the other of the pair.
pub(in crate::logic) fn find_hidden(position: &Candidates, found: &mut Found) -> Flow {
    each(position, |it| {
        let lines = [it.line(2, HouseKind::Row), it.line(2, HouseKind::Column)];
        for digit in
            it.pair.iter().filter(|&digit| lines.iter().all(|&line| it.confines(line, digit)))
        {
            found.offer(it.confining(
                digit,
                &lines,
                it.pair - digit.into(),
                it.corners[2].into(),
            ))?;
        }
        GO_ON
    })
}

/// Visits each rectangle. A corner may have lost one of the pair already, and the rule still holds.
fn each(position: &Candidates, mut visit: impl FnMut(&Rectangle) -> Flow) -> Flow {
    let shape = position.shape();
    for start in position.cells_with_count(2).iter() {
        let pair = position.digits(start);
        let partners = |kind| {
            let line = shape.house_of(start, kind);
            let slots =
                pair.iter().fold(Slots::default(), |all, it| all | position.places(line, it));
            shape.cells_at(line, slots).filter(move |&cell| cell != start)
        };
        let in_column = partners(HouseKind::Column);
        for (beside, below) in
            partners(HouseKind::Row).flat_map(|a| in_column.clone().map(move |b| (a, b)))
        {
            let shares_box = |cell| {
                shape.house_of(cell, HouseKind::Box) == shape.house_of(start, HouseKind::Box)
            };
            let opposite = Cell::from_index(below.index() + beside.index() - start.index());
            if shares_box(beside) == shares_box(below)
                || (position.digits(opposite) & pair).is_empty()
            {
                continue;
            }
            let corners = [start, beside, opposite, below];
            let roof = corners
                .into_iter()
                .filter(|&cell| !(position.digits(cell) - pair).is_empty())
                .collect();
            visit(&Rectangle {
                position,
                corners,
                pair,
                roof,
                extras: position.digits_in(roof) - pair,
            })?;
        }
    }
    GO_ON
}

impl Rectangle<'_> {
    fn line(&self, corner: usize, kind: HouseKind) -> House {
        self.position.shape().house_of(self.corners[corner], kind)
    }

    fn confines(&self, line: House, digit: Digit) -> bool {
        let places = self.position.cells_in(line, digit);
        !places.is_empty() && (places - self.corners.into_iter().collect()).is_empty()
    }

    /// The houses that hold all of a roof of two cells.
    fn roof_houses(&self) -> impl Iterator<Item = House> {
        let shape = self.position.shape();
        let houses = self
            .roof
            .first()
            .filter(|_| self.roof.len() == 2)
            .into_iter()
            .flat_map(|cell| shape.houses_of(cell));
        houses.filter(|&house| (self.roof - shape.members(house)).is_empty())
    }

    fn roof_shares_a_house(&self) -> bool {
        self.roof_houses().next().is_some()
    }

    fn removing_only_extra(&self) -> Deduction {
        let targets = self.position.shape().seeing(self.roof);
        self.removing(self.extras, targets, RectangleProof::Extras)
    }

    fn removing(&self, digits: DigitSet, cells: CellSet, proof: RectangleProof) -> Deduction {
        let (corners, pair) = (self.corners.into_iter().collect(), self.pair);
        let roles =
            Roles::Rectangle { corners, pair, roof: Part::new(self.roof, self.extras), proof };
        let pattern = Deduction { cells: corners, digits: pair, roles, ..Deduction::default() };
        pattern.removing(self.position, digits, cells)
    }

    fn confining(
        &self,
        confined: Digit,
        houses: &[House],
        digits: DigitSet,
        cells: CellSet,
    ) -> Deduction {
        let proof = RectangleProof::Confined(confined);
        Deduction { houses: houses.into(), ..self.removing(digits, cells, proof) }
    }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Rectangle { corners, pair, roof, proof } = step.roles else { unreachable!() };
    let message = match proof {
        RectangleProof::Extras => step.removing("step-rectangle-extras"),
        RectangleProof::Subset(subset) => step
            .removing_various("step-rectangle-subset")
            .with("subset", step.all_cells(subset.cells))
            .with("subset-digits", step.all_digits(subset.digits)),
        RectangleProof::Confined(digit) => step
            .removing("step-rectangle-confined")
            .with("houses", step.all_houses(&step.houses))
            .with("confined", step.digit(digit))
            .with("example", step.cell(step.eliminations[0].0)),
    };
    message
        .with("corners", step.all_cells(corners))
        .with("pair", step.all_digits(pair))
        .with("roof", step.any_cell(roof.cells))
        .with("extras", step.any_digit(roof.digits))
}
