//! The solver that guesses: it solves, counts solutions and fills random grids.
//!
//! After each guess it makes every choice that has one answer left. It guesses where answers are
//! few and dead ends have been many, and starts over now and then with what it has learnt, since on
//! a large grid one poor early guess can cost minutes.

use crate::{
    board::{Candidates, Cell, Choice, Digit, Grid},
    random::Random,
};

/// How many dead ends the first run may meet. Each restart allows half as many again.
const FIRST_PATIENCE: u64 = 100;

/// What a finished search found.
#[derive(Clone, Default)]
pub(crate) struct Solutions {
    pub count: u64,
    pub first: Option<Grid>,
}

/// A search in progress.
pub(crate) struct Search {
    /// The position with nothing guessed, unless that is already a dead end.
    root: Option<Candidates>,
    /// Positions still to explore, each with the guess that was already tried there.
    backlog: Vec<(Candidates, Option<(Cell, Digit)>)>,
    /// Choices that are down to one answer or none.
    forced: Vec<Choice>,
    /// How often each choice has run out of answers, plus one.
    blame: Vec<u32>,
    dead_ends: u64,
    patience: u64,
    random: Option<Random>,
    limit: u64,
    found: Solutions,
}

impl Search {
    /// A search for at most `limit` solutions.
    pub fn new(grid: &Grid, limit: u64) -> Self {
        Self::from_position(Candidates::new(grid), limit)
    }

    /// A search for a solution in which `cell`, a blank, does not hold `digit`.
    pub fn avoiding(grid: &Grid, cell: Cell, digit: Digit) -> Self {
        let mut position = Candidates::new(grid);
        if let Some(position) = &mut position {
            position.eliminate(cell, digit, &mut |_| ());
        }
        Self::from_position(position, 1)
    }

    /// A search for one solution that guesses at random.
    pub fn random(grid: &Grid, random: Random) -> Self {
        Self { random: Some(random), ..Self::new(grid, 1) }
    }

    fn from_position(position: Option<Candidates>, limit: u64) -> Self {
        let mut search = Self {
            root: None,
            backlog: Vec::new(),
            forced: Vec::new(),
            blame: vec![1; Choice::COUNT],
            dead_ends: 0,
            patience: FIRST_PATIENCE,
            random: None,
            limit,
            found: Solutions::default(),
        };
        search.root = position.and_then(|mut position| {
            let forced = position.open_choices().filter(|&(_, answers)| answers <= 1);
            search.forced.extend(forced.map(|(choice, _)| choice));
            search.propagate(&mut position).then_some(position)
        });
        search.restart();
        search
    }

    pub fn finish(mut self) -> Solutions {
        loop {
            if let Some(solutions) = self.advance() {
                return solutions;
            }
        }
    }

    /// Follows a few lines of guesses to their ends, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Solutions> {
        for _ in 0..16 {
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
            self.backlog.push((position.clone(), Some((cell, digit))));
            position.place(cell, digit, &mut |choice| self.forced.push(choice));
        }
        self.dead_ends += 1;
    }

    /// Makes every forced choice. False if some choice has no answer left.
    fn propagate(&mut self, position: &mut Candidates) -> bool {
        while let Some(choice) = self.forced.pop() {
            if position.is_made(choice) {
                continue;
            }
            let Some((cell, digit)) = position.answer(choice, 0) else {
                self.blame[choice.index()] = self.blame[choice.index()].saturating_add(1);
                self.forced.clear();
                return false;
            };
            position.place(cell, digit, &mut |choice| self.forced.push(choice));
        }
        true
    }

    /// An answer to the choice with the fewest answers for its blame. `None` on a full grid.
    fn guess(&mut self, position: &Candidates) -> Option<(Cell, Digit)> {
        let mut best: Option<(Choice, usize, u64)> = None;
        for (choice, answers) in position.open_choices() {
            let blame = u64::from(self.blame[choice.index()]);
            if best.is_none_or(|(_, fewest, most)| answers as u64 * most < fewest as u64 * blame) {
                best = Some((choice, answers, blame));
                // Nothing beats a two-way choice until there are a few dead ends to go by.
                if answers == 2 && self.dead_ends < 4 && self.patience == FIRST_PATIENCE {
                    break;
                }
            }
        }
        let (choice, answers, _) = best?;
        position.answer(choice, self.random.as_mut().map_or(0, |random| random.below(answers)))
    }
}
