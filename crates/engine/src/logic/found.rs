//! Where a technique reports the deductions that it finds.

use std::ops::ControlFlow;

use super::step::Deduction;
use crate::board::{Candidates, Scope};

/// `Break` once enough has been found, so a technique follows each offer with `?`.
pub(super) type Flow = ControlFlow<()>;
pub(super) const GO_ON: Flow = ControlFlow::Continue(());
pub(super) const ENOUGH: Flow = ControlFlow::Break(());

pub(super) type Finder = fn(&Candidates, &mut Found) -> Flow;

pub(super) struct Found<'a> {
    /// The largest pattern still of interest, by [`Deduction::size`]. Searches prune by it.
    pub room: usize,
    /// Outside this, the technique is known to have nothing to find.
    pub scope: Scope,
    take: &'a mut dyn FnMut(Deduction, &mut usize) -> Flow,
}

impl Found<'_> {
    /// A pattern that changes nothing is passed over.
    pub fn offer(&mut self, deduction: Deduction) -> Flow {
        let is_useful = deduction.placement.is_some() || !deduction.eliminations.is_empty();
        if is_useful && deduction.size() <= self.room {
            (self.take)(deduction, &mut self.room)
        } else {
            GO_ON
        }
    }
}

/// Hands each deduction to `take`, along with the room, which it may lower.
pub(super) fn each(
    finder: Finder,
    position: &Candidates,
    mut take: impl FnMut(Deduction, &mut usize) -> Flow,
) {
    let scope = Scope::all(position.shape());
    let _ = finder(position, &mut Found { room: usize::MAX, scope, take: &mut take });
}

/// The smallest deduction, or the first of size `small_enough` or less.
pub(super) fn smallest(
    finder: Finder,
    position: &Candidates,
    scope: Scope,
    small_enough: usize,
) -> Option<Deduction> {
    let mut best = None;
    let mut take = |deduction: Deduction, room: &mut usize| {
        let size = deduction.size();
        (best, *room) = (Some(deduction), size.saturating_sub(1));
        if size <= small_enough { ENOUGH } else { GO_ON }
    };
    let _ = finder(position, &mut Found { room: usize::MAX, scope, take: &mut take });
    best
}
