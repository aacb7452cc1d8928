//! Reads each group of marks by what the prose says of it, or else by its looks.

use std::collections::HashSet;

use sparkdoku_engine::{Cell, CellSet, Form, Rule, RuleKind};

use super::{
    areas, dots,
    evidence::Evidence,
    group::{Group, Look},
    lines, outside,
    prose::{Passage, Prose},
    reading::{Context, Reading},
    words::Words,
};

const TABLES: [&[Reading]; 4] =
    [lines::READINGS, areas::READINGS, dots::READINGS, outside::READINGS];
/// A guess that the prose does not plainly state must bind this many cells, or it may fit by luck.
const FEWEST_CELLS: usize = 8;
const FEWEST_MARKS: usize = 4;

/// How far a declared rule is believed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Trust {
    Believed,
    /// The prose speaks of its marks in words that we do not know. It counts as a guess.
    Doubted,
    Dropped,
}

impl Trust {
    pub fn file(self, rules: Vec<Rule>, believed: &mut Vec<Rule>, guessed: &mut Vec<Rule>) {
        match self {
            Self::Believed => believed.extend(rules),
            Self::Doubted => guessed.extend(rules),
            Self::Dropped => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Found {
    pub rules: Vec<Rule>,
    /// For the first rule of each declared group.
    trusts: Vec<(Rule, Trust)>,
}

impl Found {
    pub fn trust(&self, declared: &[Rule]) -> Trust {
        self.trusts.iter().find(|it| it.0 == declared[0]).map_or(Trust::Believed, |it| it.1)
    }
}

/// A meaning that a passage gives to a group.
struct Statement<'a> {
    /// Counted through all the tables.
    reading: usize,
    look: Look,
    passage: &'a Passage,
    rules: Vec<Rule>,
    /// Whether the known digits keep it.
    holds: bool,
}

impl Statement<'_> {
    fn confirms(&self, group: &Group) -> bool {
        let gists = HashSet::<_>::from_iter(self.rules.iter().map(gist));
        group.declared.iter().all(|rule| gists.contains(&gist(rule)))
    }
}

/// What two rules have in common if they are the same, though traced from different ends.
fn gist(rule: &Rule) -> (RuleKind, CellSet, Option<Cell>, Vec<u16>) {
    let side = rule.cells.first().filter(|_| rule.kind.form() == Form::RowOrColumn);
    (rule.kind, rule.cell_set(), side.copied(), rule.values.to_vec())
}

/// The guesses without those that say nothing new, and with one list of candidates for a cell.
pub(super) fn distinct(guesses: Vec<Rule>, believed: &[Rule]) -> Vec<Rule> {
    let mut seen = HashSet::<_>::from_iter(believed.iter().map(gist));
    let killers = believed.iter().chain(&guesses).filter(|rule| rule.value().is_some());
    let killers = killers.filter(|rule| rule.kind == RuleKind::Cage);
    seen.extend(killers.map(|rule| gist(&Rule::cage(rule.cells.clone(), None))));
    let mut kept: Vec<Rule> = Vec::new();
    for rule in guesses.into_iter().filter(|rule| seen.insert(gist(rule))) {
        let is_alike = |it: &&mut Rule| it.kind == RuleKind::Candidates && it.kind == rule.kind;
        match kept.iter_mut().filter(is_alike).find(|it| it.cells == rule.cells) {
            Some(earlier) => earlier.values.retain(|digit| rule.values.contains(digit)),
            None => kept.push(rule),
        }
    }
    kept
}

pub(super) fn read(groups: &[Group], prose: &Prose, evidence: &Evidence) -> Found {
    let (mut found, mut all) = (Found::default(), Vec::new());
    for group in groups {
        let passages = prose.about(group);
        let mut statements = statements(group, groups, &passages, prose, evidence);
        match group.declared.first() {
            Some(_) if is_recoloured(group, &statements, prose, evidence) => statements.clear(),
            Some(first) if !passages.is_empty() => {
                found.trusts.push((first.clone(), weigh(group, &mut statements, evidence)));
            }
            None if !statements.iter().any(|it| it.holds) && evidence.has_solution() => {
                // Words that we do not know may well be another rule, which a few marks fit by luck.
                let fewest = if passages.is_empty() { 2 } else { FEWEST_MARKS };
                let rules =
                    by_looks(group, prose, evidence).filter(|_| group.marks.len() >= fewest);
                found.rules.extend(rules.unwrap_or_default());
            }
            _ => {}
        }
        all.extend(statements);
    }
    // If a passage's rule fails for marks of one colour, it may hold for another only by luck.
    let is_plain = |statement: &Statement| {
        let is_alike = |other: &&Statement| {
            (other.reading, other.look) == (statement.reading, statement.look)
                && std::ptr::eq(other.passage, statement.passage)
        };
        !statement.passage.is_doubtful() && all.iter().filter(is_alike).all(|other| other.holds)
    };
    let is_kept = |it: &&Statement| {
        it.holds && (is_plain(it) || evidence.has_solution() && is_telling(&it.rules))
    };
    found.rules.extend(all.iter().filter(is_kept).flat_map(|it| it.rules.iter().cloned()));
    found
}

fn statements<'a>(
    group: &Group,
    groups: &[Group],
    passages: &[&'a Passage],
    prose: &Prose,
    evidence: &Evidence,
) -> Vec<Statement<'a>> {
    let readings = TABLES.into_iter().flatten().enumerate();
    let read = |(at, reading): (usize, &Reading)| {
        let passage = *passages.iter().find(|passage| passage.words.say(reading.words))?;
        // With no colour named, "renban lines" are the purple ones, if there are any.
        let is_for_others = passage.tints(group.look).is_empty()
            && !reading.is_usual_for(group)
            && groups.iter().any(|other| reading.is_usual_for(other))
            && TABLES
                .into_iter()
                .flatten()
                .any(|it| it.is_usual_for(group) && prose.says(it.words));
        let context = Context { shape: evidence.shape(), prose, words: &passage.words };
        let rules = (reading.rules)(group, &context).filter(|_| !is_for_others)?;
        Some(Statement {
            reading: at,
            look: group.look,
            passage,
            holds: evidence.allows(&rules),
            rules,
        })
    };
    readings.filter(|(_, reading)| reading.looks.contains(&group.look)).filter_map(read).collect()
}

/// Whether the prose states a declared line's rule, but for another colour than its usual one.
fn is_recoloured(group: &Group, stated: &[Statement], prose: &Prose, evidence: &Evidence) -> bool {
    let is_confirmed = |statements: &[Statement]| statements.iter().any(|it| it.confirms(group));
    let coloured = prose.passages.iter().filter(|it| !it.is_doubtful());
    let coloured = Vec::from_iter(coloured.filter(|it| !it.tints(group.look).is_empty()));
    group.look == Look::Line
        && !is_confirmed(stated)
        && is_confirmed(&statements(group, &[], &coloured, prose, evidence))
}

/// If a passage confirms the declared rules, only what it says or another adds is left in `statements`.
fn weigh(group: &Group, statements: &mut Vec<Statement>, evidence: &Evidence) -> Trust {
    let unsure = if evidence.has_solution() { Trust::Believed } else { Trust::Doubted };
    if let Some(passage) = statements.iter().find(|it| it.confirms(group)).map(|it| it.passage) {
        statements.retain(|it| {
            std::ptr::eq(it.passage, passage) || it.passage.words.say("are also|is also")
        });
        return if passage.is_doubtful() { unsure } else { Trust::Believed };
    }
    // "Digits do not repeat in cages" is a part of the declared rule, and no other meaning.
    let is_part = |rule: &Rule| rule.kind == RuleKind::Cage && rule.values.is_empty();
    let is_other = |it: &Statement| it.rules.is_empty() || !it.rules.iter().all(is_part);
    let is_redefined =
        statements.iter().any(|it| it.holds && !it.passage.is_doubtful() && is_other(it));
    if is_redefined { Trust::Dropped } else { unsure }
}

fn by_looks(group: &Group, prose: &Prose, evidence: &Evidence) -> Option<Vec<Rule>> {
    let context = Context { shape: evidence.shape(), prose, words: &Words::default() };
    // A line or a shade along a whole house keeps many rules, whatever it means.
    let is_house =
        |cells: CellSet| cells.len() == context.size().side() && context.are_peers(cells);
    if group.look != Look::Outside && group.marks.iter().all(|mark| is_house(mark.cell_set())) {
        return None;
    }
    let usual = TABLES.into_iter().flatten().filter(|reading| reading.is_usual_for(group));
    let mut guesses = usual.filter_map(|reading| (reading.rules)(group, &context));
    guesses.find(|rules| is_telling(rules) && evidence.allows(rules))
}

/// A few cells whose digits only have to differ do so by chance, however many such cages there are.
fn is_telling(rules: &[Rule]) -> bool {
    let binding = rules.iter().filter(|rule| rule.kind != RuleKind::Cage || rule.value().is_some());
    binding.fold(CellSet::default(), |all, rule| all | rule.cell_set()).len() >= FEWEST_CELLS
}
