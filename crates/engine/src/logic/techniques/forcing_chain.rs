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
    logic::tools::implications::{Fact, Implications, Mode, Network},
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
    let network = Network::new(position, mode);
    // A candidate is an answer in each of its houses, and is followed only once.
    let mut branches: Vec<Option<Implications>> = Vec::from_iter((0..network.len()).map(|_| None));
    let mut shared = Vec::new();
    for (choice, _) in choices {
        let starts = || position.answers(choice);
        let numbers: SmallVec<[_; 16]> = starts().map(|it| network.number(it.0, it.1)).collect();
        for (&number, (cell, digit)) in numbers.iter().zip(starts()) {
            branches[number].get_or_insert_with(|| {
                let mut branch = Implications::new(&network);
                branch.assume(Fact { cell, digit, is_true: true }, found.max_size);
                branch
            });
        }
        let own: SmallVec<[_; 16]> = numbers.iter().flat_map(|&it| &branches[it]).collect();
        let Some((first, others)) = own.split_first() else { continue };
        shared.extend(first.shared_with(others));
        drop(own);
        for (fact, fewest_links) in shared.drain(..) {
            let prove = |&it: &usize| branches[it].as_mut().map_or(0, |it| it.prove(&[fact]));
            if fewest_links <= found.max_size
                && numbers.iter().map(prove).sum::<usize>() <= found.max_size
            {
                let own = numbers.iter().flat_map(|&it| &branches[it]);
                let links = own.flat_map(Implications::proof).collect();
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
