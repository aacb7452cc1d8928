//! Four ways to apply the techniques to a whole puzzle.
//!
//! - [`StepSolver`] gives every step, to explain a solution.
//! - [`BulkSolver`] reaches the same positions much faster, and gives no steps.
//! - [`Grader`] finds the hardest technique that a puzzle needs.
//! - [`GreedySolver`] only finds out whether a few techniques solve it.
//!
//! A toolkit is a technique together with all the easier ones. Simple steps are singles and locked
//! candidates.

mod bulk;
mod grader;
mod greedy;
mod steps;
mod sweep;

pub(crate) use bulk::BulkSolver;
pub(super) use bulk::apply_simple_steps;
pub(crate) use grader::Grader;
pub(crate) use greedy::GreedySolver;
pub(crate) use steps::StepSolver;
pub(super) use sweep::sweep;
