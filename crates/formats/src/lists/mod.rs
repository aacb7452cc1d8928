//! JSON, and lists as Python, NumPy, C, Java and the like write them, over any number of lines.
//!
//! ```text
//! board = [[5, 3, 0, …], ["6", ".", null, …], "..8.9....", …]
//! ```
//!
//! This file finds where a value starts and ends. `json` parses it, or else `literal`.
//! `grids` looks for the grids in it, and `beside` checks them.

mod beside;
mod grids;
mod literal;

use std::mem;

use crate::{
    ReadError, fpuzzles, json,
    limits::{MAX_DEPTH, PART_BYTES},
    rows::{Block, Rows},
    text,
};
use literal::Token;

#[derive(Default)]
pub(crate) struct Lists {
    /// The unfinished value.
    text: String,
    first_line: usize,
    /// What stands before the value on its line, such as `Output:`.
    label: String,
    open: Vec<Bracket>,
    /// A field of an earlier part that gives rules to the puzzles of the later ones.
    rule: Option<String>,
}

/// A bracket that has not been closed. The offsets are into the value's text.
struct Bracket {
    closer: char,
    /// Where the bracket's key starts, if it has one.
    key: usize,
    /// Just after the bracket.
    inside: usize,
    /// Where its latest member starts.
    member: usize,
}

impl Lists {
    pub fn begin(text: &str, _: &Rows) -> Option<Box<dyn Block>> {
        start(text).map(|_| Box::new(Self::default()) as _)
    }

    pub fn begin_document(text: &str, rows: &Rows) -> Option<Box<dyn Block>> {
        let text = text.trim_start();
        (text.starts_with(['[', '{']) && start(text) == Some(0)).then(|| Self::begin(text, rows))?
    }

    /// Reads the values that end in the text, and returns what follows the last.
    fn take_values<'a>(
        &mut self,
        mut text: &'a str,
        rows: &mut Rows,
    ) -> Result<&'a str, ReadError> {
        loop {
            if self.open.is_empty() {
                let Some(at) = start(text) else { return Ok(text) };
                (self.label, self.first_line) = (text[..at].trim().into(), rows.line);
                text = &text[at..];
            }
            match self.extend(text, rows).inspect_err(|_| *self = Self::default())? {
                Some(rest) => text = rest,
                None => return Ok(""),
            }
        }
    }

    /// Adds the text to the value. If the value ends in it, returns what follows.
    fn extend<'a>(&mut self, text: &'a str, rows: &mut Rows) -> Result<Option<&'a str>, ReadError> {
        let mut copied = 0;
        for (end, token) in literal::tokens(text) {
            if !matches!(token, Token::Open(_) | Token::Close | Token::Comma) {
                continue;
            }
            self.text += &text[mem::replace(&mut copied, end)..end];
            let inside = self.text.len();
            match token {
                Token::Open(_) if self.open.len() == MAX_DEPTH => {
                    return Err(ReadError::new("error-too-deep").with_number("limit", MAX_DEPTH));
                }
                Token::Open(closer) => {
                    let key = self.open.last().map_or(0, |outer| outer.member);
                    self.open.push(Bracket { closer, key, inside, member: inside });
                    continue;
                }
                Token::Close => _ = self.open.pop(),
                _ => {}
            }
            let Some(bracket) = self.open.last_mut() else {
                self.read(rows);
                return Ok(Some(&text[end..]));
            };
            bracket.member = inside;
            // A cut at a comma leaves valid JSON on both sides. NumPy writes none.
            let limit = if token == Token::Comma { PART_BYTES } else { 2 * PART_BYTES };
            if inside - bracket.inside > limit {
                self.read_part(rows)?;
            }
        }
        self.text += &text[copied..];
        // Only a member with no comma or bracket in it can grow this far.
        let member = self.open.last().map_or(0, |bracket| bracket.member);
        if self.text.len() - member > PART_BYTES {
            Err(ReadError::damaged("list"))
        } else {
            Ok(None)
        }
    }

    /// Reads the text so far as if every bracket closed here, and empties it.
    fn read(&mut self, rows: &mut Rows) {
        let mut text = mem::take(&mut self.text);
        text.truncate(text.trim_end_matches(',').len());
        text.extend(self.open.iter().rev().map(|bracket| bracket.closer));
        let json = json::events(&text, self.first_line);
        let syntax_error = json.as_ref().err().cloned();
        let events = json.unwrap_or_else(|_| literal::events(&text, self.first_line));
        let Some(value) = json::build(events) else {
            return rows.refuse(ReadError::damaged("list"));
        };
        // A guess at what was meant could drop a rule.
        if let Some(error) = syntax_error.filter(|_| has_fpuzzles(&value)) {
            return rows.refuse(error);
        }
        let earlier = rows.ready.len();
        grids::read(&value, &self.label, rows);
        let rule = self.rule.take();
        rule.iter().for_each(|key| beside::refuse_for_rule(&mut rows.ready[earlier..], key));
        if !self.open.is_empty() {
            // The last field is the one that goes on.
            let mut ended = value.fields().iter().rev().skip(1);
            let found = ended.find(|(key, field)| beside::is_rule(&(key, field)));
            self.rule = rule.or(found.map(|(key, _)| key.clone()));
        }
    }

    /// Reads the members so far, and keeps only the open brackets and their keys.
    fn read_part(&mut self, rows: &mut Rows) -> Result<(), ReadError> {
        if self.is_inside_fpuzzles() {
            return Err(
                ReadError::new("error-puzzle-too-long").with_number("limit", PART_BYTES >> 10)
            );
        }
        let mut kept = String::new();
        for bracket in &mut self.open {
            let key = kept.len();
            kept += &self.text[bracket.key..bracket.inside];
            (bracket.key, bracket.inside, bracket.member) = (key, kept.len(), kept.len());
        }
        self.read(rows);
        self.first_line = rows.line.saturating_sub(kept.matches('\n').count());
        self.text = kept;
        Ok(())
    }

    /// Some of an f-puzzles object would be a puzzle with some of its rules missing.
    fn is_inside_fpuzzles(&self) -> bool {
        let mut objects = self.open.iter().enumerate().filter(|(_, it)| it.closer == '}');
        objects.any(|(depth, bracket)| {
            let mut object = self.text[bracket.inside - 1..].trim_end_matches(',').to_owned();
            object.extend(self.open[depth..].iter().rev().map(|bracket| bracket.closer));
            json::parse(&object, 0).is_some_and(|object| fpuzzles::has_its_keys(&object))
        })
    }

    fn has_only_brackets(&self) -> bool {
        self.text.trim_start_matches(['[', '{', '(', ' ', '\t', '\n']).is_empty()
    }

    /// Whether the line could be the next of the unfinished value.
    fn continues_with(&self, text: &str) -> bool {
        // A line of JSON Lines that is cut short must not take in the next.
        if text.starts_with("{\"")
            && self.text.starts_with("{\"")
            && self.text.lines().nth(1).is_none()
            && !self.text.trim_end().ends_with(['[', ':'])
        {
            return false;
        }
        let mut tokens = literal::tokens(text).map(|(_, token)| token);
        let is_item = |word: &str| grids::cell(word).is_some() || literal::is_constant(word);
        match tokens.next() {
            Some(Token::Word(word)) if !is_item(word) => match tokens.next() {
                Some(Token::Colon | Token::Open(_)) => true,
                // A brace that opens a function, or a bracket that ends a title.
                _ if self.has_only_brackets() => word == "new",
                _ => text.contains(['[', ']', '{', '}', ',', '"', '\'']),
            },
            _ => true,
        }
    }
}

impl Block for Lists {
    fn take(&mut self, line: &str, rows: &mut Rows) -> bool {
        let is_ours =
            if self.open.is_empty() { start(line).is_some() } else { self.continues_with(line) };
        if !is_ours {
            return false;
        }
        match self.take_values(line, rows) {
            Ok(_) if !self.open.is_empty() => self.text.push('\n'),
            Ok(rest) if text::has_whole_grid(text::without_comment(rest)) => rows.take_text(rest),
            Ok(_) => {}
            Err(error) => rows.refuse(error),
        }
        true
    }

    /// Stops before a comma, where no string or word is cut in two.
    fn take_part(&mut self, text: &str, rows: &mut Rows) -> Result<usize, ReadError> {
        let is_cut_string = |token| matches!(token, Token::Word(it) if it.starts_with(['"', '\'']));
        let tokens = literal::tokens(text).take_while(|&(_, token)| !is_cut_string(token));
        let comma = tokens.filter(|&(end, token)| token == Token::Comma && end > 1).last();
        let is_ours = !self.open.is_empty() || start(text).is_some();
        let length =
            comma.filter(|_| is_ours).ok_or_else(|| ReadError::new("error-line-too-long"))?.0 - 1;
        self.take_values(&text[..length], rows).map(|_| length)
    }

    fn end(&mut self, rows: &mut Rows) {
        if self.has_only_brackets() {
            return;
        }
        let (earlier, line) = (rows.ready.len(), self.first_line + self.text.lines().count() - 1);
        if self.is_inside_fpuzzles() {
            return rows.push(Err(ReadError::damaged("list").at(line)));
        }
        let lacks_last_bracket = self.open.len() == 1 && self.text.trim_end().ends_with(']');
        self.read(rows);
        rows.close();
        match rows.ready[earlier..] {
            [Ok(_)] if lacks_last_bracket => return,
            // What is wrong with the last grid is that it was cut.
            [.., Err(_)] => _ = rows.ready.pop(),
            _ => {}
        }
        rows.push(Err(ReadError::damaged("list").at(line)));
    }
}

fn has_fpuzzles(value: &json::Value) -> bool {
    value.field("grid").is_some() && fpuzzles::has_its_keys(value)
        || value.members().any(has_fpuzzles)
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
