//! Follow each candidate of a cell in turn, or each place of a digit in a house. One of them is
//! true, so whatever follows from all of them is true.
//!
//! ```text
//! A ─ ═ ─ ╮
//! B ─ ═ ─ ┼─ x is false
//! C ───── ╯
//! ```
//!
//! A static chain uses only links that are in the position. A dynamic one also uses those that its
//! own eliminations make.

use super::prelude::*;
use crate::{
    candidates::Choice,
    logic::tools::implications::{Fact, Implications, Mode},
};

pub(in crate::logic) fn find_by_cell<const DYNAMIC: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    find(position, Mode::of(DYNAMIC), |choice| matches!(choice, Choice::DigitFor(_)), found)
}

pub(in crate::logic) fn find_by_house<const DYNAMIC: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    find(position, Mode::of(DYNAMIC), |choice| matches!(choice, Choice::PlaceFor(..)), found)
}

fn find(position: &Candidates, mode: Mode, accepts: fn(Choice) -> bool, found: &mut Found) -> Flow {
    let mut choices: Vec<_> =
        position.open_choices().filter(|&(choice, _)| accepts(choice)).collect();
    choices.sort_by_key(|&(_, answers)| answers);
    let mut branches: Vec<Implications> = Vec::new();
    for (choice, answers) in choices {
        branches.resize_with(branches.len().max(answers), || Implications::new(position, mode));
        let starts = || position.answers(choice);
        for (branch, (cell, digit)) in branches.iter_mut().zip(starts()) {
            branch.assume(Fact { cell, digit, is_true: true }, found.max_size);
        }
        let Some((first, others)) = branches[..answers].split_first() else { continue };
        for &fact in first.facts() {
            let fewest_links: Option<usize> =
                others.iter().chain([first]).map(|branch| branch.depth(fact)).sum();
            if fewest_links.is_some_and(|fewest_links| fewest_links <= found.max_size) {
                let links =
                    branches[..answers].iter().flat_map(|branch| branch.proof(&[fact])).collect();
                let mut step = fact.proved_by(links);
                let cases = Part {
                    cells: starts().map(|(cell, _)| cell).collect(),
                    digits: starts().map(|(_, digit)| digit).collect(),
                };
                step.roles = Roles::Forcing { cases };
                step.houses.extend(if let Choice::PlaceFor(house, _) = choice {
                    Some(house)
                } else {
                    None
                });
                found.offer(step)?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::Forcing { cases } = step.roles else { unreachable!() };
    let house = step.houses.first().map(|&house| step.house(house));
    let message = match (house, step.placement) {
        (None, Some(_)) => step.placing("step-cell-forcing-places"),
        (None, None) => step.removing("step-cell-forcing-removes"),
        (Some(house), Some(_)) => step.placing("step-house-forcing-places").with("house", house),
        (Some(house), None) => step.removing("step-house-forcing-removes").with("house", house),
    };
    message
        .with("case-cells", step.any_cell(cases.cells))
        .with("case-digits", step.any_digit(cases.digits))
}
