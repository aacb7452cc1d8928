//! The draft as it is stored.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Digit, Grid, Rules, Size};
use sparkdoku_scan::Reading;

use super::{
    draft_rules::{DraftFault, DraftRules},
    from_photo::{DigitKind, FromPhoto},
};
use crate::app::storage::{Document, Storage};

const NAME: &str = "draft.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDraft {
    pub grid: Grid,
    #[serde(default, skip_serializing_if = "DraftRules::is_empty")]
    pub rules: DraftRules,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_photo: Option<FromPhoto>,
}

impl From<Grid> for StoredDraft {
    fn from(grid: Grid) -> Self {
        Self { grid, rules: DraftRules::default(), from_photo: None }
    }
}

impl StoredDraft {
    pub(super) fn of_reading(reading: &Reading) -> Self {
        Self {
            grid: reading.setup.clues.clone(),
            rules: DraftRules::of(&reading.setup),
            from_photo: Some(FromPhoto::of(reading)),
        }
    }

    pub fn load(storage: &mut Storage) -> Option<Self> {
        storage.load(NAME)
    }

    pub(super) fn store(&self, storage: &mut Storage) {
        storage.keep(NAME, self);
    }

    pub fn size(&self) -> Size {
        self.grid.size()
    }

    pub fn is_empty(&self) -> bool {
        self.grid.filled().next().is_none() && self.rules.is_empty() && self.from_photo.is_none()
    }

    /// A typed cage with no sum is unfinished, while one in a photo may really have none.
    pub(super) fn prepare(&self) -> Result<Rules, DraftFault> {
        self.rules.prepare(self.size(), self.from_photo.is_none())
    }

    /// The clue or the entry in a cell.
    pub fn digit(&self, cell: Cell) -> Option<(Digit, DigitKind)> {
        let entry = || Some((*self.from_photo.as_ref()?.entries.get(&cell)?, DigitKind::Entry));
        self.grid[cell].map(|digit| (digit, DigitKind::Clue)).or_else(entry)
    }

    /// Only a draft from a photo keeps an entry.
    pub(super) fn set(&mut self, cell: Cell, digit: Option<Digit>, kind: DigitKind) {
        self.grid.set(cell, digit.filter(|_| kind == DigitKind::Clue));
        if let Some(FromPhoto { entries, .. }) = &mut self.from_photo {
            entries.remove(&cell);
            entries.extend(digit.filter(|_| kind == DigitKind::Entry).map(|digit| (cell, digit)));
        }
    }

    pub fn doubtful(&self) -> CellSet {
        self.from_photo.as_ref().map(|it| it.doubtful).unwrap_or_default()
    }

    /// Takes the marks off cells that were edited, and drops any entry that a clue now covers.
    pub(super) fn settle(&mut self, edited: CellSet) {
        if let Some(FromPhoto { entries, doubtful }) = &mut self.from_photo {
            *doubtful = *doubtful - edited;
            entries.retain(|&cell, _| self.grid[cell].is_none());
        }
    }
}

impl Document for StoredDraft {
    /// Version 1 has no rules, and version 2 nothing from a photo.
    const VERSION: u32 = 3;

    fn validate(&self) -> Result<(), String> {
        let fits = |it: &FromPhoto| {
            it.fits(self.size()) && it.entries.keys().all(|&cell| self.grid[cell].is_none())
        };
        (self.rules.fits(self.size()) && self.from_photo.as_ref().is_none_or(fits))
            .then_some(())
            .ok_or_else(|| tr!("bad-rules").into())
    }

    /// Takes their digit for each cell that this window has not changed, and likewise their rules and entries.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> Option<String> {
        let size = self.size();
        if theirs.size() != size {
            return None;
        }
        let base = base.filter(|base| base.size() == size).unwrap_or(Grid::empty(size).into());
        for cell in size.shape().cells() {
            if self.grid[cell] == base.grid[cell] {
                self.grid.set(cell, theirs.grid[cell]);
            }
        }
        if self.rules == base.rules {
            self.rules = theirs.rules;
        }
        if self.from_photo == base.from_photo {
            self.from_photo = theirs.from_photo;
        }
        self.settle(CellSet::default());
        None
    }
}
