//! The words of a document, by their ids in `locales/en/sheets.ftl` and the engine's files.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use sparkdoku_engine::{Level, Message};

pub(crate) const SHEETS: &str = include_str!("../locales/en/sheets.ftl");

pub(crate) struct Language {
    bundle: FluentBundle<FluentResource>,
}

impl Language {
    /// `source` is Fluent. English stands in for any message that it lacks, or that does not parse.
    pub fn new(tag: &str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The fonts have no direction marks.
        bundle.set_use_isolating(false);
        for source in [SHEETS, Message::ENGLISH, source] {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        }
        Self { bundle }
    }

    pub fn tag(&self) -> String {
        self.bundle.locales[0].to_string()
    }

    pub fn text<const N: usize>(&self, id: &str, arguments: [(&str, FluentValue); N]) -> String {
        self.format(id, &arguments.into_iter().collect())
    }

    pub fn message(&self, message: &Message) -> String {
        message.format_with(&|id, arguments| self.format(id, arguments))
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

    fn format(&self, id: &str, arguments: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.expect("the Fluent files have every id that the code uses");
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}
