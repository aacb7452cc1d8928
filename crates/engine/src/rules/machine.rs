//! The general constraint along a line: a small state machine that reads the line's digits in turn.

use smallvec::SmallVec;

use super::Options;
use crate::{Cell, Digit, DigitSet};

/// Keeps the options that lie on some path from a start to an end. `next` gives the state after a
/// digit's value, if the digit may come there. The work is cells × states × digits.
///
/// A cell that the line visits twice is read as two cells, which is exact once it has one option.
pub(crate) fn narrow<S: Copy + Ord>(
    line: &[Cell],
    options: &mut Options,
    starts: impl IntoIterator<Item = S>,
    next: impl Fn(S, u16) -> Option<S>,
    is_end: impl Fn(S) -> bool,
) {
    let after = |state, digit: Digit| next(state, digit.get().into());
    // The states before each cell, one cell after another, with where each cell's begin.
    let mut states = SmallVec::<[S; 128]>::new();
    let mut bounds = SmallVec::<[usize; 32]>::new();
    let mut layer = SmallVec::<[S; 64]>::from_iter(starts);
    for cell in line {
        let first = states.len();
        bounds.push(first);
        states.extend(layer.drain(..));
        for &state in &states[first..] {
            for reached in options[cell.index()].iter().filter_map(|digit| after(state, digit)) {
                if let Err(at) = layer.binary_search(&reached) {
                    layer.insert(at, reached);
                }
            }
        }
    }
    layer.retain(|state| is_end(*state));
    // From here on, the layer has the states after the cell from which an end can be reached.
    for (cell, &first) in line.iter().zip(&bounds).rev() {
        let (digits, mut kept) = (options[cell.index()], DigitSet::default());
        let leads_on = |state| layer.binary_search(&state).is_ok();
        let live = states.drain(first..).filter(|&state| {
            let fits = |&digit: &Digit| after(state, digit).is_some_and(leads_on);
            let fitting: DigitSet = digits.iter().filter(fits).collect();
            kept = kept | fitting;
            !fitting.is_empty()
        });
        layer = live.collect();
        options[cell.index()] = kept;
    }
}
