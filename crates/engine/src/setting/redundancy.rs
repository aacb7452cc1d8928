//! Finds the clues without which a puzzle still has one solution.

use super::{
    Clue,
    sketch::{Sketch, Trial},
};

/// A clue without which the proof takes longer counts as needed.
const SLICES_PER_CLUE: u32 = 2000;

pub(super) struct Search {
    sketch: Sketch,
    trial: Trial,
    /// The clue that the trial leaves out. The first leaves out none.
    left_out: Option<Clue>,
    untried: std::vec::IntoIter<Clue>,
    redundant: Vec<Clue>,
}

impl Search {
    pub fn new(sketch: Sketch) -> Self {
        let mut clues = sketch.clues();
        // Without such a mark, the one solution would be another.
        clues.retain(|&clue| !matches!(clue, Clue::Rule(at) if sketch.lifts_another(&sketch.rules.list()[at])));
        let (trial, untried) = (Trial::new(&sketch, 2, u32::MAX), clues.into_iter());
        Self { sketch, trial, left_out: None, untried, redundant: Vec::new() }
    }

    pub fn advance(&mut self) -> Option<Vec<Clue>> {
        let is_unique = self.trial.advance()?.is_some_and(|found| found.count == 1);
        if self.left_out.is_none() && !is_unique {
            return Some(Vec::new());
        }
        self.redundant.extend(self.left_out.filter(|_| is_unique));
        self.left_out = self.untried.next();
        let Some(clue) = self.left_out else { return Some(std::mem::take(&mut self.redundant)) };
        self.trial = Trial::new(&self.sketch.without(clue), 2, SLICES_PER_CLUE);
        None
    }
}
