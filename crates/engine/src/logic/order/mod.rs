//! The order in which a variant is explained: the next digit that a person would find, after only the
//! eliminations that it needs.
//!
//! A [`Trail`] runs the techniques forward, and `proof` works back along it. What a step rests on is
//! found by trying its technique again with fewer eliminations, so this knows no technique by name.

mod premises;
mod proof;
mod trail;

use std::collections::VecDeque;

use super::{Step, Technique, table};
use crate::{Cell, Digit, Grid, Level, candidates::Candidates};
pub(super) use premises::{anew, for_wording};
use proof::Proof;
use trail::Trail;

type Candidate = (Cell, Digit);

/// Harder techniques are too slow to try again and again.
const HARDEST_TRACED: Level = Level::Expert;
/// How many of the digits that one round reaches are worked back from.
const MOST_GOALS: usize = 16;
/// How many more rounds may give a cheaper digit, once one has been reached.
const MORE_ROUNDS: usize = 3;

/// Which techniques an explanation may use.
#[derive(Clone, Copy)]
pub(super) struct Levels {
    /// Any technique up to this level may shorten the way.
    pub usual: Level,
    /// Those up to this level are for when the usual ones find nothing.
    pub hardest: Level,
}

/// The steps to the digit that takes the least effort, which the last of them places. Each holds on the
/// candidates that those before it leave. `None` if no digit is in reach of the traced techniques.
pub(super) fn to_next_digit(position: &Candidates, levels: Levels) -> Option<Vec<Step>> {
    let mut trail = Trail::new(position, levels);
    let (mut best, mut tried, mut last_round) = (None::<Proof>, Vec::<Step>::new(), usize::MAX);
    for round in 0.. {
        let Some(mut goals) = trail.advance() else { break };
        goals.retain(|goal| !tried.iter().any(|it| premises::is_same_placement(it, goal)));
        goals.sort_by_cached_key(|goal| proof::estimate(&trail, goal));
        for goal in goals.into_iter().take(MOST_GOALS) {
            let limit = best.as_ref().map_or(usize::MAX, Proof::effort);
            let proof = Proof::of_digit(&trail, &goal, limit).filter(|it| it.effort() < limit);
            best = proof.or(best);
            tried.push(goal);
        }
        if let Some(best) = &best {
            last_round = last_round.min(round + MORE_ROUNDS);
            // A digit of the next round needs a step from each round before it.
            if round == last_round || best.effort() <= (round + 2) * proof::LEAST_EFFORT {
                break;
            }
            trail.keep_to_usual();
        }
    }
    best.map(Proof::into_steps)
}

/// Steps that rule out as many of the candidates as the traced techniques can, with those that they need.
pub(super) fn to_rule_out(
    position: &Candidates,
    wanted: &[Candidate],
    levels: Levels,
) -> Vec<Step> {
    let mut trail = Trail::without_digits(position, levels);
    while wanted.iter().any(|&it| trail.round_of(it).is_none()) && trail.advance().is_some() {}
    let reached = Vec::from_iter(wanted.iter().copied().filter(|&it| trail.round_of(it).is_some()));
    Proof::of_eliminations(&trail, &reached).map(Proof::into_steps).unwrap_or_default()
}

/// Solves a variant digit by digit.
pub(super) struct Explainer {
    position: Candidates,
    levels: Levels,
    /// For trial and error, if the rules are all known.
    solution: Option<Grid>,
    planned: VecDeque<Step>,
    /// No digit is in reach until a step above the usual level has been made.
    is_stuck: bool,
}

impl Explainer {
    pub fn new(position: Candidates, levels: Levels, solution: Option<Grid>) -> Self {
        Self { position, levels, solution, planned: VecDeque::new(), is_stuck: false }
    }

    fn easiest_step(&self) -> Option<Step> {
        table::easiest_step(&self.position, self.levels.hardest.toolkit())
            .or_else(|| Step::trial(&self.position, self.solution.as_ref()?))
    }
}

impl Iterator for Explainer {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.is_full() {
            return None;
        }
        if self.planned.is_empty() && !self.is_stuck {
            self.planned = to_next_digit(&self.position, self.levels).unwrap_or_default().into();
            self.is_stuck = self.planned.is_empty();
        }
        let mut step = self.planned.pop_front().or_else(|| self.easiest_step())?;
        step.place_settled();
        if step.deduction.placement.is_some() {
            self.planned.clear();
        }
        self.is_stuck &= step.deduction.placement.is_none()
            && step.technique().level().is_some_and(|level| level <= self.levels.usual);
        step.apply_to(&mut self.position);
        Some(step)
    }
}

fn is_traced(technique: Technique) -> bool {
    technique.level().is_some_and(|level| level <= HARDEST_TRACED)
}
