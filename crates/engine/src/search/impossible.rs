//! Finds the one mark that leaves a puzzle with no solution.

use crate::{
    Grid, Rules,
    rules::{Rule, RuleKind},
};

/// A mark that cannot be kept shows it within a few guesses.
const SLICES_PER_MARK: usize = 20;

impl Rules {
    /// Names, in English, a cage, a line or another mark that no digits can satisfy, or none beside
    /// the clues that stand on it. It may be the regions of a jigsaw.
    pub fn impossible_mark(&self, clues: &Grid) -> Option<String> {
        let (size, empty) = (self.size(), Grid::empty(self.size()));
        let regions = self.list().iter().find(|rule| rule.is_layout());
        let is_impossible = |mark: Option<&Rule>, clues: &Grid| {
            let rules = Self::of(size, regions.into_iter().chain(mark).cloned().collect());
            let found = rules.solutions_within(clues, 1, &mut { SLICES_PER_MARK });
            found.is_some_and(|solutions| solutions.count == 0)
        };
        if self.shape().is_jigsaw() && is_impossible(None, &empty) {
            return Some("no digits fit the regions".into());
        }
        let marks = || self.list().iter().filter(|rule| !rule.cells.is_empty());
        if let Some(mark) = marks().find(|mark| is_impossible(Some(mark), &empty)) {
            return Some(format!("no digits fit {}", self.english_name(mark)));
        }
        // What a minimum or a maximum asks depends on the marks around it.
        let stands_alone =
            |mark: &&Rule| !matches!(mark.kind, RuleKind::Minimum | RuleKind::Maximum);
        let mark = marks().filter(stands_alone).find(|mark| {
            let mut own = empty.clone();
            mark.cells.iter().for_each(|&cell| own.set(cell, clues[cell]));
            own != empty && is_impossible(Some(mark), &own)
        })?;
        Some(format!("the clues do not fit {}", self.english_name(mark)))
    }
}
