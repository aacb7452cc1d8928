//! Groups of digits take turns on an entropic, a modular or a parity line. So what is known of one
//! cell's group is known of every third cell, or every second.

use super::{own_narrowing::open_rules, prelude::*};
use crate::rules::{Rule, cycle};

pub(super) const KINDS: [RuleKind; 3] =
    [RuleKind::EntropicLine, RuleKind::ModularLine, RuleKind::ParityLine];

/// The source's group is known. `IS_PLACED` is for a source that has its digit already.
pub(in crate::logic) fn find<const IS_PLACED: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let all = position.shape().digits();
    for (index, rule) in open_rules(position, &KINDS, found.changed) {
        let (line, groups) =
            (cycle::unrolled(rule), cycle::groups(rule.kind, position.shape().size()));
        let count = groups.len();
        // Each turn and group is tried once, however long the line is.
        let mut tried = [[false; 3]; 3];
        for (at, &cell) in line.iter().enumerate() {
            let options = position.options(cell);
            for (nth, &group) in groups.iter().enumerate() {
                let is_known =
                    (options - group).is_empty() && position.grid()[cell].is_some() == IS_PLACED;
                if is_known && !std::mem::replace(&mut tried[at % count][nth], true) {
                    let allowed =
                        |other| if other % count == at % count { group } else { all - group };
                    let limits =
                        line.iter().enumerate().map(|(other, &cell)| (cell, allowed(other)));
                    let step = step(index, rule, Turn::Known, Part::new(cell, group));
                    found.offer(step.keeping(position, limits))?;
                }
            }
        }
        if !IS_PLACED {
            find_missing(position, found, index, rule)?;
        }
    }
    GO_ON
}

/// A cell has no candidate from some group.
fn find_missing(position: &Candidates, found: &mut Found, index: usize, rule: &Rule) -> Flow {
    let (line, groups) = (cycle::unrolled(rule), cycle::groups(rule.kind, position.shape().size()));
    for &group in &groups {
        let lacks = |cell: &Cell| (position.options(*cell) & group).is_empty();
        for turn in 0..groups.len() {
            let cells = line.iter().copied().skip(turn).step_by(groups.len());
            if let Some(source) = cells.clone().find(lacks) {
                let step = step(index, rule, Turn::Missing, Part::new(source, group));
                found.offer(step.removing(position, group, cells.collect()))?;
            }
        }
        for round in line.windows(groups.len()) {
            let others: CellSet = round.iter().copied().filter(lacks).collect();
            if others.len() + 1 == round.len() {
                let step = step(index, rule, Turn::Needed, Part::new(others, group));
                let left = round.iter().filter(|cell| !lacks(cell));
                found.offer(step.keeping(position, left.map(|&cell| (cell, group))))?;
            }
        }
    }
    GO_ON
}

fn step(index: usize, rule: &Rule, turn: Turn, source: Part) -> Deduction {
    let mark = Mark::new(index, source.cells);
    pattern(rule.cell_set(), VariantRoles::Turns { mark, turn, source })
}

/// The sentence that states the line's rule.
pub(super) fn turns(step: &Wording, mark: Mark) -> Message {
    let kind = step.rule(mark).kind;
    let groups = cycle::groups(kind, step.shape.size());
    let spelt = groups.iter().map(|group| step.joined(group.iter(), "step-list-run"));
    Message::new("step-turns")
        .with("line", Argument::Literal(names(kind).0))
        .with("rule", step.mark(mark))
        .with("groups", Argument::list(spelt, "step-list-comma", "step-list-and"))
}

/// The keys of the line and of its groups.
fn names(kind: RuleKind) -> (&'static str, &'static [&'static str]) {
    match kind {
        RuleKind::EntropicLine => ("entropic", &["low", "middle", "high"]),
        RuleKind::ParityLine => ("parity", &["odd", "even"]),
        _ => ("modular", &[]),
    }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Turns { mark, turn, source } = roles(step) else { unreachable!() };
    let kind = step.rule(mark).kind;
    let groups = cycle::groups(kind, step.shape.size());
    let name = groups.iter().zip(names(kind).1).find(|(group, _)| **group == source.digits);
    let group = Message::new("step-group")
        .with("name", Argument::Literal(name.map_or("other", |(_, name)| name)))
        .with("digits", step.joined(source.digits.iter(), "step-list-run"));
    let id = match turn {
        Turn::Known => "step-turns-known",
        Turn::Missing => "step-turns-missing",
        Turn::Needed => "step-turns-needed",
    };
    step.removing_various(id)
        .with("turns", Argument::Message(turns(step, mark)))
        .with("source", step.all_cells(source.cells))
        .with("digits", step.any_digit(step.before.options_in(source.cells)))
        .with("group", Argument::Message(group))
}
