//! A puzzle as its setter made it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Grid, NotAPuzzle, Puzzle, Rule, RuleError, Rules, Size,
    rules::{StoredRules, check_all, credit},
};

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

/// A setup as the fields of a saved game.
#[derive(Serialize, Deserialize)]
struct Saved {
    puzzle: Grid,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<StoredRules>,
}

impl Setup {
    /// Writes the fields that a saved game has, for `#[serde(flatten, serialize_with)]`.
    pub fn serialize_saved<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Saved { puzzle: self.clues.clone(), variant: self.stored_rules() }.serialize(serializer)
    }

    /// Reads those fields. The setup that it gives can be [prepared](Self::prepare).
    pub fn deserialize_saved<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { puzzle, variant } = Saved::deserialize(deserializer)?;
        let Some(stored) = variant else { return Ok(Self::classic(puzzle)) };
        check_all(&stored.rules, stored.size).map_err(D::Error::custom)?;
        Self::of_stored(puzzle, stored).ok_or_else(|| D::Error::custom("rules of another size"))
    }

    /// `None` for a classic puzzle.
    pub(crate) fn stored_rules(&self) -> Option<StoredRules> {
        (!self.rules.is_empty()).then(|| StoredRules {
            size: self.size(),
            rules: self.rules.clone(),
            title: credit(&self.title),
            author: credit(&self.author),
        })
    }

    /// `None` if the two differ in size.
    pub(crate) fn of_stored(clues: Grid, stored: StoredRules) -> Option<Self> {
        let StoredRules { size, rules, title, author } = stored;
        (size == clues.size()).then_some(Self { clues, rules, title, author })
    }
}
