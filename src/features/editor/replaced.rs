//! The drafts that others have replaced. They are stored, so that Undo has them after a reload too.

use serde::{Deserialize, Serialize};

use super::stored::StoredDraft;
use crate::app::storage::{Document, Storage};

const NAME: &str = "replaced-drafts.json";
/// Bounds the room that they take in a browser.
const MOST_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ReplacedDrafts {
    /// Undo brings back the last.
    drafts: Vec<StoredDraft>,
}

impl ReplacedDrafts {
    pub fn load(storage: &mut Storage) -> Self {
        storage.load(NAME).unwrap_or_default()
    }

    pub fn store(&self, storage: &mut Storage) {
        storage.keep(NAME, self);
    }

    pub fn next(&self) -> Option<&StoredDraft> {
        self.drafts.last()
    }

    pub fn keep_as_next(&mut self, draft: &StoredDraft) {
        if !draft.is_empty() {
            self.remove(draft);
            self.drafts.push(draft.clone());
            self.drafts.drain(..self.drafts.len().saturating_sub(MOST_KEPT));
        }
    }

    /// Undo reaches it after all the others.
    pub fn keep_as_last(&mut self, draft: &StoredDraft) {
        self.keep_as_next(draft);
        self.drafts.rotate_right(usize::from(!draft.is_empty()));
    }

    pub fn remove(&mut self, draft: &StoredDraft) {
        self.drafts.retain(|it| it != draft);
    }
}

impl Document for ReplacedDrafts {
    const VERSION: u32 = 1;

    fn validate(&self) -> Result<(), String> {
        self.drafts.iter().try_for_each(StoredDraft::validate)
    }

    fn merge(&mut self, _: Option<Self>, theirs: Self) -> Option<String> {
        let ours = std::mem::replace(self, theirs);
        ours.drafts.iter().for_each(|draft| self.keep_as_next(draft));
        None
    }
}
