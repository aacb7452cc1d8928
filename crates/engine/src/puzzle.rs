//! A grid that is known to have exactly one solution.

use std::{fmt, sync::OnceLock};

use serde::{Deserialize, Serialize};

use crate::{
    Grid, Message, Rules,
    format::Code,
    search::{Search, Solutions},
};

/// Clues with exactly one solution, and that solution.
///
/// Deserialising checks that the solution fits the clues but takes uniqueness on trust: it is for
/// passing a puzzle between threads or workers. Store the clues instead.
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

/// Why a grid is not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NotAPuzzle {
    /// The grid cannot be completed.
    NoSolution,
    /// The grid can be completed in more than one way.
    MultipleSolutions,
}

impl NotAPuzzle {
    /// The error's text, to format in any language.
    pub fn message(&self) -> Message {
        Message::new(match self {
            Self::NoSolution => "error-no-solution",
            Self::MultipleSolutions => "error-multiple-solutions",
        })
    }
}

impl fmt::Display for NotAPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Each text is formatted once, because a batch may print it for millions of grids.
        static TEXTS: [OnceLock<String>; 2] = [const { OnceLock::new() }; 2];
        f.write_str(TEXTS[*self as usize].get_or_init(|| self.message().to_string()))
    }
}

impl Puzzle {
    /// Solves the clues and proves that there is no second solution.
    pub fn new(clues: Grid) -> Result<Self, NotAPuzzle> {
        let rules = Rules::classic(clues.size());
        Self::with_rules(clues, rules)
    }

    /// The same under any rules. Clues of another size have no solution.
    pub fn with_rules(clues: Grid, rules: &Rules) -> Result<Self, NotAPuzzle> {
        let solutions = Search::under(rules, &clues, 2).finish();
        Self::from_search(clues, rules, solutions)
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

/// A variant's clues are its code, which a reader that knows no variants refuses.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle")]
struct Unchecked {
    clues: String,
    solution: Grid,
}

impl From<Puzzle> for Unchecked {
    fn from(Puzzle { rules, clues, solution }: Puzzle) -> Self {
        let code = (!rules.is_classic()).then(|| Code::with_rules(&clues, &rules, &[]).link(None));
        Self { clues: code.unwrap_or_else(|| clues.to_string()), solution }
    }
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = String;

    fn try_from(Unchecked { clues, solution }: Unchecked) -> Result<Self, String> {
        let (clues, rules) = match Code::variant_in(&clues) {
            Some(variant) => variant,
            None => (Grid::from_line(&clues)?, Rules::classic(solution.size()).clone()),
        };
        let fits = clues.size() == solution.size()
            && solution.filled().count() == solution.size().area()
            && rules.allows(&solution)
            && clues.filled().all(|(cell, digit)| solution[cell] == Some(digit));
        let puzzle = fits.then_some(Self { rules, clues, solution });
        puzzle.ok_or_else(|| "the solution does not fit the clues".into())
    }
}
