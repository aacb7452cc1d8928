//! The events of one value, from a streaming JSON parser, or from `literal` once that has failed.

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::literal;
use crate::ReadError;

#[derive(Default)]
pub(crate) struct Parser {
    json: LowLevelJsonParser,
    /// Why the value is not JSON.
    pub syntax_error: Option<ReadError>,
}

impl Parser {
    /// One that goes on as if these brackets and keys had come.
    pub fn after(opening: &str) -> Self {
        let (mut parser, opening) = (Self::default(), format!("{opening}\r\n"));
        let mut rest = &opening[..];
        while let Some((length, _)) = parser.next(rest, 0) {
            rest = &rest[length..];
        }
        parser
    }

    /// The text's first event and where it ends. The text must not stop inside a word or a string.
    pub fn next<'a>(&mut self, text: &'a str, line: usize) -> Option<(usize, JsonEvent<'a>)> {
        let (mut end, mut is_ending) = (0, false);
        while self.syntax_error.is_none() {
            let parsed = self.json.parse_next(&text.as_bytes()[end..], is_ending);
            end += parsed.consumed_bytes;
            match parsed.event {
                Some(Ok(event)) if may_precede(&event, &text[end..]) => return Some((end, event)),
                // The parser names the fault next.
                Some(Ok(_)) => {}
                None if end == text.len() || is_ending => return None,
                // A string that its line does not close.
                None => is_ending = true,
                Some(Err(error)) => {
                    let is_comma = error.message().starts_with("Trailing comma");
                    let id = if is_comma { "error-last-comma" } else { "error-syntax" };
                    let column = error.location().start.column as usize + 1;
                    self.syntax_error =
                        Some(ReadError::new(id).with_number("column", column).at(line));
                }
            }
        }
        literal::event(text)
    }
}

/// Not so for the first `0` of `0003`, or the first string of C's `{"...3", "..41"`, which is no key.
fn may_precede(event: &JsonEvent, rest: &str) -> bool {
    rest.trim_ascii_start().chars().next().is_none_or(|next| match event {
        JsonEvent::ObjectKey(_) => next == ':',
        JsonEvent::StartArray | JsonEvent::StartObject => true,
        JsonEvent::EndArray | JsonEvent::EndObject => true,
        _ => matches!(next, ',' | ']' | '}'),
    })
}
