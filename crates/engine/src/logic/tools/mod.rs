//! Searches and structures that several techniques share.

pub(super) mod almost_locked;
pub(super) mod bounds;
pub(super) mod cages;
pub(super) mod consequences;
pub(super) mod equations;
pub(super) mod fillings;
pub(super) mod graph;
pub(super) mod groups;
pub(super) mod implications;
pub(super) mod pieces;
pub(super) mod places;
pub(super) mod shortest;
pub(super) mod sums;
mod supposition;
pub(super) mod templates;
mod thoughts;
pub(super) mod two_colours;
pub(super) mod ways;
