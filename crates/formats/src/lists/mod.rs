//! JSON, and lists as Python, NumPy, C, Java and the like write them, over any number of lines.
//!
//! ```text
//! board = [[5, 3, 0, …], ["6", ".", null, …], "..8.9....", …]
//! ```
//!
//! This file finds where a value starts, and `parser` reads it as a stream. `grids` looks for the
//! grids in it, and `beside` checks them.

mod beside;
mod grids;
mod literal;
mod parser;

use std::iter;

use crate::{
    ReadError, fpuzzles,
    json::{Tree, Value},
    limits::MAX_UNPACKED_BYTES,
    rows::{Block, Rows},
    sudokupad, text,
};
use literal::Token;
use parser::Parser;

/// The value that is being read.
#[derive(Default)]
pub(crate) struct Lists {
    parser: Parser,
    tree: Tree,
    /// What stands before the value on its line, such as `Output:`.
    label: String,
    /// Its line, if it starts as a record of JSON Lines does.
    record_line: Option<usize>,
    last_line: usize,
    /// Its last character, once it has more than opening brackets.
    ending: Option<char>,
    /// A field of an earlier part that gives rules to the puzzles of the later ones.
    rule: Option<String>,
}

impl Lists {
    pub fn begin(text: &str, _: &Rows) -> Option<Box<dyn Block>> {
        start(text).map(|_| Box::new(Self::default()) as _)
    }

    pub fn begin_document(text: &str, rows: &Rows) -> Option<Box<dyn Block>> {
        let text = text.trim_start();
        if sudokupad::zipped::is_puzzle(text) {
            return None;
        }
        (text.starts_with(['[', '{']) && start(text) == Some(0)).then(|| Self::begin(text, rows))?
    }

    /// Reads the values that end in the text, and returns what follows the last.
    fn take_values<'a>(
        &mut self,
        mut text: &'a str,
        rows: &mut Rows,
    ) -> Result<&'a str, ReadError> {
        loop {
            if self.tree.depth() == 0 {
                let Some(at) = start(text) else { return Ok(text) };
                self.label = text[..at].trim().into();
                text = &text[at..];
                self.record_line = text.starts_with("{\"").then_some(rows.line);
            }
            let Some(rest) = self.extend(text, rows).transpose() else { return Ok("") };
            *self = Self::default();
            text = rest?;
        }
    }

    /// Adds the text to the value. If the value ends in it, reads that and returns what follows.
    fn extend<'a>(&mut self, text: &'a str, rows: &mut Rows) -> Result<Option<&'a str>, ReadError> {
        // A string that ends its line after a brace is a key in JSON, and an item in C.
        if self.ending == Some('"') && text.trim_start().starts_with(|it| it != ':') {
            self.tree.take_key_as_member();
        }
        let mut rest = text;
        while let Some((length, event)) = self.parser.next(rest, rows.line) {
            if self.tree.is_too_full_for(&event) && !self.tree.keep_whole(is_one_puzzle) {
                self.read_part(rows)?;
                // A slip in one part does not count against the next.
                if self.parser.syntax_error.is_some() {
                    self.parser = Parser::after(&self.tree.opening());
                    rest = rest.trim_start().trim_start_matches(',');
                    continue;
                }
            }
            rest = &rest[length..];
            self.tree.bytes += length;
            if let Some(value) = self.tree.add(event, rows.line)? {
                self.read(&value, rows);
                return Ok(Some(rest));
            }
        }
        self.tree.bytes += rest.len();
        self.last_line = rows.line;
        if self.ending.is_some() || text.contains(|it| !"[{( \t\r\n".contains(it)) {
            self.ending = text.trim_end().chars().last().or(self.ending);
        }
        Ok(None)
    }

    fn read(&self, value: &Value, rows: &mut Rows) {
        // A guess at what was meant could drop a rule.
        if let Some(error) = self.parser.syntax_error.as_ref().filter(|_| has_variant(value)) {
            return rows.refuse(error.clone());
        }
        let earlier = rows.ready.len();
        grids::read(value, &self.label, rows);
        self.rule.iter().for_each(|key| beside::refuse_for_rule(&mut rows.ready[earlier..], key));
    }

    /// Reads the members so far, and lets go of them.
    fn read_part(&mut self, rows: &mut Rows) -> Result<(), ReadError> {
        let too_long = || {
            ReadError::new("error-puzzle-too-long").with_number("limit", MAX_UNPACKED_BYTES >> 10)
        };
        let part = self.take_unfinished().ok_or_else(too_long)?;
        self.read(&part, rows);
        // The last field is the one that goes on.
        let mut ended = part.fields().iter().rev().skip(1);
        let rule = ended.find(|(key, field)| beside::is_rule(&(key, field)));
        self.rule = self.rule.take().or(rule.map(|(key, _)| key.clone()));
        Ok(())
    }

    /// `None` inside a setter's puzzle, some of which would be a puzzle with rules missing.
    fn take_unfinished(&mut self) -> Option<Value> {
        self.tree.take().filter(|value| {
            let open = iter::successors(Some(value), |outer| outer.members().last());
            !open.take(self.tree.depth()).any(|it| is_one_puzzle(it, it.members().last()))
        })
    }

    /// Whether the line could be the next of the unfinished value.
    fn continues_with(&self, text: &str) -> bool {
        // A line of JSON Lines that is cut short must not take in the next.
        if text.starts_with("{\"")
            && self.record_line == Some(self.last_line)
            && !matches!(self.ending, Some('[' | ':'))
        {
            return false;
        }
        let mut tokens = literal::tokens(text).map(|(_, token)| token);
        let is_item = |word: &str| grids::cell(word).is_some() || literal::is_constant(word);
        match tokens.next() {
            Some(Token::Word(word)) if !is_item(word) => match tokens.next() {
                Some(Token::Colon | Token::Open(_)) => true,
                // A brace that opens a function, or a bracket that ends a title.
                _ if self.ending.is_none() => word == "new",
                _ => text.contains(['[', ']', '{', '}', ',', '"', '\'']),
            },
            _ => true,
        }
    }
}

impl Block for Lists {
    fn take(&mut self, line: &str, rows: &mut Rows) -> bool {
        let is_ours = match self.tree.depth() {
            0 => start(line).is_some(),
            _ => self.last_line == rows.line || self.continues_with(line),
        };
        if !is_ours {
            return false;
        }
        // The parser waits for what follows a number, and for three bytes at the start.
        match self.take_values(&format!("{line}\r\n"), rows).map(str::trim_end) {
            Ok(rest) if text::has_whole_grid(text::without_comment(rest)) => rows.take_text(rest),
            Ok(_) => {}
            Err(error) => rows.refuse(error),
        }
        true
    }

    /// Stops after a comma, where no string or word is cut in two.
    fn take_part(&mut self, text: &str, rows: &mut Rows) -> Result<usize, ReadError> {
        let is_cut_string = |token| matches!(token, Token::Word(it) if it.starts_with(['"', '\'']));
        let tokens = literal::tokens(text).take_while(|&(_, token)| !is_cut_string(token));
        let comma = tokens.filter(|&(_, token)| token == Token::Comma).last();
        let is_ours = self.tree.depth() > 0 || start(text).is_some();
        let (length, _) =
            comma.filter(|_| is_ours).ok_or_else(|| ReadError::new("error-line-too-long"))?;
        self.take_values(&text[..length], rows).map(|_| length)
    }

    fn end(&mut self, rows: &mut Rows) {
        let Some(ending) = self.ending else { return };
        let damaged = ReadError::damaged("list").at(self.last_line);
        if ending == '"' {
            self.tree.take_key_as_member();
        }
        let Some(value) = self.take_unfinished() else { return rows.refuse(damaged) };
        let earlier = rows.ready.len();
        let lacks_last_bracket = self.tree.depth() == 1 && ending == ']';
        self.read(&value, rows);
        rows.close();
        match rows.ready[earlier..] {
            [Ok(_)] if lacks_last_bracket => return,
            // What is wrong with the last grid is that it was cut.
            [.., Err(_)] => _ = rows.ready.pop(),
            _ => {}
        }
        rows.refuse(damaged);
    }
}

fn has_variant(value: &Value) -> bool {
    value.field("grid").is_some() && fpuzzles::has_its_keys(value)
        || sudokupad::is_puzzle(value)
        || value.members().any(has_variant)
}

/// Whether an unfinished object is a puzzle of f-puzzles, SudokuPad or Sudoku Maker. `last` is its
/// latest member.
fn is_one_puzzle(value: &Value, last: Option<&Value>) -> bool {
    let has = |key| value.field(key).is_some();
    let first_part = last.and_then(|list| list.items().first());
    fpuzzles::has_its_keys(value)
        || sudokupad::has_its_keys(value)
        || value.is_object() && first_part.is_some_and(|part| part.field("wayPoints").is_some())
        || has("formatVersion") && (has("puzzle") || has("sudoku"))
}

/// Where a value starts. Brackets also stand in titles, where they hold a word or two, in types,
/// and after puzzles.
pub(crate) fn start(text: &str) -> Option<usize> {
    let opens_value = |&(at, bracket): &(usize, &str)| {
        let (before, rest) = (text[..at].trim_end(), &text[at + 1..]);
        let mut tokens = literal::tokens(rest).map(|(_, token)| token);
        match (bracket, tokens.next(), tokens.next()) {
            ("(", Some(Token::Open(')')), Some(Token::Word(word))) => grids::cell(word).is_some(),
            ("(", None, _) => {
                let is_call = text[..at].ends_with(char::is_alphabetic);
                before.ends_with('=') || is_call && before.contains('=')
            }
            ("(", ..) => false,
            // A brace after other text opens a class or a function.
            ("{", None, _) => before.is_empty() || before.ends_with(['=', ']', '(', ':', '>']),
            (_, None | Some(Token::Open(_) | Token::Quoted(_)), _)
            | ("{", Some(Token::Word(_)), Some(Token::Colon)) => true,
            _ => starts_with_cells(rest),
        }
    };
    let (at, _) = text.match_indices(['[', '{', '(']).take(16).find(opens_value)?;
    let before = &text[..=at];
    (text::without_comment(before) == before && !text::has_whole_grid(&text[..at])).then_some(at)
}

fn starts_with_cells(text: &str) -> bool {
    let tokens = literal::tokens(text).map(|(_, token)| token);
    let items = tokens.take_while(|token| *token != Token::Close).filter_map(|token| match token {
        Token::Word(word) | Token::Quoted(word) => Some(word),
        _ => None,
    });
    let items: Vec<&str> = items.take(16).collect();
    items.len() >= 4 && items.iter().filter_map(|item| grids::cell(item)).count() >= 3
}
