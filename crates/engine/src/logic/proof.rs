//! The working of a step that is too long for its [roles](super::roles).

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    open_sum::OpenSum,
    roles::{Mark, Part},
};
use crate::{Cell, CellSet, Digit, House};

pub(super) type Marks = SmallVec<[Mark; 4]>;
/// A digit for each of some cells, in reading order.
pub(super) type Way = SmallVec<[Digit; 16]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Proof {
    Sum(SumProof),
    /// Every way to fill the step's cells. There are none here if they are too many to read.
    Fillings(Vec<Way>),
    /// Every way to fill the cells of the marks that goes with the candidate, and why it fails.
    Blocked {
        marks: Marks,
        cells: CellSet,
        ways: Vec<(Way, Obstacle)>,
    },
    /// Who takes the step's digits in its house.
    Shares(Vec<Share>),
    /// Who takes them, and the cells of a line that are from one group and would need more.
    Crowded {
        shares: Vec<Share>,
        line: Mark,
        cells: CellSet,
    },
    /// The cells of a line that are from one group, without which those digits have too few places.
    Scarce {
        line: Mark,
        cells: CellSet,
    },
    /// The cells that hold the digit of the first, and a house that then has no place for some digits.
    SameDigit {
        first: Cell,
        twins: Vec<Twin>,
        full_house: Option<House>,
    },
    /// How often the step's digit is placed in one of Phistomefel's two sets.
    Ring {
        is_placed_in_ring: bool,
        count: usize,
    },
    Case {
        supposed: Part,
        inferences: Vec<Inference>,
        obstacle: Obstacle,
    },
}

impl Proof {
    /// About how many short sentences it takes, beyond those of a step with no proof.
    pub fn length(&self) -> usize {
        match self {
            Self::Sum(SumProof { origin: Origin::Rule, .. }) => 0,
            Self::Sum(SumProof { demands, sum, .. }) => 2 + demands.len() + sum.placed.len() / 2,
            Self::Fillings(ways) => 1 + ways.len().min(6) / 3,
            Self::Blocked { ways, .. } => 2 + ways.len().min(3),
            Self::Shares(shares) | Self::Crowded { shares, .. } => 1 + shares.len(),
            Self::SameDigit { twins, .. } => 1 + twins.len(),
            Self::Scarce { .. } | Self::Ring { .. } => 3,
            Self::Case { inferences, .. } => 2 + inferences.len(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SumProof {
    pub origin: Origin,
    /// What each mark says alone, where its name does not say it.
    pub demands: Vec<(Mark, OpenSum)>,
    pub sum: OpenSum,
    pub ending: Ending,
}

/// How a step comes by its sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Origin {
    Rule,
    Houses,
    Added,
    /// Two sums have these cells in common.
    Shared(CellSet),
    Ring,
}

/// What a step makes of its sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Ending {
    LastCell,
    /// The left side is taken at its least if the sign is 1, and at its most if it is -1.
    Bounds {
        sign: i32,
    },
    Combinations,
    /// One cell's parity is open. Each of these marks joins an odd cell and an even one.
    Parity {
        open: Cell,
        pairs: Vec<(Mark, CellSet)>,
    },
}

/// What has to hold a digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Home {
    House(House),
    ExtraHouse(Mark),
    Marks(Marks),
}

/// What can no longer be done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Obstacle {
    EmptyCell(Cell),
    NoPlace(Home, Digit),
    Unfillable(Marks, CellSet),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Inference {
    OnlyDigit(Cell, Digit),
    OnlyPlaces(Home, Digit, CellSet),
    /// The marks leave each of these cells only these digits.
    Narrowed(Marks, Vec<Part>),
}

/// Cells that take at least so many of some digits. A lone cell has no marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Share {
    pub marks: Marks,
    pub cells: CellSet,
    pub count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Twin {
    ByRule(Cell, Mark),
    /// It is the one place for the digit in this house.
    ByHouse(Cell, House),
}

impl Twin {
    pub fn cell(self) -> Cell {
        let (Self::ByRule(cell, _) | Self::ByHouse(cell, _)) = self;
        cell
    }
}
