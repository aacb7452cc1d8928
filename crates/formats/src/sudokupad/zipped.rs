//! Zipped text: JSON with short keys, fewer quotes, and nothing for an empty object in a list.

use crate::{
    json::{Content, Value},
    limits::MAX_DEPTH,
};

const KEYS: [(&str, &str); 25] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("d2", "d"),
    ("fs", "fontSize"),
    ("h", "height"),
    ("hl", "headLength"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("th", "thickness"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// Whether the line is a puzzle's zipped text, with no link around it.
pub(crate) fn is_puzzle(line: &str) -> bool {
    line.trim_start().starts_with('{') && ["{ce:[[", ",ce:[["].iter().any(|it| line.contains(it))
}

/// Anything may follow the value.
pub(crate) fn parse(text: &str) -> Option<Value> {
    Parser { rest: text }.value(0)
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next()
    }

    /// Takes the next symbol, which must be one of these.
    fn take(&mut self, symbols: &[char]) -> Option<char> {
        let symbol = self.peek()?;
        self.rest = self.rest.strip_prefix(symbols)?;
        Some(symbol)
    }

    fn value(&mut self, depth: usize) -> Option<Value> {
        let content = match self.peek().filter(|_| depth < MAX_DEPTH)? {
            '[' => {
                let mut items = Vec::new();
                while self.take(&[if items.is_empty() { '[' } else { ',' }, ']'])? != ']' {
                    items.push(self.value(depth + 1)?);
                }
                Content::List(items)
            }
            '{' => Content::Object(self.fields(depth)?),
            ',' | ']' => Content::Object(Vec::new()),
            '\'' | '"' => Content::Scalar(self.string()?),
            _ => Content::Scalar(String::from(match self.word() {
                "t" => "true",
                "f" => "false",
                "#0" => "#000000",
                "#F" => "#FFFFFF",
                word => word,
            })),
        };
        Some(Value { line: 0, content })
    }

    fn fields(&mut self, depth: usize) -> Option<Vec<(String, Value)>> {
        let mut fields = Vec::new();
        let mut before = self.take(&['{'])?;
        while before != '}' {
            let key = match self.peek()? {
                // A member that was an empty list may leave its comma behind.
                ',' | '}' => None,
                '\'' | '"' => Some(self.string()?),
                _ => {
                    let word = self.word();
                    Some(KEYS.iter().find(|it| it.0 == word).map_or(word, |it| it.1).into())
                }
            };
            if let Some(key) = key {
                self.take(&[':'])?;
                fields.push((key, self.value(depth + 1)?));
            }
            before = self.take(&[',', '}'])?;
        }
        Some(fields)
    }

    fn word(&mut self) -> &str {
        let end = self.rest.find([',', ':', ']', '}']).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        word.trim_end()
    }

    fn string(&mut self) -> Option<String> {
        let mut symbols = self.rest.chars();
        let (quote, mut json) = (symbols.next()?, String::from('"'));
        loop {
            match symbols.next()? {
                symbol if symbol == quote => break,
                '"' => json += "\\\"",
                '\\' => match symbols.next()? {
                    '\'' => json.push('\''),
                    escaped => json.extend(['\\', escaped]),
                },
                symbol => json.push(symbol),
            }
        }
        self.rest = symbols.as_str();
        serde_json::from_str(&(json + "\"")).ok()
    }
}
