//! The text that the player sees, by its id in the Fluent files of `assets/locales`.
//!
//! It is in the lowest layer because the platform has things to say before there is an app.

use std::{
    collections::HashMap,
    fmt,
    ops::Deref,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use sparkdoku_engine::Message;
use sparkdoku_locales::Language;

/// `tr!("id")` is a [`Text`], and `tr!("id", name = value)` a `String`.
#[macro_export]
macro_rules! tr {
    ($id:literal) => {
        &$crate::platform::Text($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::platform::Text($id).format([$((stringify!($name), $value.into())),+])
    };
}

/// The whole process has one language, so that any code can word a message without being handed it.
static CURRENT: LazyLock<Mutex<Messages>> = LazyLock::new(|| Messages::new("en", "").into());

struct Messages {
    tag: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// Those with no arguments are formatted once and kept, since the panels ask for them on every frame.
    formatted: HashMap<&'static str, &'static str>,
}

impl Messages {
    /// English stands in for any message that `source` lacks.
    fn new(tag: &'static str, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The font has no glyphs for the marks that isolate an argument's direction.
        bundle.set_use_isolating(false);
        let english = Language::english().catalogue.unwrap_or_default().source;
        for source in [english, Message::ENGLISH, sparkdoku_formats::ENGLISH, source] {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        }
        Self { tag, bundle, formatted: HashMap::new() }
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }
}

fn current() -> MutexGuard<'static, Messages> {
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// `source` is the language's Fluent.
pub fn set_language(language: &Language, source: &str) {
    let mut messages = current();
    if messages.tag != language.tag {
        *messages = Messages::new(language.tag, source);
    }
}

/// One of the engine's messages, in the player's language. Its `Display` is always English.
pub fn translate(message: &Message) -> String {
    message.format_with(&|id, arguments| current().format(id, arguments).unwrap_or_default())
}

/// A message's id, which dereferences to its text. It hashes by the id, so it can name a widget.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Text(pub &'static str);

impl Text {
    pub fn format<const N: usize>(&self, arguments: [(&str, FluentValue); N]) -> String {
        message(self.0, arguments).unwrap_or_else(|| self.0.into())
    }
}

/// For an id that is made at run time.
pub fn message<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> Option<String> {
    let arguments = arguments.into_iter().collect();
    current().format(id, &arguments)
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &'static str {
        let mut messages = current();
        if let Some(text) = messages.formatted.get(self.0) {
            return text;
        }
        let text = messages.format(self.0, &FluentArgs::new()).map_or(self.0, |text| text.leak());
        messages.formatted.insert(self.0, text);
        text
    }
}

impl AsRef<str> for Text {
    fn as_ref(&self) -> &str {
        self
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self)
    }
}

impl From<&Text> for String {
    fn from(text: &Text) -> Self {
        text.to_string()
    }
}

impl<'a> From<&'a Text> for FluentValue<'a> {
    fn from(text: &'a Text) -> Self {
        Self::from(&**text)
    }
}
