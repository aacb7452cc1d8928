//! Decides which rules a published puzzle is believed to have.
//!
//! | File | Job |
//! |---|---|
//! | [`geometry`], [`tracing`], [`tint`] | Find the marks in the drawings |
//! | [`group`] | Marks that look alike, whether drawn or declared |
//! | [`prose`], [`words`] | What the setter says of a group |
//! | [`lines`], [`areas`], [`dots`], [`outside`] | Tables of what marks can mean, each row a [`reading`] |
//! | [`board`] | The same, for rules that have no mark |
//! | [`guesses`] | Applies the tables to the groups |
//! | [`evidence`] | Tests rules against the stored solution, or the clues |

mod areas;
mod board;
mod dots;
mod evidence;
mod geometry;
mod group;
mod guesses;
mod lines;
mod outside;
mod prose;
mod reading;
mod tint;
mod tracing;
mod words;

use std::collections::HashSet;

use sparkdoku_engine::{Form, Rule, RuleKind, Setup};

use crate::ReadError;
use evidence::Evidence;
use guesses::Trust;
use prose::Prose;

/// Drops the declared rules that are not to be believed, and adds those that the drawings and the prose
/// suggest. The picture stays as it was. Every reader of published puzzles ends with this.
pub fn recognise(setup: &mut Setup) -> Result<(), ReadError> {
    let Some(published) = setup.published.as_deref() else { return Ok(()) };
    // Everything below relies on the limits that this checks.
    setup.prepare()?;
    let (evidence, prose) = (Evidence::new(setup)?, Prose::new(&published.prose));
    let declared = Vec::from_iter(setup.rules.iter().filter(|rule| !rule.is_layout()).cloned());
    let kinds = by_kind(&declared);
    let keeps_all = evidence.has_solution() && evidence.allows(&declared);
    let is_deceitful = prose.warns_of_deceit() && (declared.is_empty() || !keeps_all);

    let mut groups =
        Vec::from_iter(kinds.iter().filter_map(|it| group::of_declared(it, setup.size())));
    groups.extend(geometry::groups(&published.drawings, &declared, evidence.shape()));
    let found = guesses::read(if is_deceitful { &[] } else { &groups }, &prose, &evidence);

    let (mut believed, mut guessed) = (Vec::new(), Vec::new());
    let (negatives, others): (Vec<_>, Vec<_>) =
        kinds.into_iter().partition(|it| is_negative(&it[0]));
    let mut edge_trust = Trust::Believed;
    for rules in others {
        let (kind, is_marked) = (rules[0].kind, !rules[0].cells.is_empty());
        let trust = match found.trust(&rules) {
            _ if is_deceitful && is_marked && kind != RuleKind::Candidates => Trust::Dropped,
            _ if evidence.has_solution() && !keeps_all && !evidence.allows(&rules) => {
                Trust::Dropped
            }
            trust => trust,
        };
        if kind.form() == Form::Edge {
            edge_trust = edge_trust.max(trust);
        }
        trust.file(rules, &mut believed, &mut guessed);
    }
    // A negative rule speaks of the edges with no mark, so it falls with the marks.
    for rules in negatives {
        if !evidence.has_solution() || evidence.allows(&[&believed[..], &guessed, &rules].concat())
        {
            edge_trust.file(rules, &mut believed, &mut guessed);
        }
    }
    guessed.extend(found.rules);
    let so_far = [&believed[..], &guessed].concat();
    let mut stated = board::stated(&prose, evidence.shape());
    if edge_trust != Trust::Dropped {
        stated.extend(board::negatives(&prose, &so_far));
    }
    let edges = Vec::from_iter(so_far.into_iter().filter(|rule| rule.kind.form() == Form::Edge));
    stated.retain(|rules| !is_deceitful && evidence.allows(&[&edges[..], rules].concat()));
    guessed.extend(stated.into_iter().flatten());

    let believed: HashSet<&Rule> = believed.iter().chain(evidence.layout()).collect();
    let mut rules = Vec::from_iter(setup.rules.iter().filter(|it| believed.contains(it)).cloned());
    rules.extend(evidence.layout().iter().filter(|it| !setup.rules.contains(it)).cloned());
    let count = rules.len();
    rules.extend(guesses::distinct(guessed, &rules));
    // Together they may be too many, or leave a cell no digit.
    if rules.len() > count
        && !evidence.allows(&Vec::from_iter(rules.iter().filter(|it| !it.is_layout()).cloned()))
    {
        rules.truncate(count);
    }
    let guesses = if evidence.has_solution() { 0 } else { rules.len() - count };
    if rules != setup.rules {
        let drawn = std::mem::replace(&mut setup.rules, rules);
        setup.published_mut().marks.get_or_insert(drawn);
    }
    setup.published_mut().guesses = guesses;
    Ok(())
}

/// Like rules are kept or dropped together. A cage with a sum is not like one without.
fn by_kind(rules: &[Rule]) -> Vec<Vec<Rule>> {
    let key = |rule: &Rule| (rule.kind, rule.values.is_empty());
    let mut kinds: Vec<Vec<Rule>> = Vec::new();
    for rule in rules {
        match kinds.iter_mut().find(|kind| key(&kind[0]) == key(rule)) {
            Some(kind) => kind.push(rule.clone()),
            None => kinds.push(vec![rule.clone()]),
        }
    }
    kinds
}

fn is_negative(rule: &Rule) -> bool {
    rule.kind.form() == Form::Negative || rule.kind == RuleKind::NonConsecutive
}
