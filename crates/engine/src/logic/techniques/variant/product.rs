//! Each digit of a product cage divides what the placed digits leave of its product, and is in some way
//! of making it.

use super::{own_narrowing::open_rules, prelude::*};
use crate::{Technique, logic::arithmetic::division, rules::Rule};

/// Nobody tries out the ways to fill more cells than this.
const MOST_BLANKS: usize = 5;

/// The blanks, and what they must multiply to.
fn open(position: &Candidates, index: usize, rule: &Rule) -> Working {
    let placed = rule.cells.iter().filter_map(|&cell| position.grid()[cell]);
    Working {
        source: Part::new(position.blank_among(rule.cell_set()), DigitSet::default()),
        number: placed.fold(rule.number(), |rest, digit| rest / u32::from(digit.get())),
        ..Working::new(index, rule)
    }
}

pub(in crate::logic) fn find_factors(position: &Candidates, found: &mut Found) -> Flow {
    for (index, rule) in open_rules(position, &[RuleKind::ProductCage], found.changed) {
        let working = open(position, index, rule);
        let (blanks, rest) = (working.source.cells, working.number);
        let step = pattern(rule.cell_set(), VariantRoles::Working(working));
        let digits = position.digits_in(blanks).iter();
        if blanks.len() > 1 {
            let lost = digits.filter(|digit| !rest.is_multiple_of(digit.get().into())).collect();
            found.offer(step.removing(position, lost, blanks))?;
        } else {
            let last: DigitSet = digits.filter(|digit| u32::from(digit.get()) == rest).collect();
            let placement = blanks.first().zip(last.single());
            found.offer(Deduction { placement, digits: last, ..step })?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn find_combinations(position: &Candidates, found: &mut Found) -> Flow {
    for (index, rule) in open_rules(position, &[RuleKind::ProductCage], found.changed) {
        let working = open(position, index, rule);
        let blanks = Vec::from(working.source.cells);
        if blanks.len() > MOST_BLANKS {
            continue;
        }
        let (mut allowed, mut ways) = ([DigitSet::default(); MOST_BLANKS], Vec::new());
        fillings::each(position, &blanks, &mut |digits| {
            let product: u32 = digits.iter().map(|digit| u32::from(digit.get())).product();
            if digits.len() == blanks.len() && product == working.number {
                allowed.iter_mut().zip(digits).for_each(|(all, &digit)| *all = *all | digit.into());
                let mut way = digits.to_vec();
                way.sort_unstable();
                ways.push(way);
            }
            working.number.is_multiple_of(product)
        });
        ways.sort_unstable();
        ways.dedup();
        let roles = VariantRoles::Working(Working { ways: Ways::of(ways), ..working });
        let limits = blanks.into_iter().zip(allowed);
        found.offer(pattern(rule.cell_set(), roles).keeping(position, limits))?;
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Working { mark, source, number, ways } = working(step);
    let (rule, listed) = (step.rule(mark), DigitSet::from_iter(ways.iter().flatten()));
    let message = match step.technique {
        _ if step.only_placement().is_some() => step.placing("step-product-last"),
        Technique::Factors => step
            .removing_various("step-product-factors")
            .with("digits", step.any_digit(step.removed_digits())),
        _ if !listed.is_empty() && (listed & step.removed_digits()).is_empty() => {
            step.removing_various("step-product-ways")
        }
        _ => {
            let divides = |digit: Digit| number.is_multiple_of(digit.get().into());
            let tried = step.example(|_, digit| divides(digit));
            let example = step
                .trying("step-tried-product", tried)
                .with("divides", Argument::Literal(if divides(tried.1) { "yes" } else { "no" }))
                .with("rest", division(number, divides(tried.1).then_some(tried.1.get().into())))
                .with("cells", step.all_cells(source.cells - tried.0.into()));
            step.by_example("step-product-tried", example)
        }
    };
    let demand = Message::new("step-product-demand")
        .with("rule", step.mark(mark))
        .with("placed", step.placed_digits(rule.cell_set()))
        .with("rest", division(rule.number(), step.before.values(rule.cell_set())))
        .with_number("count", source.cells.len());
    message
        .with("demand", Argument::Message(demand))
        .with("ways", step.ways(ways, "step-list-times"))
}
