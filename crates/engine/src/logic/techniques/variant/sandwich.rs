//! A sandwich sum first limits how far apart its ends, the smallest and the largest digit, can stand.
//! Once they are placed it gives the digits between them. Before that, a candidate goes if it fits
//! with no places of the ends.

use super::own_narrowing::each_rule;
use super::prelude::*;
use crate::{
    Shape, Technique,
    rules::{Rule, sandwich},
};

/// A reason lists no more places for the ends than this.
const MOST_LISTED_PLACES: usize = 3;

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

/// Each two places for the ends, with each set between them, if the cells have these options.
fn fits(
    step: &Wording,
    rule: &Rule,
    options: impl Fn(Cell) -> DigitSet,
) -> Vec<([usize; 2], DigitSet)> {
    let (line, mut fits) = (Vec::from_iter(rule.cells.iter().copied().map(options)), Vec::new());
    sandwich::each_fit(rule, step.shape.size(), &line, |first, last, sets| {
        fits.extend(sets.map(|set| ([first, last], set)));
    });
    fits
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    let (rule, before, ends) = (step.rule(mark), step.before, ends(step.shape));
    let message = match step.technique {
        Technique::SandwichFilling => explain_filling(step, mark).with("rule", step.mark(mark)),
        Technique::SandwichEnds => {
            let (all, blanks) = (step.shape.digits(), before.blanks(rule.cell_set()));
            let middle = all - ends - before.options_in(rule.cell_set() - blanks);
            let loose = |cell| match blanks.contains(cell) {
                true => before.options(cell) | middle,
                false => before.options(cell),
            };
            let mut places = Vec::from_iter(fits(step, rule, loose).into_iter().map(|fit| fit.0));
            places.dedup();
            let message = match places.len() <= MOST_LISTED_PLACES {
                true => explain_places(step, rule, &places),
                false => explain_by_example(step),
            };
            message.with("length", length(step, mark, "sum", |_| all))
        }
        _ => explain_by_example(step)
            .with("length", length(step, mark, "candidates", |cell| before.options(cell))),
    };
    message.with("ends", step.all_digits(ends))
}

/// A sentence that says how many digits lie between the ends, and which.
fn length(
    step: &Wording,
    mark: Mark,
    by: &'static str,
    options: impl Fn(Cell) -> DigitSet,
) -> Argument {
    let mut sets = Vec::from_iter(fits(step, step.rule(mark), options).into_iter().map(|it| it.1));
    sets.sort_by_key(|set| set.0);
    sets.dedup();
    let lengths = sets.iter().fold(0u32, |all, set| all | 1 << set.len());
    let message = Message::new("step-sandwich-length")
        .with("rule", step.mark(mark))
        .with("by", Argument::Literal(by))
        .with("ends", step.all_digits(ends(step.shape)))
        .with_number("longest", bits(lengths).last().unwrap_or(0) as usize)
        .with("lengths", any_number(lengths))
        .with("sets", step.sets(mark, ListedSets::of(&sets)));
    Argument::Message(message)
}

fn explain_places(step: &Wording, rule: &Rule, places: &[[usize; 2]]) -> Message {
    let pairs = places.iter().map(|&[first, last]| {
        let pair = Message::new("step-list-pair").with("items", step.cell(rule.cells[first]));
        Argument::Message(pair.with("next", step.cell(rule.cells[last])))
    });
    step.removing_various("step-sandwich-ends")
        .with("placed", step.placed_digits(rule.cell_set()))
        .with("places", Argument::list(pairs, "step-list-or-comma", "step-list-or"))
}

fn explain_by_example(step: &Wording) -> Message {
    let (tried, ends) = (step.example(|_, _| true), ends(step.shape));
    let example = step
        .trying("step-tried-sandwich", tried)
        .with("ends", step.all_digits(ends - tried.1.into()));
    step.by_example("step-sandwich-cases", example)
}

fn explain_filling(step: &Wording, mark: Mark) -> Message {
    let rule = step.rule(mark);
    let fits = fits(step, rule, |cell| step.before.options(cell));
    let inner = fits.first().map_or(&[][..], |&([first, last], _)| &rule.cells[first + 1..last]);
    let inner: CellSet = inner.iter().copied().collect();
    let placed = step.before.options_in(inner - step.before.blanks(inner));
    let sets = Vec::from_iter(fits.iter().map(|&(_, set)| set - placed));
    step.with_rest(step.removing_various("step-sandwich-filling"), inner, rule.number() as i32)
        .with("sets", step.sets(mark, ListedSets::of(&sets)))
}
