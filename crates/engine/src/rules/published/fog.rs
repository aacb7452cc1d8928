//! Fog, and the cells that a board's digits light.

use serde::{Deserialize, Serialize};

use crate::{Cell, CellSet, Digit, Grid, Size};

/// Sixteen for each cell of the largest board.
const MOST_TRIGGERS: usize = 4096;

/// Hides a puzzle's marks and givens in the cells that are not lit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fog {
    /// The cells that are lit from the start.
    pub lit: CellSet,
    /// With none, a right digit lights the 3×3 around it.
    pub triggers: Option<Vec<Trigger>>,
    /// The givens that start under it. They are not among the clues, since a cell that took no digit
    /// would give one away.
    pub givens: Vec<(Cell, Digit)>,
}

/// Lights some cells once others all hold their right digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Trigger {
    pub cells: CellSet,
    pub lights: CellSet,
}

impl Fog {
    /// The given that starts under the fog in this cell.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens.iter().find(|given| given.0 == cell).map(|given| given.1)
    }

    /// The cells in the light, when those in `right` hold their right digits. A given lights only its own cell.
    pub fn light(&self, clues: &Grid, right: CellSet) -> CellSet {
        let shape = clues.size().shape();
        let hidden = self.given_cells();
        let start = self.lit | (right & hidden);
        match &self.triggers {
            Some(triggers) => {
                let met = triggers.iter().filter(|trigger| (trigger.cells - right).is_empty());
                met.fold(start, |lit, trigger| lit | trigger.lights)
            }
            None => {
                let entered = (right - hidden).iter().filter(|&cell| clues[cell].is_none());
                let around = |cell| {
                    (0..9).filter_map(move |at| shape.offset(cell, [at / 3 - 1, at % 3 - 1]))
                };
                start | entered.flat_map(around).collect()
            }
        }
    }

    fn given_cells(&self) -> CellSet {
        self.givens.iter().map(|&(cell, _)| cell).collect()
    }

    pub(super) fn fits(&self, size: Size) -> bool {
        let (shape, triggers) = (size.shape(), self.triggers.as_deref().unwrap_or_default());
        let named = triggers.iter().fold(self.lit, |all, it| all | it.cells | it.lights);
        let is_given = |&(cell, digit): &(Cell, Digit)| {
            cell.index() < size.area() && shape.digits().contains(digit)
        };
        (named - shape.all_cells()).is_empty()
            && triggers.len() <= MOST_TRIGGERS
            && self.givens.iter().all(is_given)
            && self.given_cells().len() == self.givens.len()
    }
}
