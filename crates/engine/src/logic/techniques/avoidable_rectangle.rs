//! A unique rectangle whose corners are already filled in. If the player entered three corners, and the
//! fourth would make them X and Y crosswise, the two digits could be exchanged for a second solution.
//! None of the corners may be a clue.
//!
//! ```text
//! X . | Y         Type 2 has two blank corners with one extra candidate Z, which one of them must be.
//! Y . | XZ
//! ```

use super::prelude::*;
use crate::logic::roles::RectangleProof;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for (first, second) in position.entered().pairs().flat_map(|(a, b)| [(a, b), (b, a)]) {
        let (Some(x), Some(y)) = (position.grid()[first], position.grid()[second]) else {
            continue;
        };
        let ((row, column), (other_row, other_column)) =
            (shape.position(first), shape.position(second));
        for line in (0..shape.size().side()).filter(|_| row == other_row || column == other_column)
        {
            // The corners across from the two, which would take their digits the other way round.
            let across = match row == other_row {
                true => [shape.cell(line, column), shape.cell(line, other_column)],
                false => [shape.cell(row, line), shape.cell(other_row, line)],
            };
            let [Some(third), Some(fourth)] = across else { continue };
            let corners = CellSet::from_iter([first, second, third, fourth]);
            let shares_box = |cell| shape.region_of(cell) == shape.region_of(first);
            if third == first
                || shares_box(second) == shares_box(third)
                || !position.digits(fourth).contains(x)
            {
                continue;
            }
            let (pair, extras) = (DigitSet::from_iter([x, y]), position.digits(fourth) - x.into());
            let step = |roof| {
                let roles = Roles::Rectangle {
                    corners,
                    pair,
                    roof: Part::new(roof, extras),
                    proof: RectangleProof::Extras,
                };
                Deduction { cells: corners, digits: pair, roles, ..Deduction::default() }
            };
            if position.entered().contains(third) && position.grid()[third] == Some(y) {
                found.offer(step(fourth.into()).removing(position, x.into(), fourth.into()))?;
            } else if extras.len() == 1
                && position.digits(third) == extras | y.into()
                && first < second
            {
                let roof = CellSet::from_iter([third, fourth]);
                found.offer(step(roof).removing(position, extras, shape.seeing(roof)))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Rectangle { corners, pair, roof, .. } = step.roles else { unreachable!() };
    step.removing("step-avoidable-rectangle")
        .with("corners", step.all_cells(corners))
        .with("pair", step.all_digits(pair))
        .with("roof", step.any_cell(roof.cells))
        .with("extras", step.any_digit(roof.digits))
}
