//! What the player has practised and had trouble with, and so what to learn next.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use crate::app::storage::{Document, Storage};

const NAME: &str = "practice.json";
/// This many right answers finish a lesson, or make up for trouble with it.
pub(super) const ENOUGH: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeRecord {
    lessons: BTreeMap<String, Tally>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub solved: u32,
    pub stalls: u32,
    pub hints: u32,
    /// What `solved` was at the latest stall or hint.
    pub solved_at_trouble: u32,
}

impl Tally {
    /// The stalls and hints, unless practice since has made up for them.
    pub fn trouble(self) -> u32 {
        if self.is_learnt() { 0 } else { self.stalls.saturating_add(self.hints) }
    }

    pub fn is_learnt(self) -> bool {
        self.progress() == ENOUGH
    }

    /// The right answers that count towards finishing the lesson.
    pub fn progress(self) -> u32 {
        self.solved.saturating_sub(self.solved_at_trouble).min(ENOUGH)
    }
}

impl Document for PracticeRecord {
    const VERSION: u32 = 1;

    /// Adds what each window has counted.
    fn merge(&mut self, base: Option<Self>, theirs: Self) -> Option<String> {
        let base = base.unwrap_or_default();
        for (key, theirs) in theirs.lessons {
            let base = base.lessons.get(&key).copied().unwrap_or_default();
            let ours = self.lessons.entry(key).or_default();
            let sum = |count: fn(Tally) -> u32| {
                count(*ours).saturating_add(count(theirs)).saturating_sub(count(base))
            };
            *ours = Tally {
                solved: sum(|tally| tally.solved),
                stalls: sum(|tally| tally.stalls),
                hints: sum(|tally| tally.hints),
                solved_at_trouble: ours.solved_at_trouble.max(theirs.solved_at_trouble),
            };
        }
        None
    }
}

impl PracticeRecord {
    pub fn load(storage: &mut Storage) -> Self {
        storage.load(NAME).unwrap_or_default()
    }

    pub fn tally(&self, lesson: Lesson) -> Tally {
        self.lessons.get(&lesson.key()).copied().unwrap_or_default()
    }

    /// The lesson with the most trouble, or else the first that is not learnt. The easier comes first.
    pub fn suggestion(&self) -> Option<Lesson> {
        self.suggestion_among(Lesson::all())
    }

    pub(super) fn suggestion_among(&self, lessons: impl Iterator<Item = Lesson>) -> Option<Lesson> {
        let open = lessons.filter(|&lesson| !self.tally(lesson).is_learnt());
        open.min_by_key(|&lesson| Reverse(self.tally(lesson).trouble()))
    }

    /// Reads afresh, since another window may have counted too.
    pub(super) fn count(lesson: Lesson, storage: &mut Storage, change: impl FnOnce(&mut Tally)) {
        let mut record = Self::load(storage);
        change(record.lessons.entry(lesson.key()).or_default());
        storage.keep(NAME, &record);
    }

    /// Keeps the higher of each count, so merging twice is as merging once.
    pub fn merge_into(self, storage: &mut Storage) {
        if self.lessons.is_empty() {
            return;
        }
        let mut record = Self::load(storage);
        for (key, theirs) in self.lessons {
            let ours = record.lessons.entry(key).or_default();
            *ours = Tally {
                solved: ours.solved.max(theirs.solved),
                stalls: ours.stalls.max(theirs.stalls),
                hints: ours.hints.max(theirs.hints),
                solved_at_trouble: ours.solved_at_trouble.max(theirs.solved_at_trouble),
            };
        }
        storage.keep(NAME, &record);
    }
}
