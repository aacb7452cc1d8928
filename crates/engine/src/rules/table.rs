//! The tables of rules and of variants. A new rule is one file in `kinds` and one row here.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Proposal, Rule, kinds::*, rule::Definition};
use crate::{
    Size,
    names::{self, UnknownName},
    random::Random,
};

macro_rules! kinds {
    ($($id:literal, $kind:ident, $key:literal, $definition:path;)*) => {
        /// What a [`Rule`] asks of its cells. A link stores its id, and JSON its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum RuleKind {
            $(#[doc = concat!("`", $key, "` in f-puzzles.")] $kind,)*
        }

        impl RuleKind {
            /// Every kind, in the order in which they are drawn and described.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The number that stands for the kind in a link.
            pub fn id(self) -> u32 {
                [$($id,)*][self as usize]
            }

            fn stored_name(self) -> &'static str {
                [$(stringify!($kind),)*][self as usize]
            }

            /// The name in f-puzzles' JSON.
            pub fn key(self) -> &'static str {
                [$($key,)*][self as usize]
            }

            pub(crate) fn definition(self) -> &'static Definition {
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

// Links store the id and saves store the name, so neither may change. A row may move.
kinds! {
    0,  Jigsaw,          "region",           jigsaw::JIGSAW;
    1,  RisingDiagonal,  "diagonal+",        diagonal::RISING;
    2,  FallingDiagonal, "diagonal-",        diagonal::FALLING;
    3,  Windoku,         "windoku",          windoku::WINDOKU;
    4,  DisjointGroups,  "disjointgroups",   disjoint_groups::DISJOINT_GROUPS;
    5,  ExtraRegion,     "extraregion",      extra_region::EXTRA_REGION;
    6,  AntiKnight,      "antiknight",       chess::ANTI_KNIGHT;
    7,  AntiKing,        "antiking",         chess::ANTI_KING;
    8,  NonConsecutive,  "nonconsecutive",   non_consecutive::NON_CONSECUTIVE;
    9,  Cage,            "killercage",       killer::CAGE;
    10, Clone,           "clone",            clone::CLONE;
    11, Odd,             "odd",              even_odd::ODD;
    12, Even,            "even",             even_odd::EVEN;
    13, Minimum,         "minimum",          extremes::MINIMUM;
    14, Maximum,         "maximum",          extremes::MAXIMUM;
    15, Thermometer,     "thermometer",      thermo::THERMOMETER;
    16, Whisper,         "whispers",         whispers::WHISPER;
    17, Renban,          "renban",           renban::RENBAN;
    18, Palindrome,      "palindrome",       palindrome::PALINDROME;
    19, RegionSum,       "regionsumline",    region_sum::REGION_SUM;
    20, Between,         "betweenline",      between::BETWEEN;
    21, Arrow,           "arrow",            arrow::ARROW;
    22, WhiteDot,        "difference",       kropki::WHITE_DOT;
    23, BlackDot,        "ratio",            kropki::BLACK_DOT;
    24, NegativeRatio,   "ratio",            kropki::NEGATIVE_RATIO;
    25, Xv,              "xv",               xv::XV;
    26, NegativeXv,      "xv",               xv::NEGATIVE_XV;
    27, Quadruple,       "quadruple",        quadruple::QUADRUPLE;
    28, LittleKiller,    "littlekillersum",  little_killer::LITTLE_KILLER;
    29, Sandwich,        "sandwichsum",      sandwich::SANDWICH;
    30, Candidates,      "givenPencilMarks", given_candidates::CANDIDATES;
}

impl RuleKind {
    /// The cells and values that rules of this kind have.
    pub fn form(self) -> super::Form {
        self.definition().form
    }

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

impl Serialize for RuleKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("RuleKind", self.id(), self.stored_name())
    }
}

impl<'de> Deserialize<'de> for RuleKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let kind = if deserializer.is_human_readable() {
            let name = String::deserialize(deserializer)?;
            Self::ALL.iter().find(|kind| kind.stored_name() == name)
        } else {
            let id = u32::deserialize(deserializer)?;
            Self::ALL.iter().find(|kind| kind.id() == id)
        };
        kind.copied().ok_or_else(|| D::Error::custom("unknown kind of rule"))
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
            pub(crate) fn kinds(self) -> &'static [RuleKind] {
                [$(&[$(RuleKind::$kind),+][..],)*][self as usize]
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

impl Variant {
    /// The variants that the rules belong to. `None` if some rule is of none that can be generated.
    pub fn of(rules: &[Rule]) -> Option<Vec<Self>> {
        let of_rule = |rule: &Rule| Self::ALL.iter().find(|it| it.kinds().contains(&rule.kind));
        let variants: BTreeSet<&Self> = rules.iter().map(of_rule).collect::<Option<_>>()?;
        Some(variants.into_iter().copied().collect())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}
