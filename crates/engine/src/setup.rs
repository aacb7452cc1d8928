//! A puzzle as its setter made it.

use serde::{Deserialize, Serialize};

use crate::{Grid, NotAPuzzle, Puzzle, Rule, RuleError, Rules, Size};

/// Clues and rules that can be edited, and that nothing has checked yet.
///
/// ```
/// use sparkdoku_engine::{NotAPuzzle, Rule, Setup};
///
/// let mut setup = Setup::classic("..3434..21434321".parse()?);
/// assert_eq!(setup.check()?.setup(), setup);
///
/// setup.rules.push(Rule::cage(setup.clues.cells().take(2), Some(4)));
/// assert_eq!(setup.check(), Err(NotAPuzzle::NoSolution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Setup {
    /// The given digits, which also set the board's size.
    pub clues: Grid,
    /// The rules beyond rows, columns and boxes. A classic puzzle has none.
    pub rules: Vec<Rule>,
    /// Empty if there is none. A classic puzzle loses it in a link or a check.
    pub title: String,
    /// The setter's name, kept as the title is.
    pub author: String,
}

impl Setup {
    /// Clues with no other rule than rows, columns and boxes.
    pub fn classic(clues: Grid) -> Self {
        Self::new(clues, Vec::new())
    }

    /// Clues and rules, with no title or author.
    pub fn new(clues: Grid, rules: Vec<Rule>) -> Self {
        Self { clues, rules, title: String::new(), author: String::new() }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// Checks that each rule fits its kind and the board, and compiles them for the solvers.
    pub fn prepare(&self) -> Result<Rules, RuleError> {
        Rules::checked(self.size(), self.rules.clone(), &self.title, &self.author)
    }

    /// Solves the setup and proves that there is no second solution.
    pub fn check(&self) -> Result<Puzzle, NotAPuzzle> {
        self.prepare().map_err(NotAPuzzle::BadRules)?.check(self.clues.clone())
    }
}

impl Rules {
    /// These rules, with their title and author, and the clues.
    pub fn setup(&self, clues: Grid) -> Setup {
        let [title, author] = [self.title(), self.author()].map(|it| it.unwrap_or_default().into());
        Setup { clues, rules: self.list().to_vec(), title, author }
    }
}
