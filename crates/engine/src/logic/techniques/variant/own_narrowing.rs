//! A rule with its own `narrow` rules out the candidates that it has no room for. Rule Check does so
//! for any such rule. A between line and a quadruple come first, only to have words of their own.

use super::prelude::*;
use crate::{
    Technique,
    rules::{Form, Options, Rule},
};

/// Clues outside the grid are left out, because their own techniques save some steps for a harder level.
pub(in crate::logic) fn find_any(position: &Candidates, found: &mut Found) -> Flow {
    find(position, |kind| kind.form() != Form::RowOrColumn, found)
}

pub(in crate::logic) fn find_between(position: &Candidates, found: &mut Found) -> Flow {
    find(position, |kind| kind == RuleKind::Between, found)
}

pub(in crate::logic) fn find_quadruple(position: &Candidates, found: &mut Found) -> Flow {
    find(position, |kind| kind == RuleKind::Quadruple, found)
}

fn find(position: &Candidates, is_wanted: impl Fn(RuleKind) -> bool, found: &mut Found) -> Flow {
    each_rule(position, is_wanted, found, |_, narrow| narrow(&|cell| position.options(cell)))
}

/// The rules of these kinds that have blanks and have changed, each with its index.
pub(super) fn open_rules<'a>(
    position: &'a Candidates,
    kinds: &'a [RuleKind],
    changed: CellSet,
) -> impl Iterator<Item = (usize, &'a Rule)> {
    let rules = model(position).others.iter().map(|&at| (at, &position.rules().list()[at]));
    rules.filter(move |(_, rule)| {
        kinds.contains(&rule.kind)
            && rule.cell_set().overlaps(changed)
            && !position.blank_among(rule.cell_set()).is_empty()
    })
}

pub(super) fn options_of(position: &Candidates, cells: CellSet) -> Options {
    let mut options = [DigitSet::default(); _];
    cells.iter().for_each(|cell| options[cell.index()] = position.options(cell));
    options
}

/// A step that removes all that the rule's `narrow` does.
pub(super) fn narrowed(position: &Candidates, rule: &Rule, roles: VariantRoles) -> Deduction {
    let cells = rule.cell_set();
    let mut allowed = options_of(position, cells);
    if let Some(narrow) = rule.kind.definition().narrow {
        narrow(rule, position.shape().size(), &mut allowed);
    }
    pattern(cells, roles).keeping(position, cells.iter().map(|cell| (cell, allowed[cell.index()])))
}

/// Gives what a rule leaves of the options that it is handed.
type Narrow<'a> = &'a dyn Fn(&dyn Fn(Cell) -> DigitSet) -> Options;

/// Offers what `allowed` leaves of the cells of each rule of a wanted kind.
pub(super) fn each_rule(
    position: &Candidates,
    is_wanted: impl Fn(RuleKind) -> bool,
    found: &mut Found,
    allowed: impl Fn(&Rule, Narrow) -> Options,
) -> Flow {
    for &index in &model(position).others {
        let rule = &position.rules().list()[index];
        let cells = rule.cell_set();
        if !is_wanted(rule.kind)
            || position.blank_among(cells).is_empty()
            || !cells.overlaps(found.changed)
        {
            continue;
        }
        let allowed = allowed(rule, &|options| {
            let mut narrowed = [DigitSet::default(); _];
            cells.iter().for_each(|cell| narrowed[cell.index()] = options(cell));
            rule.kind
                .definition()
                .narrow
                .inspect(|narrow| narrow(rule, position.shape().size(), &mut narrowed));
            narrowed
        });
        let step = pattern(cells, VariantRoles::Mark(Mark::new(index, cells)));
        found.offer(
            step.keeping(position, cells.iter().map(|cell| (cell, allowed[cell.index()]))),
        )?;
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    match step.technique {
        Technique::BetweenLine => {
            explain_between(step, step.rule(mark)).with("rule", step.mark(mark))
        }
        Technique::Quadruple => {
            explain_quadruple(step, step.rule(mark)).with("rule", step.mark(mark))
        }
        _ => {
            let example = step.trying("step-tried-rule", step.example(|_, _| true));
            step.by_example("step-rule-check", example.with("rule", step.mark(mark)))
        }
    }
}

fn explain_between(step: &Wording, rule: &Rule) -> Message {
    let &[first, ref inner @ .., last] = &rule.cells[..] else { unreachable!() };
    let options = |&cell: &Cell| step.before.options(cell);
    let loses = |cell: &Cell| step.kept(*cell) != options(cell);
    let by = match ([first, last].iter().any(loses), inner.iter().any(loses)) {
        (true, true) => "both",
        (true, false) => "line",
        (false, _) => "circles",
    };
    let below = inner.iter().map(|cell| options(cell).greatest()).min().unwrap_or_default() - 1;
    let above = inner.iter().map(|cell| options(cell).least()).max().unwrap_or_default() + 1;
    let circles = step.kept(first) | step.kept(last);
    step.removing_various("step-between-line")
        .with("by", Argument::Literal(by))
        .with("first", step.cell(first))
        .with("first-digits", step.any_digit(options(&first)))
        .with("last", step.cell(last))
        .with("last-digits", step.any_digit(options(&last)))
        .with("below", step.value(below))
        .with("above", step.value(above))
        .with("low", step.value(circles.least()))
        .with("high", step.value(circles.greatest()))
}

fn explain_quadruple(step: &Wording, rule: &Rule) -> Message {
    let mut needed = Vec::from_iter(rule.values.iter().map(|&value| i32::from(value)));
    for placed in step.before.values(rule.cell_set()) {
        if let Some(at) = needed.iter().position(|&value| value == placed) {
            needed.remove(at);
        }
    }
    needed.sort_unstable();
    let digits = needed.iter().map(|&value| step.value(value));
    let digits = Argument::list(digits, "step-list-comma", "step-list-and");
    let blanks = step.before.blanks(rule.cell_set());
    let is_needed = |digit: Digit| needed.contains(&digit.get().into());
    if needed.len() == blanks.len() && !step.removed_digits().iter().any(is_needed) {
        return step.removing_various("step-quadruple-full").with("digits", digits);
    }
    // Digits that have the same places are told together.
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for digit in needed.into_iter().map(|value| DigitSet::between(value, value)) {
        let places =
            blanks.iter().filter(|&it| !(step.before.options(it) & digit).is_empty()).collect();
        match groups.iter_mut().find(|group| group.0 == places) {
            Some((_, digits)) => *digits = *digits | digit,
            None => groups.push((places, digit)),
        }
    }
    let places = groups.into_iter().map(|(places, digits)| {
        let message = Message::new("step-quadruple-places").with("digits", step.all_digits(digits));
        Argument::Message(message.with("places", step.any_cell(places)))
    });
    step.removing_various("step-quadruple")
        .with("digits", digits)
        .with("places", Argument::list(places, "step-list-statements", "step-list-statements"))
}
