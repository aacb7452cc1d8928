//! JSON values that keep their order and their line numbers, which `serde_json::Value` drops.

use std::{borrow::Cow, fmt, iter};

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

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
    Parser { rest: text, line: first_line }.value(serde_json::from_str(text).ok()?, 0)
}

/// Why the text is not JSON.
pub(crate) fn syntax_error(text: &str, first_line: usize) -> ReadError {
    let Err(error) = serde_json::from_str::<&RawValue>(text) else {
        return too_deep().at(first_line);
    };
    let (line, column) = (error.line().saturating_sub(1), error.column());
    // The parser stops at the bracket after a comma that should not be there.
    let before: usize = text.split_inclusive('\n').take(line).map(str::len).sum();
    let (read, rest) = text.split_at(text.floor_char_boundary((before + column).saturating_sub(1)));
    let has_last_comma = read.trim_end().ends_with(',') && rest.starts_with([']', '}']);
    let id = if has_last_comma { "error-last-comma" } else { "error-syntax" };
    ReadError::new(id).with_number("column", column).at(first_line + line)
}

pub(crate) fn too_deep() -> ReadError {
    ReadError::new("error-too-deep").with_number("limit", MAX_DEPTH)
}

/// Counts lines as it visits values in the order of the text.
struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Parser<'a> {
    fn value(&mut self, raw: &'a RawValue, depth: usize) -> Option<Value<'a>> {
        let text = raw.get();
        let passed;
        (passed, self.rest) = self.rest.split_at(text.as_ptr().addr() - self.rest.as_ptr().addr());
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        let line = self.line;
        let content = match text.as_bytes().first()? {
            _ if depth > MAX_DEPTH => return None,
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
                let items = items.into_iter().map(|item| self.value(item, depth + 1));
                Content::List(items.collect::<Option<_>>()?)
            }
            b'{' => {
                let fields =
                    serde_json::Deserializer::from_str(text).deserialize_map(Fields).ok()?;
                let field = |(key, value)| Some((key, self.value(value, depth + 1)?));
                Content::Object(fields.into_iter().map(field).collect::<Option<_>>()?)
            }
            b'"' => Content::Scalar(serde_json::from_str::<String>(text).ok()?.into()),
            _ => Content::Scalar(text.into()),
        };
        Some(Value { line, content })
    }
}

struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
