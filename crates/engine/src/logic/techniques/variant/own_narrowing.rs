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
    let id = match step.technique {
        Technique::BetweenLine => "step-between-line",
        Technique::Quadruple => "step-quadruple",
        _ => "step-rule-check",
    };
    step.removing_various(id).with("rule", step.mark(mark))
}
