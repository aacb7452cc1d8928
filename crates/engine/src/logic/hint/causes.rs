//! Finds again why a candidate was ruled out earlier. A hint knows only that it is gone.

use crate::{
    Cell, Digit, Grid, Step,
    Technique::{self, *},
    candidates::Candidates,
    logic::found::{self, ENOUGH, Finder, GO_ON},
};

/// The patterns that one sentence can explain. Their finders are looked up at compile time, so that
/// the browser's game is linked without all the others.
const SHORT: [(Technique, Finder); 6] = [
    with_finder(Pointing),
    with_finder(Claiming),
    with_finder(NakedPair),
    with_finder(HiddenPair),
    with_finder(NakedTriple),
    with_finder(HiddenTriple),
];

const fn with_finder(technique: Technique) -> (Technique, Finder) {
    (technique, technique.finder())
}

/// The easiest pattern that removes the most of these candidates. It follows from the placed digits
/// alone, so the player can check it, and it cannot rest on what it explains.
pub(super) fn find(board: &Grid, gone: &[(Cell, Digit)]) -> Option<Step> {
    let position = Candidates::new(board)?;
    let (mut best, mut most) = (None, 0);
    for (technique, finder) in SHORT {
        if most == gone.len() {
            break;
        }
        found::each(finder, &position, |deduction, _| {
            let count = gone.iter().filter(|it| deduction.eliminations.contains(it)).count();
            if count > most {
                (best, most) = (Some(Step::new(technique, &position, deduction)), count);
            }
            if most == gone.len() { ENOUGH } else { GO_ON }
        });
    }
    best
}
