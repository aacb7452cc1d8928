//! Applies many patterns from one search, where their order does not matter.

use smallvec::SmallVec;

use super::bulk::{apply_effects, apply_simple_steps};
use crate::{
    candidates::Candidates,
    logic::{
        Technique::{self, *},
        found::{self, Changes, ENOUGH, GO_ON},
    },
};

/// Later patterns mostly repeat these, or what singles make of them.
const MOST_PATTERNS: usize = 12;

/// As candidates go, a pattern of one of these still holds or turns into an easier one. So whatever they
/// solve in one order, a toolkit that has them solves in any order. Quickest first.
const LASTING: [Technique; 10] = [
    NakedPair,
    HiddenPair,
    XyChain,
    InferenceChain,
    DynamicContradiction,
    CellForcing,
    GroupedChain,
    HouseForcing,
    AlsXz,
    AlsXyWing,
];

/// Applies the technique's first patterns of up to this size. Returns whether it has any.
pub(in crate::logic) fn sweep(
    position: &mut Candidates,
    technique: Technique,
    max_size: usize,
) -> bool {
    crate::interrupt::check();
    let (mut effects, mut count) = (SmallVec::<[_; 512]>::new(), 0);
    let changes = Changes::all(position.shape());
    found::each_up_to(technique.finder(), position, changes, max_size, |step, _| {
        effects.extend(step.effects());
        count += 1;
        if count < MOST_PATTERNS { GO_ON } else { ENOUGH }
    });
    apply_effects(position, effects.iter().copied());
    count > 0
}

/// Goes as far as the toolkit's lasting techniques do. Returns whether that fills the grid.
pub(super) fn finishes(position: &mut Candidates, toolkit: Technique) -> bool {
    // Inference chains include XY-Chains.
    let is_used = |&it: &Technique| it <= toolkit && (it != XyChain || toolkit < InferenceChain);
    loop {
        _ = apply_simple_steps(position, toolkit);
        if position.is_full() {
            return true;
        } else if !LASTING.into_iter().filter(is_used).any(|it| sweep(position, it, usize::MAX)) {
            return false;
        }
    }
}
