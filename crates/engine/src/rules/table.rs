//! The tables of rules and of variants. A new rule is one file in `kinds` and one row here.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Marks, Proposal, Rule, kinds::*, rule::Definition};
use crate::{
    Size, Symmetry,
    names::{self, UnknownName},
    random::Random,
};

macro_rules! kinds {
    ($($kind:ident, $id:literal, $key:literal, $definition:path;)*) => {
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
    Jigsaw,          0,  "region",           jigsaw::JIGSAW;
    NoBoxes,         60, "noboxes",          no_boxes::NO_BOXES;
    RisingDiagonal,  1,  "diagonal+",        diagonal::RISING;
    FallingDiagonal, 2,  "diagonal-",        diagonal::FALLING;
    Windoku,         3,  "windoku",          windoku::WINDOKU;
    DisjointGroups,  4,  "disjointgroups",   disjoint_groups::DISJOINT_GROUPS;
    ExtraRegion,     5,  "extraregion",      extra_region::EXTRA_REGION;
    AntiKnight,      6,  "antiknight",       chess::ANTI_KNIGHT;
    AntiKing,        7,  "antiking",         chess::ANTI_KING;
    NonConsecutive,  8,  "nonconsecutive",   non_consecutive::NON_CONSECUTIVE;
    Cage,            9,  "killercage",       killer::CAGE;
    ProductCage,     47, "productcage",      product::PRODUCT_CAGE;
    Clone,           10, "clone",            clone::CLONE;
    RowIndexer,      44, "rowindexer",       indexing::ROW_INDEXER;
    ColumnIndexer,   45, "columnindexer",    indexing::COLUMN_INDEXER;
    Odd,             11, "odd",              even_odd::ODD;
    Even,            12, "even",             even_odd::EVEN;
    Minimum,         13, "minimum",          extremes::MINIMUM;
    Maximum,         14, "maximum",          extremes::MAXIMUM;
    Thermometer,     15, "thermometer",      thermo::THERMOMETER;
    SlowThermometer, 37, "slowthermometer",  thermo::SLOW_THERMOMETER;
    Whisper,         16, "whispers",         whispers::WHISPER;
    Renban,          17, "renban",           renban::RENBAN;
    Palindrome,      18, "palindrome",       palindrome::PALINDROME;
    RegionSum,       19, "regionsumline",    region_sum::REGION_SUM;
    EntropicLine,    31, "entropicline",     cycle::ENTROPIC;
    ModularLine,     32, "modularline",      cycle::MODULAR;
    ParityLine,      34, "parityline",       cycle::PARITY;
    Zipper,          33, "zipperline",       zipper::ZIPPER;
    Nabner,          35, "nabner",           nabner::NABNER;
    SameDifference,  36, "samedifference",   same_difference::SAME_DIFFERENCE;
    TenLine,         39, "tenline",          ten_line::TEN_LINE;
    Lockout,         40, "lockout",          lockout::LOCKOUT;
    DoubleArrow,     38, "doublearrow",      double_arrow::DOUBLE_ARROW;
    Between,         20, "betweenline",      between::BETWEEN;
    Arrow,           21, "arrow",            arrow::ARROW;
    WhiteDot,        22, "difference",       kropki::WHITE_DOT;
    BlackDot,        23, "ratio",            kropki::BLACK_DOT;
    NegativeRatio,   24, "ratio",            kropki::NEGATIVE_RATIO;
    Xv,              25, "xv",               xv::XV;
    NegativeXv,      26, "xv",               xv::NEGATIVE_XV;
    Inequality,      46, "inequality",       inequality::INEQUALITY;
    Quadruple,       27, "quadruple",        quadruple::QUADRUPLE;
    LittleKiller,    28, "littlekillersum",  little_killer::LITTLE_KILLER;
    Sandwich,        29, "sandwichsum",      sandwich::SANDWICH;
    XSum,            41, "xsum",             x_sum::X_SUM;
    Skyscraper,      42, "skyscraper",       skyscraper::SKYSCRAPER;
    NumberedRoom,    43, "numberedroom",     indexing::NUMBERED_ROOM;
    Candidates,      30, "givenPencilMarks", given_candidates::CANDIDATES;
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
            Self::TenLine => Some(10),
            Self::Lockout => Some(size.side() as u16 / 2),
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
pub(crate) enum RuleSource {
    /// Rules for the whole board, which the grid is then filled to keep.
    Global,
    /// The same, at random.
    Regions(fn(Size, Symmetry, &mut Random) -> Rule),
    /// Marks that are laid out a pair at a time, before the grid is settled.
    Marks(Marks),
    /// Every mark that the settled grid has, and the rule that there are no others.
    EveryEdge(fn(&Proposal) -> Vec<Rule>),
    /// No rule. The other variants' marks are hidden at the end.
    Fog,
}

macro_rules! variants {
    ($($variant:ident, $name:literal, $source:expr, [$($kind:ident),*];)*) => {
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

            pub(crate) fn rule_source(self) -> RuleSource {
                use RuleSource::*;
                [$($source,)*][self as usize]
            }

            /// The kinds of rule that a puzzle of the variant has.
            pub(crate) fn kinds(self) -> &'static [RuleKind] {
                const KINDS: &[&[RuleKind]] = &[$(&[$(RuleKind::$kind),*],)*];
                KINDS[self as usize]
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
    Killer,         "killer",          Marks(killer::MARKS),         [Cage];
    Jigsaw,         "jigsaw",          Regions(jigsaw::propose),     [Jigsaw];
    Diagonal,       "diagonal",        Global,                       [RisingDiagonal, FallingDiagonal];
    Windoku,        "windoku",         Global,                       [Windoku];
    Thermo,         "thermo",          Marks(thermo::MARKS),         [Thermometer];
    Arrow,          "arrow",           Marks(arrow::MARKS),          [Arrow];
    Kropki,         "kropki",          Marks(kropki::MARKS),         [WhiteDot, BlackDot];
    Xv,             "xv",              Marks(xv::MARKS),             [Xv];
    EvenOdd,        "even-odd",        Marks(even_odd::MARKS),       [Odd, Even];
    AntiKnight,     "anti-knight",     Global,                       [AntiKnight];
    AntiKing,       "anti-king",       Global,                       [AntiKing];
    NonConsecutive, "non-consecutive", Global,                       [NonConsecutive];
    Whispers,       "whispers",        Marks(whispers::MARKS),       [Whisper];
    Renban,         "renban",          Marks(renban::MARKS),         [Renban];
    Sandwich,       "sandwich",        Marks(sandwich::MARKS),       [Sandwich];
    LittleKiller,   "little-killer",   Marks(little_killer::MARKS),  [LittleKiller];
    FullKropki,     "full-kropki",     EveryEdge(kropki::every_dot), [WhiteDot, BlackDot, NonConsecutive, NegativeRatio];
    FullXv,         "full-xv",         EveryEdge(xv::every_sign),    [Xv, NegativeXv];
    Entropic,       "entropic",        Marks(cycle::ENTROPIC_MARKS), [EntropicLine];
    Zipper,         "zipper",          Marks(zipper::MARKS),         [Zipper];
    RegionSum,      "region-sum",      Marks(region_sum::MARKS),     [RegionSum];
    Palindrome,     "palindrome",      Marks(palindrome::MARKS),     [Palindrome];
    Between,        "between",         Marks(between::MARKS),        [Between];
    Quadruple,      "quadruple",       Marks(quadruple::MARKS),      [Quadruple];
    XSum,           "x-sum",           Marks(x_sum::MARKS),          [XSum];
    Skyscraper,     "skyscraper",      Marks(skyscraper::MARKS),     [Skyscraper];
    Fog,            "fog",             Fog,                          [];
}

impl Variant {
    /// The variants that the rules belong to. `None` if some rule is of none that can be generated.
    pub fn of(rules: &[Rule]) -> Option<Vec<Self>> {
        let is_kept = |&kind: &RuleKind| {
            kind.form() == super::Form::Edge || rules.iter().any(|rule| rule.kind == kind)
        };
        // One that shows every mark comes first, since it has the kinds of the plain one too.
        let (mut variants, plain): (Vec<Self>, Vec<Self>) =
            Self::ALL.iter().partition(|it| matches!(it.rule_source(), RuleSource::EveryEdge(_)));
        variants.retain(|variant| variant.kinds().iter().all(is_kept));
        variants.extend(plain);
        let of_rule = |rule: &Rule| variants.iter().find(|it| it.kinds().contains(&rule.kind));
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
