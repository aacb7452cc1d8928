//! Rules as saves and links store them. Neither the fields nor their order may change.

use serde::{Deserialize, Serialize};

use super::{Published, Rule, RuleError, Rules};
use crate::Size;

/// Of a title or an author, in characters. They travel in every link.
const MAX_CREDIT_LENGTH: usize = 80;

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredRules {
    pub size: Size,
    pub rules: Vec<Rule>,
    pub title: String,
    pub author: String,
}

/// A title or an author as one short line of printable text.
pub(crate) fn credit(text: &str) -> String {
    let is_printable = |it: &char| {
        it.is_whitespace() || !it.is_control() && !matches!(it, '\u{fffe}' | '\u{ffff}')
    };
    let printable = String::from_iter(text.chars().filter(is_printable));
    let line = Vec::from_iter(printable.split_whitespace()).join(" ");
    String::from_iter(line.chars().take(MAX_CREDIT_LENGTH)).trim().into()
}

/// Rules on their way to or from a worker, which is never stored.
#[derive(Serialize, Deserialize)]
pub(super) struct SentRules(StoredRules, Option<Published>);

impl TryFrom<SentRules> for Rules {
    type Error = RuleError;

    fn try_from(SentRules(stored, published): SentRules) -> Result<Self, RuleError> {
        let StoredRules { size, rules, title, author } = stored;
        Self::checked(size, rules, [&title, &author], published.map(Box::new))
    }
}

impl From<Rules> for SentRules {
    fn from(rules: Rules) -> Self {
        let [title, author] = rules.credits().map(String::from);
        let stored =
            StoredRules { size: rules.size(), rules: rules.list().to_vec(), title, author };
        Self(stored, rules.published().cloned())
    }
}
