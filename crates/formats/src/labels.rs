//! Taking the labels off a grid's rows and columns.
//!
//! ```text
//!     1 2   3 4
//! A   . . | . 3
//! ```

use std::mem;

use crate::{scan, sizes, text};

/// A line of text and its number.
type Line = (usize, String);

#[derive(Default)]
pub(crate) struct Labels {
    /// What may be the columns' labels, and the rulers after it. It could also be a first row.
    held: Vec<Line>,
    header: String,
    /// The number of rows, while some are to come.
    side: usize,
    row: usize,
}

impl Labels {
    pub fn is_active(&self) -> bool {
        !self.header.is_empty()
    }

    /// The lines to read in this one's place, or `None` if it is to be read as it is.
    pub fn take(&mut self, number: usize, text: &str, is_idle: bool) -> Option<Vec<Line>> {
        let line = || (number, text.to_owned());
        if !self.is_active() {
            let side = columns(text).filter(|_| is_idle)?;
            *self = Self { held: vec![line()], header: text.into(), side, row: 0 };
            return Some(Vec::new());
        }
        if (text::is_ruler(text) || text.trim().is_empty()) && self.held.len() < 4 {
            return (self.row == 0).then(|| {
                self.held.push(line());
                Vec::new()
            });
        }
        if let Some(cells) = self.without_label(text) {
            self.held.clear();
            self.row += 1;
            return Some(vec![(number, cells)]);
        }
        let was_read = self.row == self.side;
        let mut lines = self.end();
        // The columns' labels again, under this grid or over the next.
        if was_read && self.take(number, text, true).is_some() {
            self.held.clear();
        } else {
            lines.push(line());
        }
        Some(lines)
    }

    /// The lines that were held.
    pub fn end(&mut self) -> Vec<Line> {
        mem::take(self).held
    }

    fn without_label(&self, text: &str) -> Option<String> {
        let start = text.find(|symbol| !is_beside_label(symbol))?;
        let name = without_prefix(&text[start..], ["row", "r"]);
        let (label, rest) =
            name.split_at(name.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(name.len()));
        let rest =
            rest.strip_prefix("**").or(rest.strip_prefix(['"', ':', ')', '.'])).unwrap_or(rest);
        let cells = match rest.strip_prefix([',', ';', '\t']) {
            Some(fields) => fields.to_owned(),
            // The columns stay where they were, in case the blanks are spaces.
            None => " ".repeat(text[..text.len() - rest.len()].chars().count()) + rest,
        };
        let count = |cells: &str| scan::marks(cells, None).map_or(0, |marks| marks.len());
        let cells = match cells.trim_end().strip_suffix(label) {
            Some(inside) if count(inside) == self.side && count(&cells) > self.side => {
                inside.into()
            }
            _ => cells,
        };
        // No first row has a second under it that starts with the same digit.
        let is_first_label = is_label(label, 0)
            && rest.starts_with(is_beside_label)
            && self.header.find(['1', 'A', 'a']).is_some_and(|first| start <= first)
            && !self.header.trim_start_matches(is_beside_label).starts_with('0');
        let is_number =
            label.parse().is_ok_and(|it| [self.row, self.side - self.row].contains(&it));
        let fits = match self.row {
            0 => is_first_label || (is_number || is_label(label, 0)) && count(&cells) == self.side,
            row => row < self.side && (is_number || is_label(label, row)),
        };
        fits.then_some(cells)
    }
}

/// How many columns the line labels, if it could be their labels.
fn columns(text: &str) -> Option<usize> {
    let is_long_word = |start: &[u8]| start.iter().all(u8::is_ascii_alphanumeric);
    if text.len() > 160 || text.contains('.') || text.as_bytes().get(..24).is_some_and(is_long_word)
    {
        return None;
    }
    let words = text.split(is_beside_label).map(|word| without_prefix(word, ["col", "c"]));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    // The corner may have a word of its own.
    let has_corner = words.first()?.len() > 1 && !words[0].contains(char::is_numeric);
    [0, usize::from(has_corner)].into_iter().find_map(|skipped| {
        let joined = words[skipped..].concat().to_ascii_uppercase();
        let is_spelled = |side: &usize| {
            let numbers =
                |from: usize| String::from_iter((from..from + side).map(|it| it.to_string()));
            let is_letters = |letters: &str| joined == letters[..*side];
            is_letters("ABCDEFGHIJKLMNOP")
                || is_letters("ABCDEFGHJKLMNOPQ")
                || joined == numbers(1)
                || joined == numbers(0)
        };
        let could_be = ["123", "012", "ABC"].iter().any(|start| joined.starts_with(start));
        sizes::COMMON.iter().filter(|_| could_be).map(|size| size.side()).find(is_spelled)
    })
}

/// A number from 1, or a letter. Some leave out I.
fn is_label(label: &str, index: usize) -> bool {
    let letter = label.chars().next().filter(|it| label.len() == 1 && it.is_alphabetic());
    let place = letter.and_then(|it| it.to_digit(36)).map(|it| it as usize - 10);
    label.parse() == Ok(index + 1) || place == Some(index) || index >= 8 && place == Some(index + 1)
}

/// `3` for `r3` and `Row 3`, and nothing for a `Col` that stands apart from its number.
fn without_prefix<'a>(word: &'a str, prefixes: [&str; 2]) -> &'a str {
    let after = |prefix: &str| {
        let (start, rest) = word.split_at_checked(prefix.len())?;
        let rest = rest.trim_start_matches(' ');
        let is_numbered = rest.starts_with(char::is_numeric) || rest.is_empty() && start.len() > 1;
        (start.eq_ignore_ascii_case(prefix) && is_numbered).then_some(rest)
    };
    prefixes.into_iter().find_map(after).unwrap_or(word)
}

fn is_beside_label(symbol: char) -> bool {
    text::is_separator(symbol) || symbol == '*'
}
