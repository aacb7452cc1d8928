//! Finds again why a candidate was ruled out earlier. A hint knows only that it is gone.

use crate::{
    Cell, Digit, Grid, Step,
    Technique::{self, *},
    candidates::Candidates,
    logic::found::{self, ENOUGH, GO_ON},
};

/// The patterns that one sentence can explain.
const SHORT: [Technique; 6] =
    [Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple];

/// The easiest pattern that removes the most of these candidates. It follows from the placed digits
/// alone, so the player can check it, and it cannot rest on what it explains.
pub(super) fn find(board: &Grid, gone: &[(Cell, Digit)]) -> Option<Step> {
    let position = Candidates::new(board)?;
    let (mut best, mut most) = (None, 0);
    for technique in SHORT {
        if most == gone.len() {
            break;
        }
        found::each(technique.finder(), &position, |deduction, _| {
            let count = gone.iter().filter(|it| deduction.eliminations.contains(it)).count();
            if count > most {
                (best, most) = (Some(Step::new(technique, &position, deduction)), count);
            }
            if most == gone.len() { ENOUGH } else { GO_ON }
        });
    }
    best
}
