//! The list and map literals of programming languages, which are not JSON.

use std::iter;

use json_event_parser::JsonEvent;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Token<'a> {
    /// A bracket, by the one that closes it.
    Open(char),
    Close,
    Comma,
    /// `:` or `=`.
    Colon,
    /// A string with its quotes.
    Quoted(&'a str),
    Word(&'a str),
}

/// The tokens of one line, without comments, and the offset where each ends.
pub(crate) fn tokens(line: &str) -> impl Iterator<Item = (usize, Token<'_>)> {
    let mut rest = line;
    iter::from_fn(move || {
        rest = rest.trim_start();
        while let Some(comment) = rest.strip_prefix("/*") {
            rest = comment.split_once("*/")?.1.trim_start();
        }
        let (length, token) = match rest.chars().next()? {
            '#' => return None,
            '/' if rest.starts_with("//") => return None,
            '[' => (1, Token::Open(']')),
            '{' => (1, Token::Open('}')),
            '(' => (1, Token::Open(')')),
            ']' | '}' | ')' => (1, Token::Close),
            ',' | ';' => (1, Token::Comma),
            ':' | '=' => (1, Token::Colon),
            '"' | '\'' if let Some(length) = string_length(rest) => {
                (length, Token::Quoted(&rest[..length]))
            }
            _ => {
                let ends_word = |it: char| it.is_whitespace() || "[]{}(),;:=".contains(it);
                let length = rest.find(ends_word).unwrap_or(rest.len());
                (length, Token::Word(&rest[..length]))
            }
        };
        rest = &rest[length..];
        Some((line.len() - rest.len(), token))
    })
}

/// The length of the string that starts the text, if it ends on this line.
fn string_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    let (_, quote) = bytes.next()?;
    loop {
        match bytes.next()? {
            (_, b'\\') => _ = bytes.next(),
            (at, byte) if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
}

/// A truth value or a number. A longer run of numerals is a puzzle.
pub(crate) fn is_constant(word: &str) -> bool {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit() || b"+-.eE".contains(&byte));
    is_number && word.len() < 36 || matches!(word, "true" | "false" | "True" | "False")
}

/// The line's first event, as a JSON parser would give it, and where it ends.
pub(crate) fn event(line: &str) -> Option<(usize, JsonEvent<'_>)> {
    let mut tokens = tokens(line).peekable();
    loop {
        let (end, token) = tokens.next()?;
        let event = match token {
            Token::Open('}') => JsonEvent::StartObject,
            Token::Open(_) => JsonEvent::StartArray,
            Token::Close => JsonEvent::EndArray,
            Token::Comma | Token::Colon => continue,
            Token::Word(text) | Token::Quoted(text) => match (token, tokens.peek()) {
                // A type or a function, as in `vec![` and `array(`.
                (Token::Word(_), Some((_, Token::Open(_)))) if text.len() > 2 => continue,
                (_, Some((_, Token::Colon))) => JsonEvent::ObjectKey(unquoted(text).into()),
                _ => JsonEvent::String(unquoted(text).into()),
            },
        };
        return Some((end, event));
    }
}

fn unquoted(token: &str) -> String {
    let as_json = token.starts_with('"').then(|| serde_json::from_str(token).ok());
    as_json.flatten().unwrap_or_else(|| token.trim_matches(['"', '\'']).replace("\\n", "\n"))
}
