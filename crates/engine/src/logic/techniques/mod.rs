//! One file for each technique, or for each family that shares a rule. A file states its rule,
//! offers every pattern that it finds, and gives the message that explains one.

pub(super) mod als_chain;
pub(super) mod als_xy_wing;
pub(super) mod als_xz;
pub(super) mod avoidable_rectangle;
pub(super) mod bug;
pub(super) mod chain;
pub(super) mod contradiction;
pub(super) mod empty_rectangle;
pub(super) mod fish;
pub(super) mod forcing_chain;
pub(super) mod hidden_single;
pub(super) mod hidden_subset;
pub(super) mod last_cell;
pub(super) mod locked_candidates;
pub(super) mod medusa;
pub(super) mod multi_colouring;
pub(super) mod naked_single;
pub(super) mod naked_subset;
pub(super) mod remote_pair;
pub(super) mod simple_colouring;
pub(super) mod sue_de_coq;
pub(super) mod trial_and_error;
pub(super) mod turbot_fish;
pub(super) mod unique_rectangle;
pub(super) mod variant;
pub(super) mod w_wing;
pub(super) mod xy_wing;

/// The imports that the techniques share.
pub(super) mod prelude {
    pub(in crate::logic) use crate::{
        Cell, CellSet, Digit, DigitSet, House,
        board::HouseKind,
        candidates::Candidates,
        logic::{
            deduction::Deduction,
            found::{Flow, Found, GO_ON},
            link::{ChainLink, Node},
            roles::{Part, Roles},
            wording::Wording,
        },
        message::{Argument, Message},
    };
    pub(in crate::logic) use smallvec::{SmallVec, smallvec};
}
