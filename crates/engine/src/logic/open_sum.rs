//! A sum as a step states it: with its blanks apart from its placed digits.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Cell, CellSet, DigitSet};

/// A blank in a sum, with its candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Term {
    pub cell: Cell,
    pub weight: i32,
    pub digits: DigitSet,
}

/// What an equation asks of its blanks. The numbers are its totals and placed digits, each with its sign,
/// and are kept apart so that a step can show them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct OpenSum {
    pub terms: SmallVec<[Term; 12]>,
    pub numbers: SmallVec<[i32; 8]>,
    pub placed: CellSet,
}

impl OpenSum {
    pub fn total(&self) -> i32 {
        self.numbers.iter().sum()
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.cell).collect()
    }

    /// Whether the cell is a whole side of the equation, as the circle of an arrow is.
    pub fn is_alone(&self, cell: Cell) -> bool {
        self.terms.iter().find(|term| term.cell == cell).is_some_and(|own| {
            own.weight.abs() == 1
                && self.terms.len() > 1
                && self.terms.iter().all(|term| term.cell == cell || term.weight * own.weight < 0)
                && self.numbers.iter().all(|number| number * own.weight > 0)
        })
    }
}
