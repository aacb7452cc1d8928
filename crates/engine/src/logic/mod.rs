//! The solver that reasons as a person does. It never guesses and never sees the solution.

mod arithmetic;
mod assess;
mod before;
mod box_names;
#[cfg(test)]
mod claims;
mod conclusion;
#[cfg(test)]
mod conformance;
mod deduction;
mod exercise;
mod found;
mod grading;
mod hint;
mod link;
#[cfg(test)]
mod narrowing;
mod open_sum;
mod order;
mod proof;
mod proof_wording;
mod puzzle;
mod rating;
mod roles;
#[cfg(test)]
mod samples;
mod sight;
mod solver;
#[cfg(test)]
mod soundness;
mod step;
mod sum_wording;
mod table;
mod techniques;
mod tools;
mod variant_wording;
mod wording;

pub use assess::Assessment;
pub(crate) use assess::Assessor;
pub use exercise::{Answer, Exercise, Marking, Objection};
pub(crate) use grading::{Graded, Grading};
pub use hint::Hint;
pub(crate) use hint::HintSearch;
pub use link::ChainLink;
pub use rating::Rating;
pub(crate) use rating::VariantGrader;
pub(crate) use solver::{BulkSolver, Grader, GreedySolver, StepSolver};
pub use step::Step;
pub use table::Technique;
