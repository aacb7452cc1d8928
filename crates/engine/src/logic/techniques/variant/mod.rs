//! The techniques of variants. Each step is one thought about one cage, line or dot. They work on the
//! constraints of the [model](crate::rules::Model), so one technique serves several rules.

pub(in crate::logic) mod blocked_ways;
pub(in crate::logic) mod cage_blocked;
pub(in crate::logic) mod cage_combinations;
pub(in crate::logic) mod cage_digit;
pub(in crate::logic) mod case;
pub(in crate::logic) mod common_peer;
pub(in crate::logic) mod digit_count;
pub(in crate::logic) mod extra_house;
pub(in crate::logic) mod group_count;
pub(in crate::logic) mod groups_in_turn;
pub(in crate::logic) mod indexing;
pub(in crate::logic) mod leftovers;
pub(in crate::logic) mod lockout;
pub(in crate::logic) mod nabner;
pub(in crate::logic) mod own_narrowing;
pub(in crate::logic) mod parity;
pub(in crate::logic) mod partner;
pub(in crate::logic) mod partner_chain;
pub(in crate::logic) mod phistomefel;
pub(in crate::logic) mod product;
pub(in crate::logic) mod quadruple;
pub(in crate::logic) mod rule_of_45;
pub(in crate::logic) mod same_difference;
pub(in crate::logic) mod same_digit;
pub(in crate::logic) mod sandwich;
pub(in crate::logic) mod skyscraper_clue;
pub(in crate::logic) mod sum;
pub(in crate::logic) mod sums_together;
pub(in crate::logic) mod ten_runs;
pub(in crate::logic) mod thermometer;
pub(in crate::logic) mod ways;
pub(in crate::logic) mod whisper;
pub(in crate::logic) mod x_sum;

mod prelude {
    pub(in crate::logic) use crate::{
        logic::{
            arithmetic::addition,
            proof::Proof,
            roles::{ListedSets, Mark, Turn, VariantRoles, Ways, Working},
            techniques::prelude::*,
            tools::fillings,
            variant_wording::{any_number, bits},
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

    pub(in crate::logic) fn proved(cells: CellSet, roles: VariantRoles, proof: Proof) -> Deduction {
        Deduction { proof: Some(proof.into()), ..pattern(cells, roles) }
    }

    pub(in crate::logic) fn working(step: &Wording) -> Working {
        let VariantRoles::Working(working) = roles(step) else { unreachable!() };
        working
    }

    pub(in crate::logic) fn roles(step: &Wording) -> VariantRoles {
        let Roles::Variant(roles) = step.roles else { unreachable!() };
        roles
    }
}
