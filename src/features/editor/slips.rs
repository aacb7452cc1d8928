//! The mistyped sum or digit in a variant that has no solution.

use sparkdoku_engine::{Cell, CellSet, Conflict, Digit, NewClue, Repair, Setup};

use super::{draft::Draft, draft_rules::DraftCage, stored::StoredDraft};

#[derive(Default)]
pub struct Slips {
    /// The cells of a few clues that contradict each other.
    pub conflicting: CellSet,
    /// Each gives one solution.
    pub likely: Vec<Slip>,
}

/// A clue, with what the others say that it should be.
#[derive(Clone, Copy)]
pub enum Slip {
    Given(Cell, Digit),
    Sum { cells: CellSet, typed: u16, sum: u16 },
}

impl Slips {
    pub(super) fn of(setup: &Setup, conflict: &Conflict) -> Self {
        let clues = conflict.clues.iter().filter_map(|&clue| setup.clue(clue));
        let slip = |repair: &Repair| match (setup.clue(repair.clue)?, repair.replacement.as_ref()?)
        {
            (_, &NewClue::Given(cell, digit)) => Some(Slip::Given(cell, digit)),
            (NewClue::Rule(typed), NewClue::Rule(cage)) => Some(Slip::Sum {
                cells: cage.cell_set(),
                typed: typed.value()?,
                sum: cage.value()?,
            }),
            _ => None,
        };
        Self {
            conflicting: clues.flat_map(|clue| clue.cells().iter()).collect(),
            likely: conflict.repairs.iter().filter_map(slip).collect(),
        }
    }
}

impl Slip {
    pub(super) fn cells(self) -> CellSet {
        match self {
            Self::Given(cell, _) => cell.into(),
            Self::Sum { cells, .. } => cells,
        }
    }

    pub(super) fn correct(self, typed: &mut StoredDraft) {
        match self {
            Self::Given(cell, digit) => typed.grid.set(cell, Some(digit)),
            Self::Sum { cells, sum, .. } => {
                typed.rules.put_cage(DraftCage { cells, sum: Some(sum) })
            }
        }
    }
}

impl Draft {
    pub(super) fn offered_slip(&self) -> Option<Slip> {
        self.slips.as_ref()?.likely.get(self.offered).copied()
    }
}
