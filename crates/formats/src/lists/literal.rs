//! The list and map literals of programming languages, which are not JSON.

use std::{iter, mem};

use crate::{
    json::{Content, Value},
    limits::MAX_DEPTH,
};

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

/// The value that the text's first bracket opens. `None` if it is not closed.
pub(crate) fn parse(text: &str, first_line: usize) -> Option<Value<'static>> {
    let lines = text.lines().zip(first_line..);
    let all = lines.flat_map(|(text, line)| tokens(text).map(move |(_, token)| (token, line)));
    container(&mut &Vec::from_iter(all)[..], 0)
}

/// Takes a bracket, its members and its closer off the tokens.
fn container(tokens: &mut &[(Token, usize)], depth: usize) -> Option<Value<'static>> {
    let is_object = matches!(tokens, [(Token::Open('}'), _), _, (Token::Colon, _), ..]);
    let &(_, line) = tokens.split_off_first().filter(|_| depth <= MAX_DEPTH)?;
    let scalar = |text: &str, line| Value { line, content: Content::Scalar(unquoted(text).into()) };
    let (mut members, mut awaits_value) = (Vec::new(), false);
    loop {
        let value = if let (Token::Open(_), _) = tokens.first()? {
            container(tokens, depth + 1)?
        } else {
            match (*tokens.split_off_first()?, tokens.first().map(|&(next, _)| next)) {
                ((Token::Close, _), _) => break,
                // A type or a function, as in `vec![` and `array(`.
                ((Token::Word(word), _), Some(Token::Open(_))) if word.len() > 2 => continue,
                ((Token::Word(key) | Token::Quoted(key), line), Some(Token::Colon)) => {
                    members.extend(is_object.then(|| (unquoted(key), scalar("null", line))));
                    awaits_value = is_object;
                    continue;
                }
                ((Token::Word(text) | Token::Quoted(text), line), _) => scalar(text, line),
                _ => continue,
            }
        };
        let key = members.pop_if(|_| mem::take(&mut awaits_value)).map(|(key, _)| key);
        members.push((key.unwrap_or_default(), value));
    }
    let content = match is_object {
        true => Content::Object(members),
        false => Content::List(members.into_iter().map(|(_, value)| value).collect()),
    };
    Some(Value { line, content })
}

fn unquoted(token: &str) -> String {
    token.trim_matches(['"', '\'']).replace("\\n", "\n")
}
