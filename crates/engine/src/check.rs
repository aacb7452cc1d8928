//! Finds out how much is known of a setup's solution.

use crate::{Grid, Known, NotAPuzzle, Puzzle, Rule, Rules, Setup, interrupt, search::Search};

/// About a second's search on a desktop, which proves the hardest published 9×9s. A check makes at
/// most two. It bounds only a puzzle that can be played without the proof.
const MOST_SLICES: u32 = 5_000;

impl Rules {
    /// As [`Setup::check`]. Clues of another size have no solution.
    pub fn check(&self, clues: Grid) -> Result<Puzzle, NotAPuzzle> {
        if self.published().is_none() {
            let solutions = Search::with_rules(self, &clues, 2).finish();
            return Puzzle::from_search(clues, self, solutions);
        }
        let mut check = Check::new(self.clone(), clues);
        loop {
            if let Some(result) = check.advance() {
                return result;
            }
            interrupt::check();
        }
    }
}

impl Setup {
    /// Solves the setup and proves that there is no second solution. A published puzzle may do without
    /// that proof, as [`Puzzle::known`] then says.
    pub fn check(&self) -> Result<Puzzle, NotAPuzzle> {
        self.prepare().map_err(NotAPuzzle::BadRules)?.check(self.clues.clone())
    }

    /// The same, or `None` if the search takes more `slices`, each a short stretch.
    pub fn check_within(&self, slices: u32) -> Option<Result<Puzzle, NotAPuzzle>> {
        let mut check = match self.prepare() {
            Ok(rules) => Check::new(rules, self.clues.clone()),
            Err(error) => return Some(Err(NotAPuzzle::BadRules(error))),
        };
        (0..slices).find_map(|_| check.advance())
    }
}

impl Puzzle {
    /// Checks clues under the classic rules. [`Setup::check`] takes any.
    pub fn new(clues: Grid) -> Result<Self, NotAPuzzle> {
        Rules::classic(clues.size()).check(clues)
    }
}

/// A check in progress.
pub(crate) struct Check {
    rules: Rules,
    clues: Grid,
    search: Search,
    slices: u32,
}

impl Check {
    pub fn new(rules: Rules, clues: Grid) -> Self {
        Self { search: Search::with_rules(&rules, &clues, 2), rules, clues, slices: 0 }
    }

    /// Searches for a short stretch, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Result<Puzzle, NotAPuzzle>> {
        self.slices = self.slices.saturating_add(1);
        let found = self.search.advance().cloned();
        let proven = found.map(|it| Puzzle::from_search(self.clues.clone(), &self.rules, it));
        let Some(published) = self.rules.published() else { return proven };
        // Without drawings or guesses, a long search is just a hard puzzle.
        let can_give_up = published.solution.is_some()
            || published.guesses > 0
            || published.fog.is_some()
            || !published.drawings.is_empty();
        if proven.is_none() && !(can_give_up && self.slices >= MOST_SLICES) {
            return None;
        }
        Some(match (proven, &published.solution) {
            (_, Some(solution)) if !self.rules.are_solved_by(&self.clues, solution) => {
                Err(NotAPuzzle::NoSolution)
            }
            (Some(Ok(puzzle)), _) => Ok(puzzle),
            (_, Some(solution)) => Ok(self.unproven(&self.rules, solution, Known::Solution)),
            (Some(Err(reason)), None) if !published.may_hold_rules() => Err(reason),
            (Some(Err(NotAPuzzle::NoSolution)), None) if published.guesses > 0 => {
                *self = Self::new(self.rules.without_guesses(|_| true), self.clues.clone());
                return None;
            }
            // The setter's words give some mark another meaning, and nothing says which.
            (Some(Err(NotAPuzzle::NoSolution)), None) => {
                let layout = self.rules.without_guesses(Rule::is_layout);
                let is_hopeless = layout.list() == self.rules.list() || !layout.allows(&self.clues);
                match is_hopeless {
                    true => Err(NotAPuzzle::NoSolution),
                    false => Ok(self.unproven(&layout, &self.clues, Known::Nothing)),
                }
            }
            (_, None) => {
                let declared = self.rules.without_guesses(|_| true);
                Ok(self.unproven(&declared, &self.clues, Known::Nothing))
            }
        })
    }

    fn unproven(&self, rules: &Rules, solution: &Grid, known: Known) -> Puzzle {
        Puzzle::with_known(rules, self.clues.clone(), solution.clone(), known)
    }
}
