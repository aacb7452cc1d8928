//! The search for variants, on any size.
//!
//! After each guess it runs the checks whose cells have changed. It guesses where options are few and
//! dead ends have been many, and restarts a few times early on, keeping what it has learnt of that.

mod cages;
mod checks;
mod derived;
mod explorer;
mod guess;
mod network;
mod state;
mod sums;

use fearless_simd::{Level, Simd, dispatch};

use super::{Query, Solutions};
use crate::{Cell, DigitSet, Grid, Rules};
use checks::Check;
pub(crate) use explorer::{Explorer, freedom};
use guess::Guesser;
use network::Network;
use state::{Saved, State};

/// How many dead ends the first run may meet. Each restart allows three times as many.
const FIRST_DEAD_END_LIMIT: u64 = 20;
/// Past this a restart would throw away more than it gains, so the search runs to its end.
const LAST_DEAD_END_LIMIT: u64 = 200;
/// Each solution raises the limit, because a search that keeps finding them is not stuck.
const DEAD_ENDS_PER_SOLUTION: u64 = 8;
/// Keeps a slice short, so that a job can be paused or cancelled soon.
const ENDS_PER_SLICE: u32 = 32;

pub(super) struct VariantSearch {
    network: Network,
    /// In the order of the network's `cells_of_checks`.
    checks: Vec<Check>,
    state: State,
    guesser: Guesser,
    /// The guesses that have yet to be undone, and the state before each.
    guesses: Vec<(Cell, DigitSet)>,
    saved: Saved,
    /// The state to restart from, which has all that was ruled out before any solution with no guess.
    root: Saved,
    dead_ends: u64,
    dead_end_limit: u64,
    limit: u64,
    found: Solutions,
    /// Every solution so far, if they are to be kept.
    listed: Option<Vec<Grid>>,
    is_done: bool,
}

impl VariantSearch {
    pub fn new(rules: &Rules, grid: &Grid, Query { limit, avoided, random }: Query) -> Self {
        let (cells, checks) = checks::stated(rules).unzip();
        let network = Network::new(rules, cells);
        let mut state = State::new(&network, grid);
        if let Some((cell, digit)) = avoided {
            state.restrict(cell, rules.shape().digits() - digit.into());
        }
        Self {
            guesser: Guesser::new(&network, random),
            network,
            checks,
            state,
            guesses: Vec::new(),
            saved: Saved::default(),
            root: Saved::default(),
            dead_ends: 0,
            dead_end_limit: FIRST_DEAD_END_LIMIT,
            limit,
            found: Solutions::default(),
            listed: None,
            is_done: limit == 0,
        }
    }

    /// Searches for a short stretch, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Solutions> {
        dispatch!(Level::new(), simd => self.search(simd));
        self.is_done.then(|| self.found.clone())
    }

    #[inline(always)]
    fn search<S: Simd>(&mut self, simd: S) {
        let mut ends = 0;
        while !self.is_done && ends < ENDS_PER_SLICE {
            if self.state.propagate(simd, &self.network, &self.checks).is_err() {
                self.dead_ends += 1;
                self.guesser.blame(self.state.filled);
            } else if let Some(guess) = self.guesser.choose(simd, &self.state, &self.network) {
                self.guess(guess);
                continue;
            } else {
                self.found.count += 1;
                self.found.first.get_or_insert_with(|| self.state.grid(&self.network));
                self.listed
                    .iter_mut()
                    .for_each(|listed| listed.push(self.state.grid(&self.network)));
            }
            ends += 1;
            self.backtrack();
        }
    }

    #[inline(always)]
    fn guess(&mut self, (cell, digit): (Cell, DigitSet)) {
        if self.guesses.is_empty() && self.found.count == 0 {
            self.root = Saved::default();
            self.state.save(&self.network, &mut self.root);
        }
        self.state.save(&self.network, &mut self.saved);
        self.guesses.push((cell, digit));
        self.guesser.latest = Some((cell, digit));
        self.state.restrict(cell, digit);
    }

    /// Undoes the latest guess and rules it out, or starts again.
    #[inline(always)]
    fn backtrack(&mut self) {
        let allowance = self.found.count.saturating_mul(DEAD_ENDS_PER_SOLUTION);
        match self.guesses.pop().filter(|_| self.found.count < self.limit) {
            None => self.is_done = true,
            Some(_) if self.dead_ends > self.dead_end_limit.saturating_add(allowance) => {
                self.restart()
            }
            Some((cell, digit)) => {
                self.state.restore(&self.network, &mut self.saved);
                self.guesser.latest = Some((cell, digit));
                self.state.restrict(cell, DigitSet(!digit.0));
            }
        }
    }

    fn strengthen(&mut self) {
        if !self.network.is_strong {
            let (cells, checks): (_, Vec<_>) = derived::checks(self.network.model()).unzip();
            self.checks.extend(checks);
            for check in &mut self.checks {
                if let Check::Cage(cage) = check {
                    cage.strengthen(&self.network);
                }
            }
            self.network.strengthen(cells);
            self.guesser.start_from(&self.network);
        }
    }

    fn restart(&mut self) {
        self.strengthen();
        self.listed.iter_mut().for_each(Vec::clear);
        let limit = self.dead_end_limit * 3;
        self.dead_end_limit = if limit > LAST_DEAD_END_LIMIT { u64::MAX } else { limit };
        (self.dead_ends, self.found.count, self.guesser.latest) = (0, 0, None);
        self.guesses.clear();
        self.saved = self.root.clone();
        self.state.restore(&self.network, &mut self.saved);
        self.state.check_everything(&self.network);
    }
}
