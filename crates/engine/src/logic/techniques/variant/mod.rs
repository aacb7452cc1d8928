//! The techniques of variants. Each step is one thought about one cage, line or dot. They work on the
//! constraints of the [model](crate::rules::Model), so one technique serves several rules.

pub(in crate::logic) mod cage_blocked;
pub(in crate::logic) mod cage_combinations;
pub(in crate::logic) mod cage_digit;
pub(in crate::logic) mod common_peer;
pub(in crate::logic) mod extra_house;
pub(in crate::logic) mod leftovers;
pub(in crate::logic) mod own_narrowing;
pub(in crate::logic) mod partner;
pub(in crate::logic) mod partner_chain;
pub(in crate::logic) mod rule_of_45;
pub(in crate::logic) mod sandwich;
pub(in crate::logic) mod sum;
pub(in crate::logic) mod thermometer;
pub(in crate::logic) mod whisper;

mod prelude {
    pub(in crate::logic) use crate::{
        logic::{
            roles::{Mark, VariantRoles},
            techniques::prelude::*,
        },
        rules::{Balance, Model, Relation, RuleKind},
    };

    /// The techniques of this folder are tried only on variants.
    pub(in crate::logic) fn model(position: &Candidates) -> &Model {
        position.rules().model().expect("the puzzle is a variant")
    }

    pub(in crate::logic) fn pattern(cells: CellSet, roles: VariantRoles) -> Deduction {
        Deduction { cells, roles: Roles::Variant(roles), ..Deduction::default() }
    }

    pub(in crate::logic) fn roles(step: &Wording) -> VariantRoles {
        let Roles::Variant(roles) = step.roles else { unreachable!() };
        roles
    }
}
