//! A Fluent message with its arguments, which can be formatted in any language.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use crate::{Cell, Shape};

/// The text of a step or an error, as the id of a [Fluent](https://projectfluent.org) message and its
/// arguments. `Display` gives it in English.
///
/// ```
/// use fluent_bundle::{FluentBundle, FluentResource};
/// use sparkdoku_engine::{Puzzle, Symbols};
///
/// let puzzle = Puzzle::new("412.234114323214".parse()?)?;
/// let nudge = puzzle.steps().next().unwrap().nudge_message(Symbols::FromOne);
/// assert_eq!(nudge.id(), "step-nudge-houses");
/// assert_eq!(nudge.to_string(), "Look at what can still go in row 1.");
///
/// let source = "step-rows = Zeile { $numbers }\nstep-nudge-houses = Sieh dir { $houses } an.";
/// let mut german = FluentBundle::new(vec!["de".parse()?]);
/// german.set_use_isolating(false);
/// german.add_resource(FluentResource::try_new(source.into()).unwrap()).unwrap();
/// let text = nudge.format_with(&|id, arguments| {
///     let pattern = german.get_message(id).unwrap().value().unwrap();
///     german.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
/// });
/// assert_eq!(text, "Sieh dir Zeile 1 an.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// The value of one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A count or a place, which may choose a plural form.
    Number(usize),
    /// A digit's symbol or a selector's key, which is the same in every language.
    Literal(&'static str),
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
        include_str!("../locales/en/hints.ftl"),
        "\n",
        include_str!("../locales/en/errors.ftl")
    );

    /// A message with no arguments.
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    /// Adds an argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((name, value));
        self
    }

    /// Adds a number as an argument.
    #[must_use]
    pub fn with_number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Argument::Number(number))
    }

    /// The message's id in [`Self::ENGLISH`].
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The text in the caller's language. `format` turns an id and its arguments into text. It is
    /// called for each argument that is a message too, such as a list of cells, and last for this one.
    pub fn format_with(&self, format: &dyn Fn(&str, &FluentArgs) -> String) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            value.add_to(&mut arguments, name, format);
        }
        format(self.id, &arguments)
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
            Self::Message(Message::new(id).with("items", so_far).with("next", next))
        });
        Self::List(joined.into(), count)
    }

    fn add_to(
        &self,
        arguments: &mut FluentArgs,
        name: &'static str,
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
        f.pad(&self.format_with(&in_english))
    }
}

static ENGLISH_BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let resource =
        FluentResource::try_new(Message::ENGLISH.into()).expect("the Fluent files parse");
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en is a language")]);
    // Scripts read this text, so it must have no invisible direction marks.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("no id is used twice");
    bundle
});

fn in_english(id: &str, arguments: &FluentArgs) -> String {
    let pattern = ENGLISH_BUNDLE.get_message(id).and_then(|message| message.value());
    let pattern = pattern.expect("the Fluent files have every id that the code uses");
    let mut errors = Vec::new();
    let text = ENGLISH_BUNDLE.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}
