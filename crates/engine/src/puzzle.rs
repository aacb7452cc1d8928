//! A grid that is known to have exactly one solution.

use std::{fmt, sync::OnceLock};

use serde::{Deserialize, Serialize};

use crate::{
    Grid, Message, RuleError, Rules, Setup,
    search::{Search, Solutions},
};

/// Clues with exactly one solution, and that solution.
///
/// Deserialising checks that the solution fits the clues but takes uniqueness on trust: it is for
/// passing a puzzle between threads or workers. Store its [`Setup`] instead.
///
/// ```
/// use sparkdoku_engine::{Grid, NotAPuzzle, Puzzle, Size};
///
/// assert_eq!(Puzzle::new(Grid::empty(Size::Nine)), Err(NotAPuzzle::MultipleSolutions));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Unchecked", try_from = "Unchecked")]
pub struct Puzzle {
    rules: Rules,
    clues: Grid,
    solution: Grid,
}

/// Why a setup is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NotAPuzzle {
    /// The grid cannot be completed.
    NoSolution,
    /// The grid can be completed in more than one way.
    MultipleSolutions,
    /// The rules do not fit the board.
    BadRules(RuleError),
}

impl NotAPuzzle {
    /// The error's text, to format in any language.
    pub fn message(&self) -> Message {
        match self {
            Self::NoSolution => Message::new("error-no-solution"),
            Self::MultipleSolutions => Message::new("error-multiple-solutions"),
            Self::BadRules(error) => error.message(),
        }
    }
}

impl fmt::Display for NotAPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Each text is formatted once, because a batch may print it for millions of grids.
        static TEXTS: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];
        let text = match self {
            Self::NoSolution => &TEXTS[0],
            Self::MultipleSolutions => &TEXTS[1],
            Self::BadRules(_) => return self.message().fmt(f),
        };
        f.write_str(text.get_or_init(|| self.message().to_string()))
    }
}

impl Rules {
    /// Solves the clues and proves that there is no second solution. Clues of another size have none.
    pub fn check(&self, clues: Grid) -> Result<Puzzle, NotAPuzzle> {
        let solutions = Search::under(self, &clues, 2).finish();
        Puzzle::from_search(clues, self, solutions)
    }
}

impl Puzzle {
    /// Checks clues under the classic rules. [`Setup::check`] takes any.
    pub fn new(clues: Grid) -> Result<Self, NotAPuzzle> {
        Rules::classic(clues.size()).check(clues)
    }

    pub(crate) fn from_search(
        clues: Grid,
        rules: &Rules,
        solutions: Solutions,
    ) -> Result<Self, NotAPuzzle> {
        match solutions.first {
            None => Err(NotAPuzzle::NoSolution),
            Some(solution) if solutions.count == 1 => {
                Ok(Self::proven_under(rules, clues, solution))
            }
            Some(_) => Err(NotAPuzzle::MultipleSolutions),
        }
    }

    pub(crate) fn proven(clues: Grid, solution: Grid) -> Self {
        Self::proven_under(Rules::classic(clues.size()), clues, solution)
    }

    pub(crate) fn proven_under(rules: &Rules, clues: Grid, solution: Grid) -> Self {
        Self { rules: rules.clone(), clues, solution }
    }

    /// The clues and the rules, to edit, store or share.
    pub fn setup(&self) -> Setup {
        self.rules.setup(self.clues.clone())
    }

    /// The rules under which the clues have one solution.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The given digits.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The completed grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The clues, and the board's digits that agree with the solution. A board of another size has none.
    pub(crate) fn right_digits(&self, board: &Grid) -> Grid {
        let mut right = self.clues.clone();
        if board.size() != right.size() {
            return right;
        }
        for (cell, digit) in
            self.solution.filled().filter(|&(cell, digit)| board[cell] == Some(digit))
        {
            right.set(cell, Some(digit));
        }
        right
    }
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    setup: Setup,
    solution: Grid,
}

impl From<Puzzle> for Unchecked {
    fn from(puzzle: Puzzle) -> Self {
        Self { setup: puzzle.setup(), solution: puzzle.solution }
    }
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = String;

    fn try_from(Unchecked { setup, solution }: Unchecked) -> Result<Self, String> {
        let (rules, clues) = (setup.prepare().map_err(|error| error.to_string())?, setup.clues);
        let fits = clues.size() == solution.size()
            && solution.filled().count() == solution.size().area()
            && rules.allows(&solution)
            && clues.filled().all(|(cell, digit)| solution[cell] == Some(digit));
        let puzzle = fits.then_some(Self { rules, clues, solution });
        puzzle.ok_or_else(|| "the solution does not fit the clues".into())
    }
}
