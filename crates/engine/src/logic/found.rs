//! Where a technique reports the deductions that it finds.

use std::ops::ControlFlow;

use super::deduction::Deduction;
use crate::{
    CellSet, Shape,
    candidates::{Candidates, Scope},
};

/// `Break` once enough has been found, so a technique follows each offer with `?`.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());
pub(super) const ENOUGH: Flow = ControlFlow::Break(());

pub(super) type Finder = fn(&Candidates, &mut Found) -> Flow;

/// What has changed since a technique last found nothing.
#[derive(Clone, Copy)]
pub(super) struct Changes {
    pub scope: Scope,
    pub cells: CellSet,
    /// Only a step that concludes something about one of these cells is wanted.
    pub targets: CellSet,
}

impl Changes {
    pub fn all(shape: &Shape) -> Self {
        Self { scope: Scope::all(shape), cells: shape.all_cells(), targets: shape.all_cells() }
    }
}

/// Receives a technique's deductions, and tells it how much to search.
pub(super) struct Found<'a> {
    /// The largest pattern still of interest, by [`Deduction::size`]. Searches prune by it.
    pub max_size: usize,
    /// The houses and digits to search. The rest have not changed since a search found nothing.
    pub scope: Scope,
    /// The same for cells, which the techniques of variants go by.
    pub changed: CellSet,
    /// A slow technique may pass over the steps that conclude nothing about these cells.
    pub targets: CellSet,
    take: &'a mut dyn FnMut(Deduction, &mut usize) -> Flow,
}

impl Found<'_> {
    /// Reports a deduction, unless it changes nothing or is too large.
    pub fn offer(&mut self, deduction: Deduction) -> Flow {
        let is_useful = deduction.placement.is_some() || !deduction.eliminations.is_empty();
        if is_useful && deduction.size() <= self.max_size {
            (self.take)(deduction, &mut self.max_size)
        } else {
            GO_ON
        }
    }
}

/// Hands each deduction to `take`, along with the size limit, which `take` may lower.
pub(super) fn each(
    finder: Finder,
    position: &Candidates,
    take: impl FnMut(Deduction, &mut usize) -> Flow,
) {
    each_in(finder, position, Changes::all(position.shape()), take);
}

/// The same, for what has changed.
pub(super) fn each_in(
    finder: Finder,
    position: &Candidates,
    changes: Changes,
    take: impl FnMut(Deduction, &mut usize) -> Flow,
) {
    each_up_to(finder, position, changes, usize::MAX, take);
}

/// The same, for patterns of up to this size.
pub(super) fn each_up_to(
    finder: Finder,
    position: &Candidates,
    Changes { scope, cells: changed, targets }: Changes,
    max_size: usize,
    mut take: impl FnMut(Deduction, &mut usize) -> Flow,
) {
    let _ = finder(position, &mut Found { max_size, scope, changed, targets, take: &mut take });
}

/// The smallest deduction, or the first of size `small_enough` or less.
pub(super) fn smallest(
    finder: Finder,
    position: &Candidates,
    changes: Changes,
    small_enough: usize,
) -> Option<Deduction> {
    let mut best = None;
    let take = |deduction: Deduction, max_size: &mut usize| {
        let size = deduction.size();
        (best, *max_size) = (Some(deduction), size.saturating_sub(1));
        if size <= small_enough { ENOUGH } else { GO_ON }
    };
    each_in(finder, position, changes, take);
    best
}
