//! Stopping long work from outside, for a caller that has a clock.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
};

thread_local! {
    static SHOULD_STOP: Cell<Option<fn() -> bool>> = const { Cell::new(None) };
}

/// The work was stopped before it had a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work was interrupted")]
pub struct Interrupted;

/// Runs `work`, and stops it once `should_stop` says so. The engine asks between stretches of long
/// work, so an ordinary 9×9 is solved without one question.
///
/// Stopping unwinds the stack, with no panic message. Where a panic aborts, as in a browser, use a
/// [`Job`](crate::job::Job).
///
/// ```
/// use sparkdoku_engine::{classic, Grid, Interrupted, Size, interruptible};
///
/// let count_all = || classic::count_solutions(&Grid::empty(Size::Nine), u64::MAX);
/// assert_eq!(interruptible(|| true, count_all), Err(Interrupted));
/// ```
#[inline]
pub fn interruptible<R>(
    should_stop: fn() -> bool,
    work: impl FnOnce() -> R,
) -> Result<R, Interrupted> {
    let outer = SHOULD_STOP.replace(Some(should_stop));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    SHOULD_STOP.set(outer);
    outcome.map_err(|cause| *cause.downcast().unwrap_or_else(|other| panic::resume_unwind(other)))
}

/// Marks a place where long work may be stopped.
#[cold]
pub(crate) fn check() {
    if SHOULD_STOP.get().is_some_and(|should_stop| should_stop()) {
        panic::resume_unwind(Box::new(Interrupted));
    }
}
