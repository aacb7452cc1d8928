//! The search for any size.
//!
//! After each guess it applies singles and locked candidates. It guesses where answers are few and
//! dead ends have been many, and starts over now and then with what it has learnt, since on a large
//! grid one poor early guess can cost minutes.

use super::{Question, Solutions};
use crate::{
    board::{Candidates, Cell, Choice, Digit, Forced, Grid},
    random::Random,
};

/// How many dead ends the first run may meet. Each restart allows half as many again.
const FIRST_PATIENCE: u64 = 100;

const DESCENTS_PER_SLICE: u32 = 16;

/// A search in progress.
pub(super) struct General {
    /// The position with nothing guessed, unless that is already a dead end.
    root: Option<Candidates>,
    /// Positions still to explore, each with the guess that was already tried there.
    backlog: Vec<(Candidates, Option<(Cell, Digit)>)>,
    /// Choices that are down to one answer or none.
    forced: Forced,
    /// How often each choice has run out of answers, plus one.
    blame: Vec<u32>,
    dead_ends: u64,
    patience: u64,
    random: Option<Random>,
    limit: u64,
    found: Solutions,
}

impl General {
    pub fn new(grid: &Grid, Question { limit, avoided, random }: Question) -> Self {
        let mut position = Candidates::new(grid);
        if let (Some(position), Some((cell, digit))) = (&mut position, avoided) {
            position.eliminate(cell, digit, &mut |_| ());
        }
        let mut search = Self {
            root: None,
            backlog: Vec::new(),
            forced: Forced::default(),
            blame: vec![1; Choice::COUNT],
            dead_ends: 0,
            patience: FIRST_PATIENCE,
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
            let Some((position, tried)) = self.backlog.pop().filter(|_| unfinished) else {
                return Some(self.found.clone());
            };
            self.descend(position, tried);
            // A search that keeps finding solutions is not stuck, however long it runs.
            let stuck = self.dead_ends > self.patience.saturating_add(self.found.count * 8);
            if stuck && !self.backlog.is_empty() {
                self.patience += self.patience / 2;
                self.restart();
            }
        }
        None
    }

    fn restart(&mut self) {
        self.backlog.clear();
        self.backlog.extend(self.root.clone().map(|root| (root, None)));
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
            if self.backlog.is_empty() && self.found.count == 0 && tried.is_some() {
                // All that was ruled out with nothing guessed stays ruled out after a restart.
                self.root = Some(position.clone());
            }
            self.backlog.push((position.clone(), Some((cell, digit))));
            position.place(cell, digit, &mut |choice| self.forced.push(choice));
        }
        self.dead_ends += 1;
    }

    /// Whether hardly anything has gone wrong yet.
    fn is_fresh(&self) -> bool {
        self.dead_ends < 4 && self.patience == FIRST_PATIENCE
    }

    /// False at a dead end.
    fn propagate(&mut self, position: &mut Candidates) -> bool {
        if let Err(choice) = self.forced.settle(position) {
            self.blame[choice.index()] = self.blame[choice.index()].saturating_add(1);
            return false;
        }
        // Too slow for every guess, and of most use near the top, where it spares the most.
        self.is_fresh()
            || self.backlog.len() > 1
            || position.shape().houses().all(|house| position.has_room_in(house))
    }

    /// An answer to the choice with the fewest answers for its blame. `None` on a full grid.
    fn guess(&mut self, position: &Candidates) -> Option<(Cell, Digit)> {
        let mut best: Option<(Choice, usize, u64)> = None;
        // Filling a grid seldom goes wrong, and the cells are a quarter of the choices.
        let is_wanted = |(choice, _): &(Choice, usize)| {
            matches!(choice, Choice::DigitFor(_)) || self.random.is_none() || !self.is_fresh()
        };
        for (choice, answers) in position.open_choices().take_while(is_wanted) {
            let blame = u64::from(self.blame[choice.index()]);
            if best.is_none_or(|(_, fewest, most)| answers as u64 * most < fewest as u64 * blame) {
                best = Some((choice, answers, blame));
                // Nothing beats a two-way choice until there are a few dead ends to go by.
                if answers == 2 && self.is_fresh() {
                    break;
                }
            }
        }
        let (choice, answers, _) = best?;
        position.answer(choice, self.random.as_mut().map_or(0, |random| random.below(answers)))
    }
}
