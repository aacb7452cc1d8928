//! The search for any size.
//!
//! After each guess it applies singles and locked candidates. It guesses where answers are few and
//! dead ends have been many, and restarts now and then, keeping its counts of dead ends. On a large
//! grid one poor early guess could otherwise cost minutes.

use super::{Query, Solutions};
use crate::{
    board::{Cell, Digit, Grid},
    candidates::{Candidates, Choice, Forced},
    random::Random,
};

/// How many dead ends the first run may meet. Each restart allows half as many again.
const FIRST_DEAD_END_LIMIT: u64 = 100;
/// Each solution raises the limit, because a search that keeps finding them is not stuck.
const DEAD_ENDS_PER_SOLUTION: u64 = 8;
/// Below this many dead ends the grid is probably easy, so the search skips its costlier checks.
const FEW_DEAD_ENDS: u64 = 4;
/// Keeps a slice short, so that a job can be paused or cancelled soon.
const DESCENTS_PER_SLICE: u32 = 16;

/// A search in progress.
pub(super) struct GeneralSearch {
    /// The position with nothing guessed, unless that is already a dead end.
    root: Option<Candidates>,
    /// Positions still to explore, each with the guess that was already tried there.
    stack: Vec<(Candidates, Option<(Cell, Digit)>)>,
    /// Choices that are down to one answer or none.
    forced: Forced,
    /// How often each choice has run out of answers, plus one.
    failures: Vec<u32>,
    dead_ends: u64,
    dead_end_limit: u64,
    random: Option<Random>,
    limit: u64,
    found: Solutions,
}

impl GeneralSearch {
    pub fn new(grid: &Grid, Query { limit, avoided, random }: Query) -> Self {
        let mut position = Candidates::new(grid);
        if let (Some(position), Some((cell, digit))) = (&mut position, avoided) {
            position.eliminate(cell, digit, &mut |_| ());
        }
        let mut search = Self {
            root: None,
            stack: Vec::new(),
            forced: Forced::default(),
            failures: vec![1; Choice::COUNT],
            dead_ends: 0,
            dead_end_limit: FIRST_DEAD_END_LIMIT,
            random,
            limit,
            found: Solutions::default(),
        };
        search.root = position.and_then(|mut position| {
            search.forced.gather(&position);
            search.propagate(&mut position).then_some(position)
        });
        search.restart();
        search
    }

    /// Follows a few lines of guesses to their ends, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Solutions> {
        for _ in 0..DESCENTS_PER_SLICE {
            let unfinished = self.found.count < self.limit;
            let Some((position, tried)) = self.stack.pop().filter(|_| unfinished) else {
                return Some(self.found.clone());
            };
            self.descend(position, tried);
            let stuck = self.dead_ends
                > self.dead_end_limit.saturating_add(self.found.count * DEAD_ENDS_PER_SOLUTION);
            if stuck && !self.stack.is_empty() {
                self.dead_end_limit += self.dead_end_limit / 2;
                self.restart();
            }
        }
        None
    }

    fn restart(&mut self) {
        self.stack.clear();
        self.stack.extend(self.root.clone().map(|root| (root, None)));
        self.dead_ends = 0;
        self.found.count = 0;
    }

    /// Rules out the guess that was tried, then guesses on to a solution or a dead end.
    fn descend(&mut self, mut position: Candidates, tried: Option<(Cell, Digit)>) {
        if let Some((cell, digit)) = tried {
            position.eliminate(cell, digit, &mut |choice| self.forced.push(choice));
        }
        while self.propagate(&mut position) {
            let Some((cell, digit)) = self.guess(&position) else {
                self.found.count += 1;
                self.found.first.get_or_insert_with(|| position.grid().clone());
                return;
            };
            if self.stack.is_empty() && self.found.count == 0 && tried.is_some() {
                // All that was ruled out with nothing guessed stays ruled out after a restart.
                self.root = Some(position.clone());
            }
            self.stack.push((position.clone(), Some((cell, digit))));
            position.place(cell, digit, &mut |choice| self.forced.push(choice));
        }
        self.dead_ends += 1;
    }

    fn has_few_dead_ends(&self) -> bool {
        self.dead_ends < FEW_DEAD_ENDS && self.dead_end_limit == FIRST_DEAD_END_LIMIT
    }

    /// False at a dead end.
    fn propagate(&mut self, position: &mut Candidates) -> bool {
        if let Err(choice) = self.forced.apply_simple_steps(position) {
            self.failures[choice.index()] = self.failures[choice.index()].saturating_add(1);
            return false;
        }
        // Too slow for every guess, so it runs only near the top of the tree, where it prunes most.
        self.has_few_dead_ends()
            || self.stack.len() > 1
            || position.shape().houses().all(|house| position.has_room_in(house))
    }

    /// An answer to the choice with the fewest answers relative to its failures. `None` on a full grid.
    fn guess(&mut self, position: &Candidates) -> Option<(Cell, Digit)> {
        let mut best: Option<(Choice, usize, u64)> = None;
        // A random fill seldom fails, so it looks only at the cells, which are a quarter of the choices.
        let is_wanted = |(choice, _): &(Choice, usize)| {
            matches!(choice, Choice::DigitFor(_))
                || self.random.is_none()
                || !self.has_few_dead_ends()
        };
        for (choice, answers) in position.open_choices().take_while(is_wanted) {
            let failures = u64::from(self.failures[choice.index()]);
            if best.is_none_or(|(_, fewest, most)| answers as u64 * most < fewest as u64 * failures)
            {
                best = Some((choice, answers, failures));
                // Nothing beats a two-way choice until there are a few dead ends to learn from.
                if answers == 2 && self.has_few_dead_ends() {
                    break;
                }
            }
        }
        let (choice, answers, _) = best?;
        position.answer(choice, self.random.as_mut().map_or(0, |random| random.below(answers)))
    }
}
