//! The digits and candidates that a variant's step starts from, which its reason quotes.

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit, DigitSet, candidates::Candidates};

/// Empty under the classic rules, whose reasons quote only the pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Before {
    options: Vec<DigitSet>,
    blanks: CellSet,
}

impl Before {
    pub fn of(position: &Candidates) -> Self {
        if position.rules().is_classic() {
            return Self::default();
        }
        let shape = position.shape();
        let options = shape.cells().map(|cell| position.options(cell)).collect();
        Self { options, blanks: position.blank_among(shape.all_cells()) }
    }

    /// The cell's candidates, or its placed digit.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options.get(cell.index()).copied().unwrap_or_default()
    }

    pub fn options_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::default(), |all, cell| all | self.options(cell))
    }

    pub fn blanks(&self, cells: CellSet) -> CellSet {
        cells & self.blanks
    }

    pub fn placed(&self, cells: CellSet) -> impl Iterator<Item = (Cell, Digit)> {
        (cells - self.blanks).iter().filter_map(|cell| Some((cell, self.options(cell).single()?)))
    }

    /// The placed digits, as numbers to add.
    pub fn values(&self, cells: CellSet) -> impl Iterator<Item = i32> {
        self.placed(cells).map(|(_, digit)| digit.get().into())
    }
}
