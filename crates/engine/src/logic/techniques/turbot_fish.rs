//! A digit has two places in each of two houses, and one place of each see each other. Those two
//! cannot both hold it, so one of the far ends does, and it leaves every cell that sees both ends.
//!
//! ```text
//! a═══════b      Skyscraper: the houses are parallel lines, joined by a line across them.
//!         │      Two-String Kite: a row and a column, joined in a box.
//!   d═════c      Turbot Fish: any other arrangement.
//! ```

use super::prelude::*;

#[derive(PartialEq)]
enum Form {
    Skyscraper,
    Kite,
    Other,
}

pub(in crate::logic) fn find_skyscraper(position: &Candidates, found: &mut Found) -> Flow {
    find(position, Form::Skyscraper, found)
}

pub(in crate::logic) fn find_kite(position: &Candidates, found: &mut Found) -> Flow {
    find(position, Form::Kite, found)
}

pub(in crate::logic) fn find_other(position: &Candidates, found: &mut Found) -> Flow {
    find(position, Form::Other, found)
}

fn find(position: &Candidates, wanted: Form, found: &mut Found) -> Flow {
    let shape = position.shape();
    for digit in found.scope.digits.iter() {
        let places = position.cells_with(digit);
        let pairs = position.pairs_of(digit);
        for (at, &(first, a, b)) in pairs.iter().enumerate() {
            let (joined, seen) = (shape.peers(b), shape.peers(a) & places);
            // Each house has two pairs in the list.
            for &(second, c, d) in &pairs[(at | 1) + 1..] {
                if !joined.contains(c) {
                    continue;
                }
                let targets = (seen & shape.peers(d)) - CellSet::from_iter([b, c]);
                if targets.is_empty() {
                    continue;
                }
                let ((row, column), (other_row, other_column)) =
                    (shape.position(b), shape.position(c));
                let form = match (shape.kind(first), shape.kind(second)) {
                    (HouseKind::Row, HouseKind::Row) if column == other_column => Form::Skyscraper,
                    (HouseKind::Column, HouseKind::Column) if row == other_row => Form::Skyscraper,
                    (HouseKind::Row, HouseKind::Column) => Form::Kite,
                    _ => Form::Other,
                };
                if form == wanted && CellSet::from_iter([a, b, c, d]).len() == 4 {
                    let links =
                        ChainLink::alternating([a, b, c, d].map(|cell| Node::at(cell, digit)));
                    let pattern = Deduction {
                        houses: smallvec![first, second],
                        ..Deduction::of_links(links)
                    };
                    found.offer(pattern.removing(position, digit.into(), targets))?;
                }
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let joined = step.links[1].start().cells | step.links[1].end().cells;
    let ends = step.links[0].start().cells | step.links[2].end().cells;
    step.removing("step-turbot-fish")
        .with("digit", step.all_digits(step.digits))
        .with("first-house", step.house(step.houses[0]))
        .with("second-house", step.house(step.houses[1]))
        .with("joined", step.all_cells(joined))
        .with("ends", step.any_cell(ends))
}
