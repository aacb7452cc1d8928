//! The table of techniques. A new technique is one file and one row here.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Step,
    found::{self, Finder},
    step::Deduction,
    techniques::*,
    wording::Wording,
};
use crate::{
    Level::{self, *},
    board::{Candidates, Scope},
    message::Message,
    names::{self, UnknownName},
};

struct Row {
    /// The English name. Commands and files use it in every language.
    name: &'static str,
    message_id: &'static str,
    level: Option<Level>,
    /// The least that a step costs on the rating's scale, in tenths.
    cost: u8,
}

macro_rules! techniques {
    ($($technique:ident, $name:literal, $level:expr, $cost:literal, $file:ident::$find:ident $(::<$($size:literal),+>)?;)*) => {
        /// A named way of reasoning. Easier techniques sort first.
        ///
        /// As text it is its name; case, spaces and hyphens don't matter when it is read.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ".")] $technique,)*
        }

        impl Technique {
            /// Every technique, easiest first.
            pub const ALL: &[Self] = &[$(Self::$technique,)*];
        }

        const TABLE: &[Row] = &[
            $(Row {
                name: $name,
                message_id: concat!("technique-", stringify!($technique)),
                level: $level,
                cost: $cost,
            },)*
        ];

        // These stay out of `TABLE` so that the linker can drop the one that a program does not use.
        // The web worker explains nothing, and so leaves out the Fluent formatter.
        const FINDERS: &[Finder] = &[$($file::$find $(::<$($size),+>)?,)*];
        const EXPLAINERS: &[fn(&Wording) -> Message] = &[$($file::explain,)*];
    };
}

// In teaching order: by level, then by how easy the pattern is to see.
techniques! {
    LastCell,             "Last Cell",               Some(Easy),    10, last_cell::find;
    HiddenSingle,         "Hidden Single",           Some(Easy),    12, hidden_single::find;
    NakedSingle,          "Naked Single",            Some(Medium),  23, naked_single::find;
    Pointing,             "Pointing",                Some(Medium),  26, locked_candidates::find_pointing;
    Claiming,             "Claiming",                Some(Medium),  28, locked_candidates::find_claiming;
    NakedPair,            "Naked Pair",              Some(Hard),    30, naked_subset::find::<2>;
    HiddenPair,           "Hidden Pair",             Some(Hard),    34, hidden_subset::find::<2>;
    NakedTriple,          "Naked Triple",            Some(Hard),    36, naked_subset::find::<3>;
    HiddenTriple,         "Hidden Triple",           Some(Hard),    40, hidden_subset::find::<3>;
    NakedQuad,            "Naked Quad",              Some(Hard),    50, naked_subset::find::<4>;
    HiddenQuad,           "Hidden Quad",             Some(Hard),    54, hidden_subset::find::<4>;
    XWing,                "X-Wing",                  Some(Expert),  32, fish::find::<2>;
    RemotePair,           "Remote Pair",             Some(Expert),  44, remote_pair::find;
    Skyscraper,           "Skyscraper",              Some(Expert),  40, turbot_fish::find_skyscraper;
    TwoStringKite,        "Two-String Kite",         Some(Expert),  41, turbot_fish::find_kite;
    TurbotFish,           "Turbot Fish",             Some(Expert),  42, turbot_fish::find_other;
    XyWing,               "XY-Wing",                 Some(Expert),  42, xy_wing::find_xy;
    XyzWing,              "XYZ-Wing",                Some(Expert),  44, xy_wing::find_xyz;
    Swordfish,            "Swordfish",               Some(Expert),  38, fish::find::<3>;
    WWing,                "W-Wing",                  Some(Expert),  44, w_wing::find;
    UniqueRectangle1,     "Unique Rectangle 1",      Some(Expert),  45, unique_rectangle::find_type_1;
    UniqueRectangle2,     "Unique Rectangle 2",      Some(Expert),  45, unique_rectangle::find_type_2;
    UniqueRectangle4,     "Unique Rectangle 4",      Some(Expert),  45, unique_rectangle::find_type_4;
    UniqueRectangle3,     "Unique Rectangle 3",      Some(Expert),  46, unique_rectangle::find_type_3;
    UniqueRectangle5,     "Unique Rectangle 5",      Some(Expert),  45, unique_rectangle::find_type_5;
    UniqueRectangle6,     "Unique Rectangle 6",      Some(Expert),  46, unique_rectangle::find_type_6;
    HiddenRectangle,      "Hidden Rectangle",        Some(Expert),  47, unique_rectangle::find_hidden;
    BugPlusOne,           "BUG+1",                   Some(Expert),  56, bug::find;
    FinnedXWing,          "Finned X-Wing",           Some(Expert),  43, fish::find_finned::<2, false>;
    SashimiXWing,         "Sashimi X-Wing",          Some(Expert),  43, fish::find_finned::<2, true>;
    EmptyRectangle,       "Empty Rectangle",         Some(Expert),  43, empty_rectangle::find;
    Jellyfish,            "Jellyfish",               Some(Expert),  52, fish::find::<4>;
    FinnedSwordfish,      "Finned Swordfish",        Some(Expert),  55, fish::find_finned::<3, false>;
    SashimiSwordfish,     "Sashimi Swordfish",       Some(Expert),  55, fish::find_finned::<3, true>;
    WxyzWing,             "WXYZ-Wing",               Some(Expert),  55, als_xz::find_wing::<3>;
    FinnedJellyfish,      "Finned Jellyfish",        Some(Expert),  59, fish::find_finned::<4, false>;
    SashimiJellyfish,     "Sashimi Jellyfish",       Some(Expert),  59, fish::find_finned::<4, true>;
    SimpleColouring,      "Simple Colouring",        Some(Master),  66, simple_colouring::find;
    XChain,               "X-Chain",                 Some(Master),  66, chain::find_x;
    XyChain,              "XY-Chain",                Some(Master),  70, chain::find_xy;
    InferenceChain,       "Inference Chain",         Some(Master),  70, chain::find_open::<false>;
    InferenceLoop,        "Inference Loop",          Some(Master),  70, chain::find_loop::<false>;
    SueDeCoq,             "Sue de Coq",              Some(Master),  70, sue_de_coq::find;
    AlsXz,                "ALS-XZ",                  Some(Master),  73, als_xz::find;
    GroupedChain,         "Grouped Inference Chain", Some(Master),  73, chain::find_open::<true>;
    GroupedLoop,          "Grouped Inference Loop",  Some(Master),  73, chain::find_loop::<true>;
    AlsXyWing,            "ALS-XY-Wing",             Some(Master),  78, als_xy_wing::find;
    CellForcing,          "Cell Forcing Chain",      Some(Extreme), 80, forcing_chain::find_by_cell::<false>;
    HouseForcing,         "House Forcing Chain",     Some(Extreme), 80, forcing_chain::find_by_house::<false>;
    DynamicContradiction, "Dynamic Contradiction",   Some(Extreme), 85, contradiction::find;
    DynamicCellForcing,   "Dynamic Cell Forcing",    Some(Extreme), 85, forcing_chain::find_by_cell::<true>;
    DynamicHouseForcing,  "Dynamic House Forcing",   Some(Extreme), 85, forcing_chain::find_by_house::<true>;
    TrialAndError,        "Trial and Error",         None,         100, trial_and_error::find;
}

impl Technique {
    /// The easiest level that may need this technique. Trial and error has no level.
    pub fn level(self) -> Option<Level> {
        TABLE[self as usize].level
    }

    /// The technique's name, to format in any language.
    pub fn name_message(self) -> Message {
        Message::new(TABLE[self as usize].message_id)
    }

    pub(super) const fn least_cost(self) -> u8 {
        TABLE[self as usize].cost
    }

    pub(super) const fn finder(self) -> Finder {
        FINDERS[self as usize]
    }

    pub(super) fn explain(self, wording: &Wording) -> Message {
        EXPLAINERS[self as usize](wording)
    }

    /// Below master, the first pattern found. From master on, patterns vary in size, so the smallest.
    pub(super) fn best_deduction(self, position: &Candidates, scope: Scope) -> Option<Deduction> {
        let small_enough = if self.level() >= Some(Master) { 3 } else { usize::MAX };
        found::smallest(self.finder(), position, scope, small_enough)
    }

    pub(super) fn best_step(self, position: &Candidates) -> Option<Step> {
        self.best_deduction(position, Scope::all(position.shape()))
            .map(|deduction| Step::new(self, position, deduction))
    }
}

impl Level {
    /// The hardest technique of the level.
    pub(crate) fn toolkit(self) -> Technique {
        Technique::ALL
            .iter()
            .copied()
            .rfind(|technique| technique.level() == Some(self))
            .unwrap_or(Technique::LastCell)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(TABLE[*self as usize].name)
    }
}

impl FromStr for Technique {
    type Err = UnknownName;
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::choose(Self::ALL, text)
    }
}

pub(super) fn easiest_step(position: &Candidates, hardest: Technique) -> Option<Step> {
    Technique::ALL[..=hardest as usize].iter().find_map(|technique| technique.best_step(position))
}
