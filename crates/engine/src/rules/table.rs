//! The tables of rules and of variants. A new rule is one file in `kinds` and one row here.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Proposal, Rule, kinds::*, rule::Definition};
use crate::{
    Size,
    names::{self, UnknownName},
    random::Random,
};

macro_rules! kinds {
    ($($kind:ident, $key:literal, $definition:path;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub(crate) enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The name in f-puzzles' JSON.
            pub fn key(self) -> &'static str {
                [$($key,)*][self as usize]
            }

            pub fn definition(self) -> &'static Definition {
                const DEFINITIONS: &[&Definition] = &[$(&$definition,)*];
                DEFINITIONS[self as usize]
            }

            pub(super) fn name_id(self) -> &'static str {
                [$(concat!("rule-name-", stringify!($kind)),)*][self as usize]
            }

            pub(super) fn description_id(self) -> &'static str {
                [$(concat!("rule-text-", stringify!($kind)),)*][self as usize]
            }
        }
    };
}

// Links store a kind as its place in this list, so a new one goes at the end.
kinds! {
    Jigsaw,          "region",           jigsaw::JIGSAW;
    RisingDiagonal,  "diagonal+",        diagonal::RISING;
    FallingDiagonal, "diagonal-",        diagonal::FALLING;
    Windoku,         "windoku",          windoku::WINDOKU;
    DisjointGroups,  "disjointgroups",   disjoint_groups::DISJOINT_GROUPS;
    ExtraRegion,     "extraregion",      extra_region::EXTRA_REGION;
    AntiKnight,      "antiknight",       chess::ANTI_KNIGHT;
    AntiKing,        "antiking",         chess::ANTI_KING;
    NonConsecutive,  "nonconsecutive",   non_consecutive::NON_CONSECUTIVE;
    Cage,            "killercage",       killer::CAGE;
    Clone,           "clone",            clone::CLONE;
    Odd,             "odd",              even_odd::ODD;
    Even,            "even",             even_odd::EVEN;
    Minimum,         "minimum",          extremes::MINIMUM;
    Maximum,         "maximum",          extremes::MAXIMUM;
    Thermometer,     "thermometer",      thermo::THERMOMETER;
    Whisper,         "whispers",         whispers::WHISPER;
    Renban,          "renban",           renban::RENBAN;
    Palindrome,      "palindrome",       palindrome::PALINDROME;
    RegionSum,       "regionsumline",    region_sum::REGION_SUM;
    Between,         "betweenline",      between::BETWEEN;
    Arrow,           "arrow",            arrow::ARROW;
    WhiteDot,        "difference",       kropki::WHITE_DOT;
    BlackDot,        "ratio",            kropki::BLACK_DOT;
    NegativeRatio,   "ratio",            kropki::NEGATIVE_RATIO;
    Xv,              "xv",               xv::XV;
    NegativeXv,      "xv",               xv::NEGATIVE_XV;
    Quadruple,       "quadruple",        quadruple::QUADRUPLE;
    LittleKiller,    "littlekillersum",  little_killer::LITTLE_KILLER;
    Sandwich,        "sandwichsum",      sandwich::SANDWICH;
    Candidates,      "givenPencilMarks", given_candidates::CANDIDATES;
}

impl Kind {
    /// The value of a rule that shows no number.
    pub fn usual_value(self, size: Size) -> Option<u16> {
        match self {
            Self::WhiteDot => Some(1),
            Self::BlackDot => Some(2),
            Self::Whisper => Some(size.side().div_ceil(2) as u16),
            Self::Arrow => Some(1),
            _ => None,
        }
    }
}

/// Where the generator gets a variant's rules.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    /// Rules for the whole board, which the grid is then filled to keep.
    Global,
    /// The same, at random.
    Layout(fn(Size, &mut Random) -> Rule),
    /// Marks that are placed to fit the full grid.
    Marks(fn(&mut Proposal)),
}

macro_rules! variants {
    ($($variant:ident, $name:literal, $source:expr, [$($kind:ident),+];)*) => {
        /// A kind of puzzle that can be generated. As text it is its name, such as `anti-knight`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = concat!("`", $name, "`.")] $variant,)*
        }

        impl Variant {
            /// Every variant.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub(crate) fn source(self) -> Source {
                use Source::*;
                [$($source,)*][self as usize]
            }

            /// The kinds of rule that a puzzle of the variant has.
            pub(crate) fn kinds(self) -> &'static [Kind] {
                [$(&[$(Kind::$kind),+][..],)*][self as usize]
            }
        }

        impl fmt::Display for Variant {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad([$($name,)*][*self as usize])
            }
        }
    };
}

variants! {
    Killer,         "killer",          Marks(killer::propose),        [Cage];
    Jigsaw,         "jigsaw",          Layout(jigsaw::propose),       [Jigsaw];
    Diagonal,       "diagonal",        Global,                        [RisingDiagonal, FallingDiagonal];
    Windoku,        "windoku",         Global,                        [Windoku];
    Thermo,         "thermo",          Marks(thermo::propose),        [Thermometer];
    Arrow,          "arrow",           Marks(arrow::propose),         [Arrow];
    Kropki,         "kropki",          Marks(kropki::propose),        [WhiteDot, BlackDot];
    Xv,             "xv",              Marks(xv::propose),            [Xv];
    EvenOdd,        "even-odd",        Marks(even_odd::propose),      [Odd, Even];
    AntiKnight,     "anti-knight",     Global,                        [AntiKnight];
    AntiKing,       "anti-king",       Global,                        [AntiKing];
    NonConsecutive, "non-consecutive", Global,                        [NonConsecutive];
    Whispers,       "whispers",        Marks(whispers::propose),      [Whisper];
    Renban,         "renban",          Marks(renban::propose),        [Renban];
    Sandwich,       "sandwich",        Marks(sandwich::propose),      [Sandwich];
    LittleKiller,   "little-killer",   Marks(little_killer::propose), [LittleKiller];
}

impl FromStr for Variant {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}
