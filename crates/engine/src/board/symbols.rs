//! The ways of writing digits on large boards.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Digit,
    names::{self, UnknownName},
};

/// A set of symbols for the digits, named by its range on a 16×16 board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Symbols {
    /// `1-G`: 1 to 9, then A to G.
    #[default]
    #[serde(rename = "1-G")]
    FromOne,
    /// `0-F`: 0 to 9, then A to F.
    #[serde(rename = "0-F")]
    FromZero,
    /// `A-P`.
    #[serde(rename = "A-P")]
    Letters,
    /// `1-16`.
    #[serde(rename = "1-16")]
    Numbers,
}

impl Symbols {
    /// Every set of symbols.
    pub const ALL: &[Self] = &[Self::FromOne, Self::FromZero, Self::Letters, Self::Numbers];

    /// The digit's symbol.
    pub fn text(self, digit: Digit) -> &'static str {
        const NUMBERS: [&str; 16] =
            ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"];
        let at = digit.index();
        match self {
            Self::FromOne => &"123456789ABCDEFG"[at..=at],
            Self::FromZero => &"0123456789ABCDEF"[at..=at],
            Self::Letters => &"ABCDEFGHIJKLMNOP"[at..=at],
            Self::Numbers => NUMBERS[at],
        }
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{}", self.text(Digit::from_index(0)), self.text(Digit::from_index(15)))
    }
}

impl FromStr for Symbols {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, &text.replace('–', "-"))
    }
}
