//! A setup that can be played, and what is known of its solution.

use std::{fmt, sync::OnceLock};

use serde::{Deserialize, Serialize};

use crate::{Cell, Digit, Grid, Message, RuleError, Rules, Setup, search::Solutions};

/// Clues with exactly one solution, and that solution. Of a published puzzle, [less](Known) may be known.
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
    known: Known,
}

/// How much is known of a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    /// Its rules, which have one solution.
    #[default]
    Rules,
    /// Its setter's solution, and some rules that it keeps.
    Solution,
    /// No solution, and only some of the rules.
    Nothing,
}

impl Known {
    /// Whether the puzzle can be rated, and a win ranked.
    pub fn is_all(&self) -> bool {
        *self == Self::Rules
    }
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

impl Puzzle {
    pub(crate) fn from_search(
        clues: Grid,
        rules: &Rules,
        solutions: Solutions,
    ) -> Result<Self, NotAPuzzle> {
        match solutions.first {
            None => Err(NotAPuzzle::NoSolution),
            Some(solution) if solutions.count == 1 => {
                Ok(Self::proven_with_rules(rules, clues, solution))
            }
            Some(_) => Err(NotAPuzzle::MultipleSolutions),
        }
    }

    pub(crate) fn proven(clues: Grid, solution: Grid) -> Self {
        Self::proven_with_rules(Rules::classic(clues.size()), clues, solution)
    }

    pub(crate) fn proven_with_rules(rules: &Rules, clues: Grid, solution: Grid) -> Self {
        Self::with_known(rules, clues, solution, Known::Rules)
    }

    pub(crate) fn with_known(rules: &Rules, clues: Grid, solution: Grid, known: Known) -> Self {
        Self { rules: rules.clone(), clues, solution, known }
    }

    /// Whether the rules, or only the solution, or neither is known.
    pub fn known(&self) -> Known {
        self.known
    }

    /// Whether the cell is known to hold another digit.
    pub fn is_wrong(&self, cell: Cell, digit: Digit) -> bool {
        self.solution[cell].is_some_and(|right| right != digit)
    }

    /// Whether the board is the solution, or with none known, is full and breaks no known rule.
    pub fn is_solved_by(&self, board: &Grid) -> bool {
        match self.known {
            Known::Nothing => self.rules.are_solved_by(&self.clues, board),
            _ => *board == self.solution,
        }
    }

    /// The clues and the rules, to edit, store or share.
    pub fn setup(&self) -> Setup {
        self.rules.setup(self.clues.clone())
    }

    /// The rules that are known.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The given digits.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The completed grid, or just the clues if [nothing is known](Known::Nothing).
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
    known: Known,
}

impl From<Puzzle> for Unchecked {
    fn from(puzzle: Puzzle) -> Self {
        Self { setup: puzzle.setup(), solution: puzzle.solution, known: puzzle.known }
    }
}

impl TryFrom<Unchecked> for Puzzle {
    type Error = String;

    fn try_from(Unchecked { setup, solution, known }: Unchecked) -> Result<Self, String> {
        let (rules, clues) = (setup.prepare().map_err(|error| error.to_string())?, setup.clues);
        let fits = match known {
            Known::Nothing => solution == clues,
            _ => rules.are_solved_by(&clues, &solution),
        };
        let puzzle = fits.then_some(Self { rules, clues, solution, known });
        puzzle.ok_or_else(|| "the solution does not fit the clues".into())
    }
}
