//! An X-sum's first digit counts its cells, so the sum limits that digit. Then each first digit has its
//! sets, as a cage has.

use super::{
    own_narrowing::{narrowed, open_rules},
    prelude::*,
};
use crate::{Technique, rules::x_sum};

/// The digits of the least sum that starts with this one, or of the greatest.
fn extreme(all: DigitSet, first: Digit, is_least: bool) -> impl Iterator<Item = i32> {
    let skipped = if is_least { 0 } else { all.len() - 1 - first.index() };
    let others = (all - first.into()).iter().skip(skipped).take(first.index());
    std::iter::once(first).chain(others).map(|digit| digit.get().into())
}

/// Some first digits give too few cells for the sum, and some too many.
pub(in crate::logic) fn find_length(position: &Candidates, found: &mut Found) -> Flow {
    let all = position.shape().digits();
    for (index, rule) in open_rules(position, &[RuleKind::XSum], found.changed) {
        let (first, sum) = (rule.cells[0], rule.number());
        let total = |digit, is_least| extreme(all, digit, is_least).sum::<i32>().unsigned_abs();
        let (least, most) = (|it| total(it, true), |it| total(it, false));
        let digits = position.digits(first).iter();
        let short: DigitSet = digits.clone().filter(|&it| most(it) < sum).collect();
        let long: DigitSet = digits.filter(|&it| least(it) > sum).collect();
        let bounds = [short.iter().map(most).max(), long.iter().map(least).min()];
        for (lost, bound) in [short, long].into_iter().zip(bounds) {
            let working = Working { number: bound.unwrap_or(sum), ..Working::new(index, rule) };
            let step = pattern(first.into(), VariantRoles::Working(working));
            found.offer(step.removing(position, lost, first.into()))?;
        }
    }
    GO_ON
}

/// `IS_PLAIN` is for a sum with few enough sets to list, or whose first digit is known.
pub(in crate::logic) fn find_sets<const IS_PLAIN: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let size = position.shape().size();
    for (index, rule) in open_rules(position, &[RuleKind::XSum], found.changed) {
        let firsts = position.options(rule.cells[0]);
        let ways = Ways::of(firsts.iter().flat_map(|first| {
            let sets = x_sum::sets(rule, size, first, |cell| position.options(cell));
            sets.map(move |set| std::iter::once(first).chain(set.iter()))
        }));
        if (ways.iter().next().is_some() || firsts.at_most_one()) == IS_PLAIN {
            let roles = VariantRoles::Working(Working { ways, ..Working::new(index, rule) });
            found.offer(narrowed(position, rule, roles))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, number, ways, .. } = working(step);
    let rule = step.rule(mark);
    let message = match step.technique {
        Technique::XSumLength => {
            let is_least = number > rule.number();
            let sums = step
                .removed_digits()
                .iter()
                .map(|first| Vec::from_iter(extreme(step.shape.digits(), first, is_least)));
            let nearest = sums.min_by_key(|sum| sum.iter().sum::<i32>().abs_diff(number as i32));
            step.removing("step-x-sum-length")
                .with("bound", Argument::Literal(if is_least { "least" } else { "most" }))
                .with("total", addition(nearest.unwrap_or_default()))
        }
        _ if ways.iter().next().is_none() => {
            let example = step.trying("step-tried-x-sum", step.example(|_, _| true));
            step.by_example("step-x-sum-cases", example)
        }
        _ => {
            step.removing_various("step-x-sum-sets").with("ways", step.ways(ways, "step-list-plus"))
        }
    };
    message.with("rule", step.mark(mark)).with("first", step.cell(rule.cells[0]))
}
