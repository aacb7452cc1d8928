//! Reading marks as digits, in any set of symbols.

use super::scan::Mark;
use crate::{Digit, Size, Symbols};

impl Symbols {
    /// The mark as a digit or a blank, or `None` if it is neither on this board.
    pub(super) fn read(self, mark: Mark, size: Size) -> Option<Option<Digit>> {
        let value = match (self, mark) {
            (Self::FromZero, Mark::Char('0')) => 1,
            (_, mark) if mark.is_blank() => return Some(None),
            (Self::FromOne, Mark::Char(c)) => c.to_digit(36)?,
            (Self::FromZero, Mark::Char(c)) => c.to_digit(36)? + 1,
            (Self::Letters, Mark::Char(c)) => c.to_digit(36)?.checked_sub(9)?,
            (Self::Numbers, Mark::Char(c)) => c.to_digit(10)?,
            (Self::Numbers, Mark::Number(number)) => number.into(),
            (_, Mark::Number(_) | Mark::Notes(_) | Mark::Entered(_)) => return None,
        };
        Digit::new(value as u8).filter(|digit| digit.index() < size.side()).map(Some)
    }

    /// The set that these marks are written in, or `None` if both `1-G` and `0-F` fit: the marks
    /// have neither's end symbol.
    pub(super) fn detect(marks: &[Mark], size: Size) -> Option<Self> {
        if size <= Size::Nine {
            return Some(Self::FromOne);
        }
        let count = |test: &dyn Fn(Mark) -> bool| marks.iter().filter(|&&mark| test(mark)).count();
        let chars = |test: fn(&char) -> bool| count(&|m| matches!(m, Mark::Char(c) if test(&c)));
        let zeros = chars(|&c| c == '0');
        let numerals = chars(char::is_ascii_digit) - zeros;
        let late_letters = chars(|c| matches!(c.to_ascii_uppercase(), 'H'..='P'));
        let top = Digit::from_index(size.side() - 1);
        let has_top = count(&|mark| Self::FromOne.read(mark, size) == Some(Some(top))) > 0;
        if count(&|mark| matches!(mark, Mark::Number(_))) > 0 {
            Some(Self::Numbers)
        } else if late_letters > numerals {
            Some(Self::Letters)
        } else if has_top || zeros > size.side() {
            Some(Self::FromOne)
        } else {
            (zeros > 0).then_some(Self::FromZero)
        }
    }
}
