//! A sandwich sum first limits how far apart its ends, the smallest and the largest digit, can stand.
//! Once they are placed it gives the digits between them. Before that, a candidate goes if it fits
//! with no places of the ends.

use super::own_narrowing::each_rule;
use super::prelude::*;
use crate::{Shape, Technique};

fn ends(shape: &Shape) -> DigitSet {
    shape.digits() - DigitSet::between(2, shape.size().side() as i32 - 1)
}

/// Looks only at the line's placed digits, and at where its ends can go.
pub(in crate::logic) fn find_ends(position: &Candidates, found: &mut Found) -> Flow {
    let (all, ends) = (position.shape().digits(), ends(position.shape()));
    each_rule(
        position,
        |kind| kind == RuleKind::Sandwich,
        found,
        |rule, narrow| {
            let middle = all - ends - position.placed_in(rule.cell_set()).collect();
            let loose =
                |cell| position.grid()[cell].map_or(position.digits(cell) | middle, DigitSet::from);
            narrow(&loose).map(|allowed| allowed | middle)
        },
    )
}

pub(in crate::logic) fn find_filling<const HAS_ENDS: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let (all, ends) = (position.shape().digits(), ends(position.shape()));
    each_rule(
        position,
        |kind| kind == RuleKind::Sandwich,
        found,
        |rule, narrow| {
            let has_ends = (ends - position.placed_in(rule.cell_set()).collect()).is_empty();
            if has_ends == HAS_ENDS { narrow(&|cell| position.options(cell)) } else { [all; _] }
        },
    )
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    let id = match step.technique {
        Technique::SandwichEnds => "step-sandwich-ends",
        Technique::SandwichFilling => "step-sandwich-filling",
        _ => "step-sandwich-cases",
    };
    step.removing_various(id)
        .with("rule", step.mark(mark))
        .with("ends", step.all_digits(ends(step.shape)))
}
