//! The words of a document, by their ids in `locales/en/sheets.ftl` and the engine's files.

use fluent_bundle::FluentValue;
use sparkdoku_engine::{Level, Message, Translator};

pub(crate) const SHEETS: &str = include_str!("../locales/en/sheets.ftl");

pub(crate) struct Phrases(Translator);

impl Phrases {
    /// `source` is Fluent. English stands in for any message that it lacks, or that does not parse.
    pub fn new(tag: &str, source: &str) -> Self {
        Self(Translator::new(tag, &[SHEETS, source]))
    }

    pub fn tag(&self) -> String {
        self.0.tag()
    }

    pub fn text<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.0.text(id, &arguments.into_iter().collect())
    }

    pub fn message(&self, message: &Message) -> String {
        self.0.message(message)
    }

    /// A rule's sentence, with a pattern in place of any colour.
    pub fn colourless(&self, message: &Message) -> String {
        message.format_with(&|id, arguments| {
            let twin = self.0.find(&format!("grey-{id}"), arguments);
            twin.unwrap_or_else(|| self.0.text(id, arguments))
        })
    }

    pub fn level(&self, level: Option<Level>) -> String {
        let key = level.map_or("beyond".into(), |level| level.to_string());
        self.text("sheet-level-name", [("level", key.into())])
    }

    /// Joins texts by a message with `$first` and `$next`.
    pub fn join(&self, id: &str, texts: impl IntoIterator<Item = String>) -> String {
        let join = |first: String, next: String| {
            self.text(id, [("first", first.into()), ("next", next.into())])
        };
        texts.into_iter().reduce(join).unwrap_or_default()
    }
}

#[cfg(test)]
#[test]
fn every_rule_that_names_a_colour_has_a_twin_that_names_none() {
    let colours = "green orange purple blue peach teal red lilac yellow pink brown violet";
    let has_colour = |text: String| {
        text.split([' ', ',', '.']).any(|word| colours.split(' ').any(|it| it == word))
    };
    let ids = Message::ENGLISH.lines().filter_map(|line| line.split_once(" =")).map(|it| it.0);
    let (phrases, mut coloured) = (Phrases::new("en", ""), 0);
    for id in ids.filter(|id| id.starts_with("rule-text-")) {
        let names = ["side", "third", "high", "dots", "bare", "value", "values"];
        let rule = names.into_iter().fold(Message::new(id), |it, name| it.with_number(name, 1));
        coloured += usize::from(has_colour(phrases.message(&rule)));
        assert!(!has_colour(phrases.colourless(&rule)), "{id}");
    }
    assert_eq!(coloured, SHEETS.matches("\ngrey-").count());
}
