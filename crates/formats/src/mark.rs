//! What is written in one cell, and the digits that it stands for.

use std::fmt;

use sparkdoku_engine::{Digit, DigitSet, Size, Symbols};

/// What is written in one cell, before it is known which symbols are in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Char(char),
    /// Two numerals that stand apart from their neighbours.
    Number(u8),
    /// Several candidates, in a pencil-mark grid.
    Notes(DigitSet),
    /// A digit that the player has entered.
    Entered(Digit),
}

impl Mark {
    pub fn is_blank(self) -> bool {
        matches!(self, Self::Char('0' | '.' | '_' | '*' | '-' | 'x' | 'X' | '·' | '?' | '•' | '□'))
    }

    pub fn from_field(field: &str) -> Option<Self> {
        let mut chars = field.chars();
        match (chars.next(), chars.next(), chars.next()) {
            (None, ..) => Some(Self::Char('.')),
            (Some(only), None, _) | (Some('0'), Some(only), None) => Some(Self::Char(only)),
            (Some('.'), Some('.'), None) | (Some('-'), Some('1'), None) => Some(Self::Char('.')),
            (Some('1'..='9'), Some(_), None) => field.parse().ok().map(Self::Number),
            _ => None,
        }
    }

    /// A cell with these candidates, if it has any.
    pub fn from_candidates(digits: DigitSet) -> Option<Self> {
        match digits.single() {
            Some(digit) => Self::from_field(Symbols::FromOne.text(digit)),
            None => (!digits.is_empty()).then_some(Self::Notes(digits)),
        }
    }

    /// The mark as a digit or a blank, or `None` if it is neither on this board.
    pub fn digit(self, symbols: Symbols, size: Size) -> Option<Option<Digit>> {
        let value = match (symbols, self) {
            (Symbols::FromZero, Self::Char('0')) => 1,
            (_, mark) if mark.is_blank() => return Some(None),
            (Symbols::FromOne, Self::Char(c)) => c.to_digit(36)?,
            (Symbols::FromZero, Self::Char(c)) => c.to_digit(36)? + 1,
            (Symbols::Letters, Self::Char(c)) => c.to_digit(36)?.checked_sub(9)?,
            (Symbols::Numbers, Self::Char(c)) => c.to_digit(10)?,
            (Symbols::Numbers, Self::Number(number)) => number.into(),
            _ => return None,
        };
        Digit::new(value as u8).filter(|digit| digit.index() < size.side()).map(Some)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Char(symbol) => symbol.escape_debug().fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Notes(digits) => f.write_str(&spell(*digits)),
            Self::Entered(digit) => write!(f, "u{}", Symbols::FromOne.text(*digit)),
        }
    }
}

/// A line of text that holds cells.
#[derive(Clone)]
pub(crate) struct Marked {
    pub line: usize,
    pub marks: Vec<Mark>,
    /// A row as it was written, which shows its boxes. Empty for the rows of a list.
    pub text: String,
    /// Whether a ruler or a blank line stands just before it.
    pub follows_break: bool,
}

impl Marked {
    pub fn new(line: usize, marks: Vec<Mark>) -> Self {
        Self { line, marks, text: String::new(), follows_break: false }
    }
}

/// The symbols that these marks are written in, or `None` if both `1-G` and `0-F` fit: the marks
/// have neither's end symbol.
pub(crate) fn symbols_of(marks: &[Mark], size: Size) -> Option<Symbols> {
    if size <= Size::Nine {
        return Some(Symbols::FromOne);
    }
    let count = |test: &dyn Fn(Mark) -> bool| marks.iter().filter(|&&mark| test(mark)).count();
    let chars = |test: fn(&char) -> bool| count(&|m| matches!(m, Mark::Char(c) if test(&c)));
    let zeros = chars(|&c| c == '0');
    let numerals = chars(char::is_ascii_digit) - zeros;
    let late_letters = chars(|c| matches!(c.to_ascii_uppercase(), 'H'..='P'));
    let has_top =
        count(&|mark| mark.digit(Symbols::FromOne, size) == Some(Digit::new(size.side() as u8)))
            > 0;
    if count(&|mark| matches!(mark, Mark::Number(_))) > 0 {
        Some(Symbols::Numbers)
    } else if late_letters > numerals {
        Some(Symbols::Letters)
    } else if has_top || zeros > size.side() {
        Some(Symbols::FromOne)
    } else {
        (zeros > 0).then_some(Symbols::FromZero)
    }
}

/// Candidates stand in rising order, which tells them from a run of cells.
pub(crate) fn notes(word: &str, size: Size) -> Option<DigitSet> {
    let digits = word.chars().map(|symbol| Mark::Char(symbol).digit(Symbols::FromOne, size)?);
    let digits: Vec<Digit> = digits.collect::<Option<_>>()?;
    digits.is_sorted_by(|a, b| a < b).then(|| digits.into())
}

/// The lowest bit stands for 1.
pub(crate) fn from_mask(mask: u16) -> DigitSet {
    (1..=16).filter(|value| mask >> (value - 1) & 1 == 1).filter_map(Digit::new).collect()
}

pub(crate) fn spell(digits: DigitSet) -> String {
    digits.iter().map(|digit| Symbols::FromOne.text(digit)).collect()
}
