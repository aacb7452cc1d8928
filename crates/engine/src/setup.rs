//! A puzzle as its setter made it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    Grid, Published, Rule, RuleError, RuleKind, Rules, Size,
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
    /// Empty if there is none. With no rule and nothing published, a link or a check loses it.
    pub title: String,
    /// The setter's name, kept as the title is.
    pub author: String,
    /// The setter's words, drawings, fog and solution.
    pub published: Option<Box<Published>>,
}

impl Setup {
    /// Clues with no other rule than rows, columns and boxes.
    pub fn classic(clues: Grid) -> Self {
        Self::new(clues, Vec::new())
    }

    /// Clues and rules, with no title or author.
    pub fn new(clues: Grid, rules: Vec<Rule>) -> Self {
        Self { clues, rules, title: String::new(), author: String::new(), published: None }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.clues.size()
    }

    /// Whether it is only classic clues.
    pub fn is_bare(&self) -> bool {
        self.rules.is_empty() && self.published.is_none()
    }

    /// What was published, to change. It is added if there was nothing.
    pub fn published_mut(&mut self) -> &mut Published {
        self.published.get_or_insert_default()
    }

    /// Takes the clues that start under the fog out of the grid, and keeps each as a rule that is not drawn.
    pub fn hide_givens_under_fog(&mut self) {
        let Some(fog) = self.published.as_ref().and_then(|it| it.fog.as_ref()) else { return };
        let lit = fog.lit;
        let hidden = Vec::from_iter(self.clues.filled().filter(|&(cell, _)| !lit.contains(cell)));
        for &(cell, digit) in &hidden {
            let drawn = self.rules.clone();
            let published = self.published_mut();
            published.marks.get_or_insert(drawn);
            published.fog.iter_mut().for_each(|fog| fog.givens.push((cell, digit)));
            // Guesses stay at the end.
            self.rules.insert(0, Rule::new(RuleKind::Candidates, [cell], [digit.get().into()]));
            self.clues.set(cell, None);
        }
    }

    /// Checks that each rule fits its kind and the board, and compiles them for the solvers.
    pub fn prepare(&self) -> Result<Rules, RuleError> {
        let credits = [&*self.title, &self.author];
        Rules::checked(self.size(), self.rules.clone(), credits, self.published.clone())
    }
}

impl Rules {
    /// These rules, with their title and author, and the clues.
    pub fn setup(&self, clues: Grid) -> Setup {
        let [title, author] = self.credits().map(String::from);
        let published = self.published().cloned().map(Box::new);
        Setup { clues, rules: self.list().to_vec(), title, author, published }
    }
}

/// A setup as the fields of a saved game.
#[derive(Serialize, Deserialize)]
struct Saved {
    puzzle: Grid,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<StoredRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    published: Option<Box<Published>>,
}

impl Setup {
    /// Writes the fields that a saved game has, for `#[serde(flatten, serialize_with)]`.
    pub fn serialize_saved<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, published) = (self.clues.clone(), self.published.clone());
        Saved { puzzle, variant: self.stored_rules(), published }.serialize(serializer)
    }

    /// Reads those fields. The setup that it gives can be [prepared](Self::prepare).
    pub fn deserialize_saved<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Saved { puzzle, variant, published } = Saved::deserialize(deserializer)?;
        let Some(stored) = variant else { return Ok(Self::classic(puzzle)) };
        check_all(&stored.rules, stored.size).map_err(D::Error::custom)?;
        if let Some(published) = &published {
            published.check(stored.size, stored.rules.len()).map_err(D::Error::custom)?;
        }
        Self::of_stored(puzzle, stored, published)
            .ok_or_else(|| D::Error::custom("rules of another size"))
    }

    /// `None` for a bare puzzle.
    pub(crate) fn stored_rules(&self) -> Option<StoredRules> {
        (!self.is_bare()).then(|| StoredRules {
            size: self.size(),
            rules: self.rules.clone(),
            title: credit(&self.title),
            author: credit(&self.author),
        })
    }

    /// `None` if the two differ in size.
    pub(crate) fn of_stored(
        clues: Grid,
        stored: StoredRules,
        published: Option<Box<Published>>,
    ) -> Option<Self> {
        let StoredRules { size, rules, title, author } = stored;
        (size == clues.size()).then_some(Self { clues, rules, title, author, published })
    }
}
