//! A cage holds one of the sets of digits that make its sum, and a renban one of the runs of its length.
//! A candidate goes if no set that still fits has room for it.
//!
//! ```text
//! A 17 cage of two cells is 8 + 9.
//! ```

use super::prelude::*;
use crate::logic::tools::cages::OpenCage;

/// By the placed digits alone: a sum with one combination, or the reach of a renban.
pub(in crate::logic) fn find_by_digits<const HAS_SUM: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    for cage in OpenCage::of_kind(position, found.changed, HAS_SUM) {
        if !HAS_SUM || cage.sets.len() == 1 {
            let digits = cage.sets.iter().fold(DigitSet::default(), |all, &set| all | set);
            if !(position.digits_in(cage.blanks) - digits).is_empty() {
                let limits = cage.blanks.iter().map(|cell| (cell, digits));
                found.offer(cage.pattern(&cage.sets, false).keeping(position, limits))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn find_by_candidates<const HAS_SUM: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    for cage in OpenCage::of_kind(position, found.changed, HAS_SUM) {
        let (sets, allowed) = cage.fitting(|_| true);
        if cage.loses_any(&allowed) {
            found.offer(cage.pattern(&sets, true).keeping(position, allowed))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Cage { mark, blanks, total, sets, uses_candidates } = roles(step) else {
        unreachable!()
    };
    // A digit that is in a listed set needs more of a reason than one that is in none.
    let listed = sets.iter().fold(DigitSet::default(), |all, set| all | set);
    let message = if !listed.is_empty() && (listed & step.removed_digits()).is_empty() {
        step.removing_various("step-cage-combinations")
    } else {
        let tried = step.example(|_, digit| listed.contains(digit));
        let example = match total {
            Some(total) => {
                step.failed_sum(Balance { plus: blanks, minus: CellSet::default(), total }, tried)
            }
            None => step.trying("step-tried-run", tried),
        };
        step.by_example("step-cage-tried", example).with("sets", step.sets(mark, sets))
    };
    let by = if uses_candidates { "candidates" } else { "digits" };
    message
        .with("demand", step.cage_demand(mark))
        .with("options", step.cage_options(mark, sets, by))
}
