//! A Fluent message with its arguments, which can be formatted in any language.

use std::{borrow::Cow, fmt, sync::LazyLock};

use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue, concurrent::FluentBundle,
};
use serde::{Deserialize, Serialize};

use crate::{Cell, Shape};

/// The text of a step or an error, as the id of a [Fluent](https://projectfluent.org) message and its
/// arguments. `Display` gives it in English.
///
/// ```
/// use sparkdoku_engine::{Puzzle, Translator, Symbols};
///
/// let puzzle = Puzzle::new("412.234114323214".parse()?)?;
/// let nudge = puzzle.steps().next().unwrap().nudge_message(Symbols::FromOne);
/// assert_eq!(nudge.id(), "step-nudge-houses");
/// assert_eq!(nudge.to_string(), "Look at what can still go in row 1.");
///
/// let source = "step-rows = Zeile { $numbers }\nstep-nudge-houses = Sieh dir { $houses } an.";
/// assert_eq!(Translator::new("de", &[source]).message(&nudge), "Sieh dir Zeile 1 an.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// A count or a place, which may choose a plural form.
    Number(usize),
    /// A digit's symbol or a selector's key, which is the same in every language.
    #[serde(rename(serialize = "Input"), skip_deserializing)]
    Literal(#[serde(skip_deserializing)] &'static str),
    /// Text quoted from what was read.
    Input(String),
    /// A message within the message.
    Message(Message),
    /// The joined items, and how many there are.
    List(Box<Argument>, usize),
}

impl Message {
    /// The Fluent source of every message in English, to translate from and to fall back on.
    pub const ENGLISH: &str = concat!(
        include_str!("../locales/en/steps.ftl"),
        "\n",
        include_str!("../locales/en/rules.ftl"),
        "\n",
        include_str!("../locales/en/variant-steps.ftl"),
        "\n",
        include_str!("../locales/en/line-steps.ftl"),
        "\n",
        include_str!("../locales/en/hints.ftl"),
        "\n",
        include_str!("../locales/en/errors.ftl")
    );

    /// A message with no arguments.
    pub fn new(id: &'static str) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((name.into(), value));
        self
    }

    /// Adds a number as an argument.
    #[must_use]
    pub fn with_number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Argument::Number(number))
    }

    /// The message's id in [`Self::ENGLISH`].
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The text in the caller's language. `format` turns an id and its arguments into text. It is
    /// called for each argument that is a message too, such as a list of cells, and last for this one.
    pub fn format_with(&self, format: &dyn Fn(&str, &FluentArgs) -> String) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            value.add_to(&mut arguments, name, format);
        }
        format(&self.id, &arguments)
    }
}

impl Argument {
    /// `r1c2`.
    pub fn cell(shape: &Shape, cell: Cell) -> Self {
        let (row, column) = shape.position(cell);
        let message = Message::new("step-cell").with_number("row", row + 1);
        Self::Message(message.with_number("column", column + 1))
    }

    /// Joins the items with one message, and the last of them with another.
    pub fn list(
        items: impl IntoIterator<Item = Self>,
        separator: &'static str,
        last_separator: &'static str,
    ) -> Self {
        let items: Vec<Self> = items.into_iter().collect();
        let count = items.len();
        let mut items = items.into_iter();
        let first = items.next().unwrap_or(Self::Literal(""));
        let joined = items.zip(2..).fold(first, |so_far, (next, length)| {
            let id = if length == count { last_separator } else { separator };
            let message = Message::new(id).with("items", so_far).with("next", next);
            Self::Message(message.with_number("items-count", length - 1))
        });
        Self::List(joined.into(), count)
    }

    fn add_to<'a>(
        &self,
        arguments: &mut FluentArgs<'a>,
        name: &'a str,
        format: &dyn Fn(&str, &FluentArgs) -> String,
    ) {
        match self {
            Self::Number(number) => match u32::try_from(*number) {
                Ok(number) => arguments.set(name, number),
                // Fluent's numbers are floats, which would round a huge number from the input.
                Err(_) => arguments.set(name, number.to_string()),
            },
            Self::Input(text) => arguments.set(name, text.clone()),
            Self::Literal(text) => arguments.set(name, *text),
            Self::Message(message) => arguments.set(name, message.format_with(format)),
            Self::List(joined, count) => {
                joined.add_to(arguments, name, format);
                arguments.set(format!("{name}-count"), *count);
            }
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        static ENGLISH: LazyLock<Translator> = LazyLock::new(|| Translator::new("en", &[]));
        f.pad(&ENGLISH.message(self))
    }
}

/// The Fluent messages of one language.
pub struct Translator {
    bundle: FluentBundle<FluentResource>,
    contractions: Vec<Contraction>,
}

impl Translator {
    /// `tag` is such as `pt-BR`. Each source overrides those before it, and [`Message::ENGLISH`] comes
    /// first. A message that does not parse is left out.
    pub fn new(tag: &str, sources: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // The fonts have no glyphs for direction marks, and scripts do not expect them.
        bundle.set_use_isolating(false);
        for &source in [Message::ENGLISH].iter().chain(sources) {
            let resource = FluentResource::try_new(source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        }
        let mut translator = Self { bundle, contractions: Vec::new() };
        let table = translator.text("step-contractions", &FluentArgs::new());
        translator.contractions = table.lines().flat_map(Contraction::read).flatten().collect();
        translator
    }

    /// The language's tag.
    pub fn tag(&self) -> String {
        self.bundle.locales[0].to_string()
    }

    /// The message in this language.
    pub fn message(&self, message: &Message) -> String {
        message.format_with(&|id, arguments| self.text(id, arguments))
    }

    /// The text of an id that the code names. Panics if no source has it.
    pub fn text(&self, id: &str, arguments: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let text = self.format(id, arguments, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.expect("the Fluent files have every id that the code uses")
    }

    /// `None` if no source has the id.
    pub fn find(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        self.format(id, arguments, &mut Vec::new())
    }

    fn format(
        &self,
        id: &str,
        arguments: &FluentArgs,
        errors: &mut Vec<FluentError>,
    ) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut text = self.bundle.format_pattern(pattern, Some(arguments), errors).into_owned();
        // Other messages may quote a title or a name, which must stay as it was written.
        if id.starts_with("step-") {
            for contraction in &self.contractions {
                for (_, value) in arguments.iter() {
                    match value {
                        FluentValue::String(value) => contraction.apply(&mut text, value),
                        FluentValue::Number(it) => contraction.apply(&mut text, &it.as_string()),
                        _ => {}
                    }
                }
            }
        }
        Some(text)
    }
}

/// How a word of a sentence joins the first word of the argument after it, as in `in dem = im`.
/// The sentence's own words never join each other, since there "dem" may be a pronoun.
struct Contraction {
    before: String,
    first: String,
    joined: String,
}

impl Contraction {
    /// A line of `step-contractions`, as written and as it begins a sentence.
    fn read(line: &str) -> Option<[Self; 2]> {
        let (words, joined) = line.split_once('=')?;
        let (before, first) = words.trim().rsplit_once(' ')?;
        let capitalise = |word: &str| {
            let mut letters = word.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
        };
        let new = |before, joined| Self { before, first: first.into(), joined };
        let joined = joined.trim();
        Some([new(before.into(), joined.into()), new(capitalise(before), capitalise(joined))])
    }

    fn apply(&self, text: &mut String, argument: &str) {
        let Some(rest) = argument.strip_prefix(&self.first) else { return };
        if rest.starts_with(char::is_alphanumeric) {
            return;
        }
        let apart = format!("{} {argument}", self.before);
        let mut end = text.len();
        while let Some(start) = text[..end].rfind(&apart) {
            let is_whole = !text[..start].ends_with(char::is_alphanumeric)
                && !text[start + apart.len()..].starts_with(char::is_alphanumeric);
            if is_whole {
                text.replace_range(start..start + apart.len() - rest.len(), &self.joined);
            }
            end = start;
        }
    }
}
