//! The roles that cells and digits play in a pattern, such as a wing's pivot and pincers.

use serde::{Deserialize, Serialize};

use crate::{
    Cell, CellSet, Digit, DigitSet, Rules,
    rules::{Balance, Relation, Rule},
};

pub(super) const MOST_CHAINED_SETS: usize = 5;
/// A step names no more combinations than this.
const MOST_LISTED_SETS: usize = 6;

/// Some cells of a pattern, with the digits that matter in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Part {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Part {
    pub fn new(cells: impl Into<CellSet>, digits: DigitSet) -> Self {
        Self { cells: cells.into(), digits }
    }
}

/// What a technique's `find` tells its `explain`, beyond the pattern's houses, cells and links.
/// Nothing here uses the heap, because grading must not allocate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Roles {
    #[default]
    None,
    /// A basic fish has no fins.
    Fish {
        fins: CellSet,
    },
    Wing {
        pivot: Part,
        pincers: [Part; 2],
    },
    /// Two sets of cells that differ. If one is known to be false, it comes first.
    Colours {
        first: CellSet,
        second: CellSet,
    },
    /// The roof is the corners that have candidates besides the pair, with those candidates.
    Rectangle {
        corners: CellSet,
        pair: DigitSet,
        roof: Part,
        proof: RectangleProof,
    },
    SueDeCoq {
        crossing: CellSet,
        in_line: Part,
        in_box: Part,
    },
    /// A restricted digit cannot be in both sets.
    AlsXz {
        first: Part,
        second: Part,
        restricted: DigitSet,
    },
    /// `x` is restricted between the middle set and the first, and `y` between it and the second.
    AlsXyWing {
        middle: Part,
        first: Part,
        second: Part,
        x: Digit,
        y: Digit,
    },
    /// The candidates that the branches start from.
    Forcing {
        cases: Part,
    },
    /// The candidate that comes out both true and false.
    Contradiction {
        cell: Cell,
        digit: Digit,
    },
    /// Two colours of one cluster, and a colour of another that the first of them sees.
    Clusters {
        first: [CellSet; 2],
        second: CellSet,
    },
    AlsChain([Option<ChainedSet>; MOST_CHAINED_SETS]),
    Variant(VariantRoles),
}

/// An almost locked set in a chain. A set of fewer than four cells repeats them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ChainedSet {
    pub cells: [Cell; 4],
    pub digits: DigitSet,
    /// The digit that the set before takes from it.
    pub lost: Option<Digit>,
}

/// A cage, a line, a dot or an extra house: the index of its rule, and a cell to find it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Mark {
    pub rule: u16,
    pub cell: Cell,
}

impl Mark {
    /// The cells of the extra house that it stands for, if it does.
    pub fn extra_house(self, rules: &Rules) -> Option<CellSet> {
        let own =
            rules.model()?.extra_houses().filter(|house| house.rule == usize::from(self.rule));
        own.map(|house| house.cells).find(|cells| cells.first() == Some(self.cell))
    }

    pub fn new(rule: usize, cells: CellSet) -> Self {
        Self { rule: rule as u16, cell: cells.first().unwrap_or(Cell::from_index(0)) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum VariantRoles {
    /// The deduction's first house.
    House,
    Mark(Mark),
    /// The source's digits limit the pattern's other cells.
    Partner {
        mark: Mark,
        relation: Relation,
        is_greater: bool,
        source: Part,
    },
    TwoPartners {
        marks: [Mark; 2],
        middle: Cell,
    },
    /// A line that is read from its low end, or from a low cell.
    Direction {
        mark: Mark,
        is_low: bool,
    },
    /// A line on which groups take turns. The source's digits are the group.
    Turns {
        mark: Mark,
        turn: Turn,
        source: Part,
    },
    Working(Working),
    Cage {
        mark: Mark,
        blanks: CellSet,
        total: Option<i32>,
        sets: ListedSets,
        uses_candidates: bool,
    },
    /// The `blocked` sets would leave nothing for a cell, or none of `theirs` for another cage.
    Blocked {
        mark: Mark,
        sets: ListedSets,
        blocked: ListedSets,
        theirs: ListedSets,
    },
    /// The rule of 45, and any cage that it splits, with the cells and the sum that this leaves.
    Houses {
        /// How many of the deduction's marks are the cages that are added up.
        cages: usize,
        balance: Balance,
        split: Option<(Mark, CellSet, i32)>,
    },
    /// The leftovers inside the lines, and those that the step argues from.
    Leftovers {
        inside: CellSet,
        from: CellSet,
    },
}

/// What a step knows of a group on a line where groups take turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Turn {
    /// The source is in it.
    Known,
    /// The source is not, so no cell of its turn is.
    Missing,
    /// The sources are not, so the cell that completes their round is.
    Needed,
}

/// The arithmetic that a step shows for one rule. Each technique uses the parts that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Working {
    pub mark: Mark,
    /// The cells that the step argues from.
    pub source: Part,
    /// A total, or a bit for each of some small numbers.
    pub number: u32,
    pub ways: Ways,
}

impl Working {
    pub fn new(index: usize, rule: &Rule) -> Self {
        let source = Part::new(CellSet::default(), DigitSet::default());
        Self { mark: Mark::new(index, rule.cell_set()), source, number: 0, ways: Ways::default() }
    }
}

/// The sets of digits that a cage, a renban or a sandwich can hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ListedSets([DigitSet; MOST_LISTED_SETS]);

impl ListedSets {
    /// It has none if they are too many to read.
    pub fn of(sets: &[DigitSet]) -> Self {
        let mut listed = Self::default();
        if let Some(room) = listed.0.get_mut(..sets.len()) {
            room.copy_from_slice(sets);
        }
        listed
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> {
        self.0.into_iter().filter(|set| !set.is_empty())
    }
}

/// A few lists of digits, such as the ways to make a product.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ways([[Option<Digit>; 9]; MOST_LISTED_SETS]);

impl Ways {
    /// It has none if they are too many or too long to read.
    pub fn of(ways: impl IntoIterator<Item = impl IntoIterator<Item = Digit>>) -> Self {
        let mut listed = Self::default();
        for (nth, way) in ways.into_iter().enumerate() {
            for (at, digit) in way.into_iter().enumerate() {
                match listed.0.get_mut(nth).and_then(|way| way.get_mut(at)) {
                    Some(place) => *place = Some(digit),
                    None => return Self::default(),
                }
            }
        }
        listed
    }

    pub fn iter(self) -> impl Iterator<Item = impl Iterator<Item = Digit>> {
        self.0.into_iter().filter(|way| way[0].is_some()).map(|way| way.into_iter().flatten())
    }
}

/// How a unique rectangle leads to its eliminations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum RectangleProof {
    /// The roof must hold one of its extra candidates.
    Extras,
    /// The roof's extra candidates form a naked subset with these cells.
    Subset(Part),
    /// In the deduction's houses, this digit fits only in the rectangle.
    Confined(Digit),
}

impl Roles {
    /// The cage, line or dot that the step is about.
    pub fn mark(&self) -> Option<Mark> {
        use VariantRoles::*;
        let Self::Variant(roles) = *self else { return None };
        match roles {
            Mark(mark)
            | Partner { mark, .. }
            | Direction { mark, .. }
            | Turns { mark, .. }
            | Working(self::Working { mark, .. })
            | Cage { mark, .. }
            | Blocked { mark, .. }
            | TwoPartners { marks: [mark, _], .. } => Some(mark),
            House | Houses { .. } | Leftovers { .. } => None,
        }
    }
}
