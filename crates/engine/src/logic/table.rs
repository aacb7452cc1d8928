//! The table of techniques. A new technique is one file and one row here.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Step,
    deduction::Deduction,
    found::{self, Changes, Finder},
    techniques::{variant::*, *},
    wording::Wording,
};
use crate::{
    Level::{self, *},
    Rules,
    candidates::Candidates,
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
    used_for: Use,
}

#[derive(Clone, Copy)]
enum Use {
    All = 1,
    /// It rests on there being one solution under the classic rules, so any variant makes it unsound.
    Classic = 2,
    /// The same, and it depends on which digits the player entered. So levels leave it out.
    Hints = 4,
    Variants = 8,
}

/// The techniques that have one of these uses, easiest first.
macro_rules! list {
    ($($use:ident)|+) => {{
        const USES: u8 = $(Use::$use as u8)|+;
        const LISTED: ([Technique; TABLE.len()], usize) = {
            let (mut list, mut count, mut at) = ([Technique::LastCell; TABLE.len()], 0, 0);
            while at < TABLE.len() {
                list[count] = Technique::ALL[at];
                count += (TABLE[at].used_for as u8 & USES != 0) as usize;
                at += 1;
            }
            (list, count)
        };
        LISTED.0.split_at(LISTED.1).0
    }};
}

macro_rules! techniques {
    ($($technique:ident, $name:literal, $level:expr, $cost:literal, $use:ident, $file:ident::$find:ident $(::<$($size:literal),+>)?;)*) => {
        /// A named way of reasoning. Easier techniques sort first.
        ///
        /// As text it is its name; case, spaces and hyphens don't matter when it is read.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Technique {
            $(#[doc = concat!($name, ".")] $technique,)*
        }

        impl Technique {
            /// Every technique, with those that only variants have, easiest first.
            pub const ALL: &[Self] = &[$(Self::$technique,)*];
        }

        const TABLE: &[Row] = &[
            $(Row {
                name: $name,
                message_id: concat!("technique-", stringify!($technique)),
                level: $level,
                cost: $cost,
                used_for: Use::$use,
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
    LastCell,             "Last Cell",               Some(Easy),     10, All,      last_cell::find;
    HiddenSingle,         "Hidden Single",           Some(Easy),     12, All,      hidden_single::find;
    ExtraHouseSingle,     "Extra House Single",      Some(Easy),     15, Variants, extra_house::find_single;
    LastCellOfASum,       "Last Cell of a Sum",      Some(Easy),     15, Variants, sum::find_last;
    Indexing,             "Indexing",                Some(Easy),     15, Variants, indexing::find;
    PlacedPartner,        "Placed Partner",          Some(Easy),     16, Variants, partner::find::<true>;
    OneCombination,       "One Combination",         Some(Easy),     17, Variants, cage_combinations::find_by_digits::<true>;
    ThermometerRange,     "Thermometer Range",       Some(Easy),     17, Variants, thermometer::find;
    GroupsInTurn,         "Groups in Turn",          Some(Easy),     17, Variants, groups_in_turn::find::<true>;
    Factors,              "Factors",                 Some(Easy),     17, Variants, product::find_factors;
    RenbanReach,          "Renban Reach",            Some(Easy),     18, Variants, cage_combinations::find_by_digits::<false>;
    BetweenLine,          "Between Line",            Some(Easy),     18, Variants, own_narrowing::find_between;
    Quadruple,            "Quadruple",               Some(Easy),     18, Variants, own_narrowing::find_quadruple;
    SkyscraperHeight,     "Skyscraper Height",       Some(Easy),     18, Variants, skyscraper_clue::find_height;
    XSumLength,           "X-Sum Length",            Some(Easy),     19, Variants, x_sum::find_length;
    SandwichEnds,         "Sandwich Ends",           Some(Easy),     20, Variants, sandwich::find_ends;
    NakedSingle,          "Naked Single",            Some(Medium),   23, All,      naked_single::find;
    HighAndLow,           "High and Low",            Some(Medium),   24, Variants, whisper::find;
    GroupCandidates,      "Group Candidates",        Some(Medium),   24, Variants, groups_in_turn::find::<false>;
    NoPartner,            "No Partner",              Some(Medium),   24, Variants, partner::find::<false>;
    LeastAndGreatest,     "Least and Greatest",      Some(Medium),   24, Variants, sum::find_bounds;
    CageCombinations,     "Cage Combinations",       Some(Medium),   25, Variants, cage_combinations::find_by_candidates::<true>;
    RenbanRuns,           "Renban Runs",             Some(Medium),   25, Variants, cage_combinations::find_by_candidates::<false>;
    SandwichFilling,      "Sandwich Filling",        Some(Medium),   25, Variants, sandwich::find_filling::<true>;
    QuadrupleDigit,       "Quadruple Digit",         Some(Medium),   25, Variants, quadruple::find;
    ProductCombinations,  "Product Combinations",    Some(Medium),   25, Variants, product::find_combinations;
    NabnerSets,           "Nabner Sets",             Some(Medium),   25, Variants, nabner::find;
    SameDifference,       "Same Difference",         Some(Medium),   25, Variants, same_difference::find;
    TenRuns,              "Ten Runs",                Some(Medium),   25, Variants, ten_runs::find;
    LockoutRange,         "Lockout Range",           Some(Medium),   25, Variants, lockout::find;
    XSumCombinations,     "X-Sum Combinations",      Some(Medium),   25, Variants, x_sum::find_sets::<true>;
    SkyscraperView,       "Skyscraper View",         Some(Medium),   25, Variants, skyscraper_clue::find_view::<true>;
    RuleCheck,            "Rule Check",              Some(Medium),   25, Variants, own_narrowing::find_any;
    Pointing,             "Pointing",                Some(Medium),   26, All,      locked_candidates::find_pointing;
    Claiming,             "Claiming",                Some(Medium),   28, All,      locked_candidates::find_claiming;
    NeededDigit,          "Needed Digit",            Some(Medium),   28, Variants, cage_digit::find_needed;
    CommonPeer,           "Common Peer",             Some(Medium),   29, Variants, common_peer::find;
    RuleOf45,             "Rule of 45",              Some(Medium),   29, Variants, rule_of_45::find_in_one_house;
    NakedPair,            "Naked Pair",              Some(Hard),     30, All,      naked_subset::find::<2>;
    HiddenPair,           "Hidden Pair",             Some(Hard),     34, All,      hidden_subset::find::<2>;
    SumCombinations,      "Sum Combinations",        Some(Hard),     34, Variants, sum::find_combinations;
    PartnerChain,         "Partner Chain",           Some(Hard),     34, Variants, partner_chain::find_chain;
    NoPlaceLeft,          "No Place Left",           Some(Hard),     35, Variants, partner_chain::find_no_place;
    ConfinedDigit,        "Confined Digit",          Some(Hard),     35, Variants, cage_digit::find_confined;
    LawOfLeftovers,       "Law of Leftovers",        Some(Hard),     36, Variants, leftovers::find;
    SplitCage,            "Split Cage",              Some(Hard),     36, Variants, rule_of_45::find_split_cage;
    InniesAndOuties,      "Innies and Outies",       Some(Hard),     36, Variants, rule_of_45::find_in_several_houses;
    SandwichCases,        "Sandwich Cases",          Some(Hard),     36, Variants, sandwich::find_filling::<false>;
    XSumCases,            "X-Sum Cases",             Some(Hard),     36, Variants, x_sum::find_sets::<false>;
    SkyscraperCases,      "Skyscraper Cases",        Some(Hard),     36, Variants, skyscraper_clue::find_view::<false>;
    WaysToFill,           "Ways to Fill",            Some(Hard),     36, Variants, ways::find_inside;
    DigitInEveryWay,      "Digit in Every Way",      Some(Hard),     36, Variants, ways::find_outside;
    SumsInAHouse,         "Sums in a House",         Some(Hard),     36, Variants, sums_together::find_in_houses::<true>;
    NakedTriple,          "Naked Triple",            Some(Hard),     36, All,      naked_subset::find::<3>;
    HiddenTriple,         "Hidden Triple",           Some(Hard),     40, All,      hidden_subset::find::<3>;
    ExtraHouseSubset,     "Extra House Subset",      Some(Hard),     40, Variants, extra_house::find_subset;
    NakedQuad,            "Naked Quad",              Some(Hard),     50, All,      naked_subset::find::<4>;
    HiddenQuad,           "Hidden Quad",             Some(Hard),     54, All,      hidden_subset::find::<4>;
    BlockedCombination,   "Blocked Combination",     Some(Expert),   42, Variants, cage_blocked::find;
    InnieOutieDifference, "Innie-Outie Difference",  Some(Expert),   46, Variants, rule_of_45::find_difference;
    OddsAndEvens,         "Odds and Evens",          Some(Expert),   42, Variants, parity::find;
    SumsTogether,         "Sums Together",           Some(Expert),   44, Variants, sums_together::find_added;
    OverlappingSums,      "Overlapping Sums",        Some(Expert),   44, Variants, sums_together::find_overlapping;
    LongSum,              "Long Sum",                Some(Expert),   46, Variants, sums_together::find_in_houses::<false>;
    DigitCount,           "Digit Count",             Some(Expert),   44, Variants, digit_count::find;
    GroupCount,           "Group Count",             Some(Expert),   44, Variants, group_count::find;
    BlockedWay,           "Blocked Way",             Some(Expert),   44, Variants, blocked_ways::find::<false>;
    MarksTogether,        "Marks Together",          Some(Expert),   46, Variants, blocked_ways::find::<true>;
    XWing,                "X-Wing",                  Some(Expert),   32, All,      fish::find::<2>;
    RemotePair,           "Remote Pair",             Some(Expert),   44, All,      remote_pair::find;
    Skyscraper,           "Skyscraper",              Some(Expert),   40, All,      turbot_fish::find_skyscraper;
    TwoStringKite,        "Two-String Kite",         Some(Expert),   41, All,      turbot_fish::find_kite;
    TurbotFish,           "Turbot Fish",             Some(Expert),   42, All,      turbot_fish::find_other;
    XyWing,               "XY-Wing",                 Some(Expert),   42, All,      xy_wing::find_xy;
    XyzWing,              "XYZ-Wing",                Some(Expert),   44, All,      xy_wing::find_xyz;
    Swordfish,            "Swordfish",               Some(Expert),   38, All,      fish::find::<3>;
    WWing,                "W-Wing",                  Some(Expert),   44, All,      w_wing::find;
    SameDigit,            "Same Digit",              Some(Expert),   46, Variants, same_digit::find;
    PhistomefelRing,      "Phistomefel Ring",        Some(Expert),   50, Variants, phistomefel::find;
    ShortCase,            "Short Case",              Some(Expert),   50, Variants, case::find::<2>;
    UniqueRectangle1,     "Unique Rectangle 1",      Some(Expert),   45, Classic,  unique_rectangle::find_type_1;
    UniqueRectangle2,     "Unique Rectangle 2",      Some(Expert),   45, Classic,  unique_rectangle::find_type_2;
    UniqueRectangle4,     "Unique Rectangle 4",      Some(Expert),   45, Classic,  unique_rectangle::find_type_4;
    UniqueRectangle3,     "Unique Rectangle 3",      Some(Expert),   46, Classic,  unique_rectangle::find_type_3;
    UniqueRectangle5,     "Unique Rectangle 5",      Some(Expert),   45, Classic,  unique_rectangle::find_type_5;
    UniqueRectangle6,     "Unique Rectangle 6",      Some(Expert),   46, Classic,  unique_rectangle::find_type_6;
    HiddenRectangle,      "Hidden Rectangle",        Some(Expert),   47, Classic,  unique_rectangle::find_hidden;
    BugPlusOne,           "BUG+1",                   Some(Expert),   56, Classic,  bug::find;
    AvoidableRectangle,   "Avoidable Rectangle",     Some(Expert),   47, Hints,    avoidable_rectangle::find;
    FinnedXWing,          "Finned X-Wing",           Some(Expert),   43, All,      fish::find_finned::<2, false>;
    SashimiXWing,         "Sashimi X-Wing",          Some(Expert),   43, All,      fish::find_finned::<2, true>;
    EmptyRectangle,       "Empty Rectangle",         Some(Expert),   43, All,      empty_rectangle::find;
    Jellyfish,            "Jellyfish",               Some(Expert),   52, All,      fish::find::<4>;
    FinnedSwordfish,      "Finned Swordfish",        Some(Expert),   55, All,      fish::find_finned::<3, false>;
    SashimiSwordfish,     "Sashimi Swordfish",       Some(Expert),   55, All,      fish::find_finned::<3, true>;
    WxyzWing,             "WXYZ-Wing",               Some(Expert),   55, All,      als_xz::find_wing::<3>;
    FinnedJellyfish,      "Finned Jellyfish",        Some(Expert),   59, All,      fish::find_finned::<4, false>;
    SashimiJellyfish,     "Sashimi Jellyfish",       Some(Expert),   59, All,      fish::find_finned::<4, true>;
    SimpleColouring,      "Simple Colouring",        Some(Master),   66, All,      simple_colouring::find;
    MultiColouring,       "Multi-Colouring",         Some(Master),   66, All,      multi_colouring::find;
    XChain,               "X-Chain",                 Some(Master),   66, All,      chain::find_x;
    XyChain,              "XY-Chain",                Some(Master),   70, All,      chain::find_xy;
    LongCase,             "Long Case",               Some(Master),   70, Variants, case::find::<6>;
    Medusa,               "3D Medusa",               Some(Master),   70, All,      medusa::find;
    InferenceChain,       "Inference Chain",         Some(Master),   70, All,      chain::find_open::<false>;
    InferenceLoop,        "Inference Loop",          Some(Master),   70, All,      chain::find_loop::<false>;
    SueDeCoq,             "Sue de Coq",              Some(Master),   70, All,      sue_de_coq::find;
    AlsXz,                "ALS-XZ",                  Some(Master),   73, All,      als_xz::find;
    GroupedChain,         "Grouped Inference Chain", Some(Master),   73, All,      chain::find_open::<true>;
    GroupedLoop,          "Grouped Inference Loop",  Some(Master),   73, All,      chain::find_loop::<true>;
    AlsXyWing,            "ALS-XY-Wing",             Some(Master),   78, All,      als_xy_wing::find;
    AlsChain,             "ALS Chain",               Some(Extreme),  79, All,      als_chain::find;
    CellForcing,          "Cell Forcing Chain",      Some(Extreme),  80, All,      forcing_chain::find_by_cell::<false>;
    HouseForcing,         "House Forcing Chain",     Some(Extreme),  80, All,      forcing_chain::find_by_house::<false>;
    DynamicContradiction, "Dynamic Contradiction",   Some(Extreme),  85, All,      contradiction::find;
    DynamicCellForcing,   "Dynamic Cell Forcing",    Some(Extreme),  85, All,      forcing_chain::find_by_cell::<true>;
    DynamicHouseForcing,  "Dynamic House Forcing",   Some(Extreme),  85, All,      forcing_chain::find_by_house::<true>;
    TrialAndError,        "Trial and Error",         None,          100, All,      trial_and_error::find;
}

impl Technique {
    pub(super) fn is_only_for_variants(self) -> bool {
        matches!(TABLE[self as usize].used_for, Use::Variants)
    }

    pub(super) fn assumes_one_solution(self) -> bool {
        matches!(TABLE[self as usize].used_for, Use::Classic | Use::Hints)
    }

    /// Every technique of classic Sudoku, easiest first.
    pub const CLASSIC: &[Self] = list!(All | Classic | Hints);

    /// Those that decide the level of a classic puzzle.
    pub(crate) const GRADED: &[Self] = list!(All | Classic);
    pub(super) const FOR_VARIANTS: &[Self] = list!(All | Variants);

    /// The techniques that a solver with this toolkit tries, easiest first. For a variant, a toolkit
    /// has all the techniques of its level.
    pub(super) fn and_easier(self, rules: &Rules) -> &'static [Self] {
        match rules.is_classic() {
            true => &Self::GRADED[..Self::GRADED.partition_point(|&it| it <= self)],
            false => {
                Self::FOR_VARIANTS
                    .split_at(
                        Self::FOR_VARIANTS.partition_point(|it| {
                            it.level().is_some() && it.level() <= self.level()
                        }),
                    )
                    .0
            }
        }
    }

    /// How many of the graded techniques are easier.
    pub(crate) fn rank(self) -> usize {
        Self::GRADED.partition_point(|&it| it < self)
    }

    /// The techniques that hints try, easiest first.
    pub(super) fn for_hints(rules: &Rules) -> &'static [Self] {
        if rules.is_classic() { Self::CLASSIC } else { Self::FOR_VARIANTS }
    }

    /// The easiest level that may need this technique. Trial and error has no level.
    pub fn level(self) -> Option<Level> {
        TABLE[self as usize].level
    }

    /// Whether there is anything to practise. Trial and error has no pattern, a rule check has no rule
    /// of its own, and no puzzles are made for the rules that only setters use.
    pub fn has_exercises(self) -> bool {
        use Technique::*;
        !matches!(
            self,
            TrialAndError
                | RuleCheck
                | Indexing
                | Factors
                | ProductCombinations
                | NabnerSets
                | SameDifference
                | TenRuns
                | LockoutRange
                | WaysToFill
                | DigitInEveryWay
                | SumsInAHouse
                | OddsAndEvens
                | SumsTogether
                | OverlappingSums
                | LongSum
                | GroupCount
                | DigitCount
                | BlockedWay
                | MarksTogether
                | SameDigit
                | PhistomefelRing
                | ShortCase
                | LongCase
        )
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
    pub(super) fn best_deduction(
        self,
        position: &Candidates,
        changes: Changes,
    ) -> Option<Deduction> {
        if self.level() >= Some(Expert) {
            crate::interrupt::check();
        }
        let small_enough = if self.level() >= Some(Master) { 3 } else { usize::MAX };
        found::smallest(self.finder(), position, changes, small_enough)
    }

    pub(super) fn best_step(self, position: &Candidates) -> Option<Step> {
        self.best_deduction(position, Changes::all(position.shape()))
            .map(|deduction| Step::new(self, position, deduction))
    }
}

impl Level {
    /// The hardest classic technique of the level.
    pub(crate) fn toolkit(self) -> Technique {
        Technique::GRADED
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
    hardest.and_easier(position.rules()).iter().find_map(|technique| technique.best_step(position))
}
