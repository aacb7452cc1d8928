//! The ring of 16 cells around the centre box holds the same digits as the four 2×2 squares in the corners.
//! Rows 3 and 7 with columns 3 and 7 hold each digit four times, as the corner boxes do, and these are the
//! cells that they do not have in common.

use super::{prelude::*, sum::Derived, sums_together};
use crate::{
    Division, Shape, Size,
    logic::{
        proof::Origin,
        sum_wording,
        tools::equations::{Equation, Source},
    },
};

/// The ring's four sides and the four squares. Each part holds a digit at most once.
fn sets(shape: &Shape) -> [[CellSet; 4]; 2] {
    let block = |[top, bottom, left, right]: [usize; 4]| {
        let places = (top..=bottom).flat_map(|row| (left..=right).map(move |column| (row, column)));
        places.filter_map(|(row, column)| shape.cell(row, column)).collect()
    };
    [
        [[2, 2, 2, 6], [6, 6, 2, 6], [3, 5, 2, 2], [3, 5, 6, 6]].map(block),
        [[0, 1, 0, 1], [0, 1, 7, 8], [7, 8, 0, 1], [7, 8, 7, 8]].map(block),
    ]
}

fn union(parts: [CellSet; 4]) -> CellSet {
    parts.into_iter().fold(CellSet::default(), |all, part| all | part)
}

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    if shape.size() != Size::Nine || shape.division() != Division::Boxes {
        return GO_ON;
    }
    let [ring, squares] = sets(shape);
    let both = union(ring) | union(squares);
    for digit in shape.digits().iter() {
        let places = position.cells_with(digit);
        let placed = |cells| position.placed_in(cells).filter(|&it| it == digit).count();
        for (from, to, is_placed_in_ring) in [(ring, squares, true), (squares, ring, false)] {
            let count = placed(union(from));
            if to.iter().filter(|&&part| placed(part) > 0 || part.overlaps(places)).count() == count
            {
                let open = to.iter().filter(|part| part.overlaps(places));
                let targets =
                    open.fold(union(from), |all, &part| all | shape.seeing(part & places));
                let step =
                    proved(both, VariantRoles::House, Proof::Ring { is_placed_in_ring, count });
                let step = Deduction { digits: digit.into(), ..step };
                found.offer(step.removing(position, digit.into(), targets))?;
            }
        }
    }
    let (mut equation, sources) =
        (Equation::of_cells(union(ring), 0), Source::all(position, model(position)));
    equation.add(&Equation::of_cells(union(squares), 0), -1);
    let used = sums_together::simplify(position, &mut equation, &sources);
    let sum = equation.open(position);
    match used[..] {
        [] => GO_ON,
        _ => Derived { position, origin: Origin::Ring, houses: &[], sources: &used, sum }
            .offer_any(found),
    }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let &Proof::Ring { is_placed_in_ring, count } = step.proof() else {
        return sum_wording::explain(step);
    };
    let counting = step
        .removing_various("step-ring-count")
        .with("sought", step.all_digits(step.digits))
        .with("placed", Argument::Literal(if is_placed_in_ring { "ring" } else { "squares" }))
        .with_number("count", count);
    step.sentences([Message::new("step-ring"), counting])
}
