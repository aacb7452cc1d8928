//! The text that the player sees, by its id in the Fluent files of `assets/locales`.
//!
//! It is in the lowest layer because the platform has things to say before there is an app.

use std::{
    collections::HashMap,
    fmt,
    ops::Deref,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use fluent_bundle::{FluentArgs, FluentValue};
use sparkdoku_engine::{Message, Translator};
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
    translator: Translator,
    /// Those with no arguments are formatted once and kept, since the panels ask for them on every frame.
    formatted: HashMap<&'static str, &'static str>,
}

impl Messages {
    /// English stands in for any message that `source` lacks.
    fn new(tag: &'static str, source: &str) -> Self {
        let english = Language::english().catalogue.unwrap_or_default().source;
        Self {
            tag,
            translator: Translator::new(tag, &[english, sparkdoku_formats::ENGLISH, source]),
            formatted: HashMap::new(),
        }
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
/// An error that was worded for the command line gives way to its twin in `plain-errors.ftl`.
pub fn translate(message: &Message) -> String {
    message.format_with(&|id, arguments| {
        let translator = &current().translator;
        let plain = id.starts_with("error-").then(|| format!("plain-{id}"));
        let plain = plain.and_then(|id| translator.find(&id, arguments));
        plain.or_else(|| translator.find(id, arguments)).unwrap_or_default()
    })
}

/// The same with no twins, for a terminal.
pub fn translate_as_is(message: &Message) -> String {
    message
        .format_with(&|id, arguments| current().translator.find(id, arguments).unwrap_or_default())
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
    current().translator.find(id, &arguments)
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &'static str {
        let mut messages = current();
        if let Some(text) = messages.formatted.get(self.0) {
            return text;
        }
        let text =
            messages.translator.find(self.0, &FluentArgs::new()).map_or(self.0, |text| text.leak());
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
