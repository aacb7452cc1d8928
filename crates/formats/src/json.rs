//! JSON values that keep their order and their line numbers, which `serde_json::Value` drops.

use std::mem;

use json_event_parser::{JsonEvent, SliceJsonParser};

use crate::{
    ReadError,
    limits::{MAX_DEPTH, MAX_UNPACKED_BYTES, PART_BYTES},
};

pub(crate) struct Value {
    pub line: usize,
    pub content: Content,
}

pub(crate) enum Content {
    /// A string, or a number or a constant as it was written.
    Scalar(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub fn scalar(&self) -> Option<&str> {
        if let Content::Scalar(text) = &self.content { Some(text) } else { None }
    }

    /// Empty unless the value is a list.
    pub fn items(&self) -> &[Value] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    /// Empty unless the value is an object.
    pub fn fields(&self) -> &[(String, Value)] {
        if let Content::Object(fields) = &self.content { fields } else { &[] }
    }

    pub fn field(&self, name: &str) -> Option<&Value> {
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

    /// The field's text, if it is set.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.set_field(name)?.scalar()
    }

    /// Also of a string, and of a length in `px`.
    pub fn as_number(&self) -> Option<f32> {
        let number = self.scalar()?.trim().trim_end_matches("px").parse().ok();
        number.filter(|it: &f32| it.is_finite())
    }

    pub fn number(&self, name: &str) -> Option<f32> {
        self.field(name)?.as_number()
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

/// A whole text, all of which counts as one line.
pub(crate) fn parse(text: &str, line: usize) -> Option<Value> {
    let (mut tree, mut value) = (Tree::default(), None);
    for event in SliceJsonParser::new(text.as_bytes()) {
        value = tree.add(event.ok()?, line).ok()?;
    }
    value
}

/// Builds a value from a parser's events.
#[derive(Default)]
pub(crate) struct Tree {
    /// The lists and objects that have not ended, the outermost first.
    open: Vec<Open>,
    /// How much text the events so far came from.
    pub bytes: usize,
    /// The depth of an object that is one puzzle, and so cannot be read in parts.
    whole: Option<usize>,
}

struct Open {
    value: Value,
    /// Where in the text its members start.
    start: usize,
    /// Whether its last field has only a key so far.
    awaits_value: bool,
}

impl Open {
    fn push(&mut self, member: Value) {
        match &mut self.value.content {
            Content::List(items) => items.push(member),
            // C writes a list in braces.
            Content::Object(fields) if fields.is_empty() => {
                self.value.content = Content::List(vec![member]);
            }
            Content::Object(fields) => {
                let field = fields.pop_if(|_| mem::take(&mut self.awaits_value));
                fields.push((field.map(|(key, _)| key).unwrap_or_default(), member));
            }
            Content::Scalar(_) => {}
        }
    }

    /// Takes its members so far. If `inner` is the start of one more, its key also stays.
    fn take(&mut self, inner: Option<Value>) -> Value {
        let key = self.value.fields().last().filter(|_| self.awaits_value).map(|it| it.0.clone());
        inner.into_iter().for_each(|inner| self.push(inner));
        let content = match &mut self.value.content {
            Content::Object(fields) => Content::Object(mem::take(fields)),
            list => mem::replace(list, Content::List(Vec::new())),
        };
        key.into_iter().for_each(|key| self.push_key(key, self.value.line));
        Value { line: self.value.line, content }
    }

    fn push_key(&mut self, key: String, line: usize) {
        if let Content::Object(fields) = &mut self.value.content {
            fields.push((key, Value { line, content: Content::Scalar("null".into()) }));
            self.awaits_value = true;
        }
    }
}

impl Tree {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Returns the value if the event ends it.
    pub fn add(&mut self, event: JsonEvent, line: usize) -> Result<Option<Value>, ReadError> {
        let scalar = |text: String| Some(Value { line, content: Content::Scalar(text) });
        let mut value = match event {
            JsonEvent::StartArray => return self.begin(Content::List(Vec::new()), line),
            JsonEvent::StartObject => return self.begin(Content::Object(Vec::new()), line),
            JsonEvent::EndArray | JsonEvent::EndObject => self.open.pop().map(|it| it.value),
            JsonEvent::String(text) | JsonEvent::Number(text) => scalar(text.into()),
            JsonEvent::Boolean(truth) => scalar(truth.to_string()),
            JsonEvent::Null => scalar("null".into()),
            JsonEvent::ObjectKey(key) => {
                self.open.last_mut().into_iter().for_each(|it| it.push_key(key.to_string(), line));
                None
            }
        };
        self.whole = self.whole.filter(|&depth| depth < self.open.len());
        if let Some(outer) = self.open.last_mut()
            && let Some(member) = value.take()
        {
            outer.push(member);
        }
        Ok(value)
    }

    fn begin(&mut self, content: Content, line: usize) -> Result<Option<Value>, ReadError> {
        if self.depth() == MAX_DEPTH {
            return Err(ReadError::new("error-too-deep").with_number("limit", MAX_DEPTH));
        }
        let value = Value { line, content };
        self.open.push(Open { value, start: self.bytes, awaits_value: false });
        Ok(None)
    }

    /// Whether the event would start a member of a list or an object that holds enough already.
    pub fn is_too_full_for(&self, event: &JsonEvent) -> bool {
        if let Some(depth) = self.whole {
            return self.bytes - self.open[depth].start > MAX_UNPACKED_BYTES;
        }
        let is_between = |it: &Open| !it.awaits_value || matches!(event, JsonEvent::ObjectKey(_));
        self.open.last().is_some_and(|it| self.bytes - it.start > PART_BYTES && is_between(it))
            && !matches!(event, JsonEvent::EndArray | JsonEvent::EndObject)
    }

    /// Lets the first open value that passes the test grow larger, unless one has already. The test is
    /// also given the value that is open inside it. Returns whether one passed.
    pub fn keep_whole(&mut self, test: impl Fn(&Value, Option<&Value>) -> bool) -> bool {
        let value = |depth: usize| self.open.get(depth).map(|it| &it.value);
        let found = (0..self.depth()).find(|&at| test(&self.open[at].value, value(at + 1)));
        let found = found.filter(|_| self.whole.is_none());
        self.whole = self.whole.or(found);
        found.is_some()
    }

    /// Makes a member of the latest key, if it has no value.
    pub fn take_key_as_member(&mut self) {
        if let Some(open) = self.open.last_mut()
            && let Content::Object(fields) = &mut open.value.content
            && let Some((key, value)) = fields.pop_if(|_| mem::take(&mut open.awaits_value))
        {
            open.push(Value { content: Content::Scalar(key), ..value });
        }
    }

    /// JSON that opens the same brackets.
    pub fn opening(&self) -> String {
        let opening = |it: &Open| match (it.value.is_object(), it.awaits_value) {
            (true, true) => r#"{"":"#,
            (true, false) => "{",
            (false, _) => "[",
        };
        self.open.iter().map(opening).collect()
    }

    /// The value so far, as if it ended here. Only the open brackets and their keys stay.
    pub fn take(&mut self) -> Option<Value> {
        self.open.iter_mut().rev().fold(None, |inner, open| {
            open.start = self.bytes;
            Some(open.take(inner))
        })
    }
}
