//! A cage and a house can each force a digit on the other.
//!
//! A digit that is in every combination of a cage, or every run of a renban, is somewhere in it. It leaves
//! each cell that sees all its places there. And if a house has a digit only in a cage, the
//! combinations without that digit go.

use super::prelude::*;
use crate::logic::tools::cages::OpenCage;

pub(in crate::logic) fn find_needed(position: &Candidates, found: &mut Found) -> Flow {
    for cage in OpenCage::each(position, found.changed) {
        let (sets, _) = cage.fitting(|_| true);
        for digit in sets.iter().copied().reduce(|a, b| a & b).unwrap_or_default().iter() {
            let everywhere = position.cells_with(digit);
            let targets = position.shape().seeing(everywhere & cage.blanks) & everywhere;
            if !targets.is_empty() {
                let step = Deduction { digits: digit.into(), ..cage.pattern(&sets, true) };
                found.offer(step.removing(position, digit.into(), targets))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn find_confined(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    let near = shape.houses().map(|it| shape.members(it)).filter(|it| it.overlaps(found.changed));
    let near = near.fold(found.changed, |all, cells| all | cells);
    for cage in OpenCage::each(position, near).filter(|cage| cage.sets.len() > 1) {
        let cells = position.rules().list()[usize::from(cage.mark.rule)].cell_set();
        for house in shape.boxes_then_lines() {
            let members = shape.members(house);
            if !members.overlaps(cage.blanks)
                || !(members | cells).overlaps(found.changed)
                || (members & cage.blanks).iter().nth(1).is_none()
            {
                continue;
            }
            let others = position.blank_among(members) - cage.blanks;
            for digit in (position.missing(house) - position.digits_in(others)).iter() {
                let (sets, allowed) = cage.fitting(|set| set.contains(digit));
                if !cage.loses_any(&allowed) {
                    continue;
                }
                let step = Deduction {
                    houses: smallvec![house],
                    digits: digit.into(),
                    ..cage.pattern(&sets, true)
                };
                found.offer(step.keeping(position, allowed))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Cage { mark, blanks, sets, .. } = roles(step) else { unreachable!() };
    let has_digit = |&cell: &Cell| !(step.before.options(cell) & step.digits).is_empty();
    let (message, cells, by) = match step.houses.first() {
        None => (step.removing("step-cage-needs-digit"), blanks, "candidates"),
        Some(&house) => (
            step.removing_various("step-digit-confined-to-cage").with("house", step.house(house)),
            blanks & step.shape.members(house),
            "needed",
        ),
    };
    message
        .with("demand", step.cage_demand(mark))
        .with("options", step.cage_options(mark, sets, by))
        .with("digit", step.all_digits(step.digits))
        .with("places", step.any_cell(cells.iter().filter(has_digit).collect()))
}
