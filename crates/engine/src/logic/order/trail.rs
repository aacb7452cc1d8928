//! Runs the techniques forward in rounds, and remembers what ruled out each candidate.

use std::cell::RefCell;

use super::{Candidate, HARDEST_TRACED, Levels, premises};
use crate::{
    Level, Step, Technique,
    candidates::Candidates,
    logic::found::{self, ENOUGH, GO_ON},
};

/// How many steps of one technique a round takes. The rest wait for the next.
const MOST_STEPS: usize = 96;
/// The same above the usual level, where each step is slow to trace.
const MOST_HARDER_STEPS: usize = 16;
/// A digit that takes more rounds above the usual level is out of reach.
const MOST_HARDER_ROUNDS: usize = 3;

/// A round finds all its steps in one position. Their eliminations are made, and no digit is placed.
pub(super) struct Trail<'a> {
    pub start: &'a Candidates,
    /// What the rounds before the latest leave, and so where its digits were found.
    now: Candidates,
    /// The steps of each round that rule something out.
    pub rounds: Vec<Vec<Step>>,
    /// What is gone in `now`, in order, with the round that ruled it out.
    pub removed: Vec<(Candidate, usize)>,
    usual: &'static [Technique],
    harder: &'static [Technique],
    harder_rounds: usize,
    seeks_digits: bool,
    /// Each hard step that has been traced, what it is to rule out, and its premises.
    traced: RefCell<Vec<(Step, Vec<Candidate>, Vec<Candidate>)>>,
}

impl<'a> Trail<'a> {
    pub fn new(start: &'a Candidates, Levels { usual, hardest }: Levels) -> Self {
        let all = hardest.min(HARDEST_TRACED).toolkit().and_easier(start.rules());
        let (usual, harder) = all.split_at(all.partition_point(|it| it.level() <= Some(usual)));
        let (now, rounds, removed) = (start.clone(), Vec::new(), Vec::new());
        let (harder_rounds, traced) = Default::default();
        Self {
            start,
            now,
            rounds,
            removed,
            usual,
            harder,
            harder_rounds,
            seeks_digits: true,
            traced,
        }
    }

    /// A trail that goes on past any digit.
    pub fn without_digits(start: &'a Candidates, levels: Levels) -> Self {
        Self { seeks_digits: false, ..Self::new(start, levels) }
    }

    pub fn keep_to_usual(&mut self) {
        self.harder = &[];
    }

    /// Runs a round, and returns its steps that place a digit. `None` if it found nothing.
    pub fn advance(&mut self) -> Option<Vec<Step>> {
        crate::interrupt::check();
        if self.seeks_digits {
            self.make_eliminations();
        }
        let mut steps = Vec::new();
        for &technique in self.usual {
            steps.extend(self.steps_of(technique, MOST_STEPS));
            // Nothing is cheaper than a single that is there already.
            let is_single = |it: &Step| it.deduction.placement.is_some();
            if self.rounds.is_empty()
                && technique <= Technique::NakedSingle
                && steps.iter().any(is_single)
            {
                break;
            }
        }
        if steps.is_empty() {
            self.harder_rounds += 1;
            let harder = self.harder.iter().filter(|_| self.harder_rounds <= MOST_HARDER_ROUNDS);
            steps =
                harder.map(|&it| self.steps_of(it, MOST_HARDER_STEPS)).find(|it| !it.is_empty())?;
        }
        let (goals, steps): (_, Vec<_>) =
            steps.into_iter().partition(|it| it.deduction.placement.is_some());
        if steps.is_empty() {
            (self.usual, self.harder) = (&[], &[]);
        }
        self.rounds.push(steps);
        if !self.seeks_digits {
            self.make_eliminations();
        }
        Some(goals)
    }

    /// As [`premises::for_result`]. A hard step is slow to trace and many digits rest on it, so its first
    /// answer stands, whichever premises a later caller would prefer.
    pub fn premises(
        &self,
        step: &Step,
        wanted: &[Candidate],
        removed: &[Candidate],
    ) -> Vec<Candidate> {
        let trace = || premises::for_result(step, wanted, self.start, removed);
        if step.technique().level() < Some(Level::Hard) {
            return trace();
        }
        let mut traced = self.traced.borrow_mut();
        let known = traced.iter().position(|it| it.0 == *step && it.1 == wanted);
        let at = known.unwrap_or_else(|| {
            traced.push((step.clone(), wanted.into(), trace()));
            traced.len() - 1
        });
        traced[at].2.clone()
    }

    pub fn round_of(&self, candidate: Candidate) -> Option<usize> {
        self.removed.iter().find(|it| it.0 == candidate).map(|it| it.1)
    }

    fn make_eliminations(&mut self) {
        for (cell, digit) in self.rounds.last().into_iter().flatten().flat_map(Step::eliminations) {
            if self.now.digits(cell).contains(digit) {
                self.now.eliminate(cell, digit, &mut |_| ());
                self.removed.push(((cell, digit), self.rounds.len() - 1));
            }
        }
    }

    fn steps_of(&self, technique: Technique, most: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        found::each(technique.finder(), &self.now, |deduction, _| {
            if self.seeks_digits || deduction.placement.is_none() {
                steps.push(Step::new(technique, &self.now, deduction));
            }
            if steps.len() < most { GO_ON } else { ENOUGH }
        });
        steps
    }
}
