//! The draft as it is stored.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Grid, Size};

use super::draft_rules::DraftRules;
use crate::app::storage::{Document, Storage};

const NAME: &str = "draft.json";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredDraft {
    pub grid: Grid,
    #[serde(default, skip_serializing_if = "DraftRules::is_empty")]
    pub rules: DraftRules,
}

impl From<Grid> for StoredDraft {
    fn from(grid: Grid) -> Self {
        Self { grid, rules: DraftRules::default() }
    }
}

impl StoredDraft {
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
        self.grid.filled().next().is_none() && self.rules.is_empty()
    }
}

impl Document for StoredDraft {
    /// Version 1 has no rules.
    const VERSION: u32 = 2;

    fn validate(&self) -> Result<(), String> {
        self.rules.fits(self.size()).then_some(()).ok_or_else(|| tr!("bad-rules").into())
    }

    /// Takes their digit for each cell that this window has not changed, and likewise their rules.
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
        None
    }
}
