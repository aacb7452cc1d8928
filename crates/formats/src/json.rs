//! JSON values that keep their order and their line numbers, which `serde_json::Value` drops.

use std::{borrow::Cow, mem};

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use crate::{ReadError, limits::MAX_DEPTH};

pub(crate) struct Value<'a> {
    pub line: usize,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    /// A string, or a number or a constant as it was written.
    Scalar(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Object(Vec<(String, Value<'a>)>),
}

impl<'a> Value<'a> {
    pub fn scalar(&self) -> Option<&str> {
        if let Content::Scalar(text) = &self.content { Some(text) } else { None }
    }

    /// Empty unless the value is a list.
    pub fn items(&self) -> &[Value<'a>] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    /// Empty unless the value is an object.
    pub fn fields(&self) -> &[(String, Value<'a>)] {
        if let Content::Object(fields) = &self.content { fields } else { &[] }
    }

    pub fn field(&self, name: &str) -> Option<&Value<'a>> {
        self.fields().iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn is_object(&self) -> bool {
        matches!(self.content, Content::Object(_))
    }

    /// Whether the value is not empty, null or false.
    pub fn is_set(&self) -> bool {
        let is_something = |text: &str| !matches!(text.trim(), "" | "null" | "false");
        self.scalar().map_or(self.members().next().is_some(), is_something)
    }

    pub fn set_field(&self, name: &str) -> Option<&Self> {
        self.field(name).filter(|value| value.is_set())
    }

    /// Empty unless the field is a list.
    pub fn list(&self, name: &str) -> &[Self] {
        self.field(name).map_or(&[], Self::items)
    }

    /// If the field is a list of rows.
    pub fn first_cell(&self, name: &str) -> Option<&Self> {
        self.list(name).first()?.items().first()
    }

    /// A list's items, or an object's values.
    pub fn members(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.fields().iter().map(|(_, value)| value))
    }

    /// The scalars in the value, at any depth.
    pub fn scalars(&self) -> Vec<&str> {
        self.scalar().into_iter().chain(self.members().flat_map(Self::scalars)).collect()
    }

    /// Looks through lists of one item, such as the parentheses of NumPy's `array(…)`.
    pub fn unwrapped(&self) -> &Self {
        if let [only] = self.items() { only.unwrapped() } else { self }
    }
}

pub(crate) fn parse(text: &str, first_line: usize) -> Option<Value<'_>> {
    build(events(text, first_line).ok()?)
}

/// A parser's event and its line.
pub(crate) type Event<'a> = (JsonEvent<'a>, usize);

pub(crate) fn events(text: &str, first_line: usize) -> Result<Vec<Event<'_>>, ReadError> {
    let mut line = first_line;
    let (mut parser, mut rest, mut events) =
        (LowLevelJsonParser::new(), text.as_bytes(), Vec::new());
    loop {
        let parsed = parser.parse_next(rest, true);
        let passed;
        (passed, rest) = rest.split_at(parsed.consumed_bytes);
        line += passed.iter().filter(|&&byte| byte == b'\n').count();
        match parsed.event {
            Some(Ok(event)) => events.push((event, line)),
            Some(Err(error)) => {
                let is_comma = error.message().starts_with("Trailing comma");
                let id = if is_comma { "error-last-comma" } else { "error-syntax" };
                let place = error.location().start;
                let line = first_line + place.line as usize;
                return Err(ReadError::new(id)
                    .with_number("column", place.column as usize + 1)
                    .at(line));
            }
            None => return Ok(events),
        }
    }
}

/// The value that the first event starts. `None` if it does not end, or is too deep.
pub(crate) fn build(events: Vec<Event>) -> Option<Value> {
    let mut events = events.into_iter();
    value(events.next()?, &mut events, 0)
}

fn value<'a>(
    (first, line): Event<'a>,
    events: &mut impl Iterator<Item = Event<'a>>,
    depth: usize,
) -> Option<Value<'a>> {
    let scalar = |text, line| Value { line, content: Content::Scalar(text) };
    match first {
        JsonEvent::String(text) | JsonEvent::Number(text) => return Some(scalar(text, line)),
        JsonEvent::Boolean(truth) => return Some(scalar(truth.to_string().into(), line)),
        JsonEvent::Null => return Some(scalar("null".into(), line)),
        _ if depth > MAX_DEPTH => return None,
        _ => {}
    }
    let (mut items, mut fields, mut awaits_value) = (Vec::new(), Vec::new(), false);
    loop {
        match events.next()? {
            (JsonEvent::EndArray | JsonEvent::EndObject, _) => break,
            (JsonEvent::ObjectKey(key), line)
                if first == JsonEvent::StartObject && items.is_empty() =>
            {
                fields.push((key.into(), scalar("null".into(), line)));
                awaits_value = true;
            }
            (JsonEvent::ObjectKey(_), _) => {}
            event if fields.is_empty() => items.push(value(event, events, depth + 1)?),
            event => {
                let key = fields.pop_if(|_| mem::take(&mut awaits_value)).map(|(key, _)| key);
                fields.push((key.unwrap_or_default(), value(event, events, depth + 1)?));
            }
        }
    }
    // C writes a list in braces.
    let is_object = first == JsonEvent::StartObject && items.is_empty();
    Some(Value {
        line,
        content: if is_object { Content::Object(fields) } else { Content::List(items) },
    })
}
