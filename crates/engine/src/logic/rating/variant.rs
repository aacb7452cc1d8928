//! Finds a variant's hardest technique and its rating.
//!
//! It follows the [steps](crate::Puzzle::steps), but applies at once all the patterns that cannot raise
//! either. It also takes cases as it finds them, since a search for the smallest is slow.

use std::ops::{Bound::Excluded, RangeBounds};

use super::Rating;
use crate::{
    Level,
    candidates::Candidates,
    logic::{
        BulkSolver, Step,
        Technique::{self, *},
    },
};

pub(crate) struct VariantGrader {
    solver: BulkSolver,
    toolkit: Technique,
    hardest: Technique,
    /// The first step with the hardest technique, unless that is a case.
    hardest_step: Option<Step>,
    rating: Rating,
    /// The easiest technique that could raise those. The order of easier steps does not matter.
    first_telling: Technique,
}

impl VariantGrader {
    pub fn new(position: Candidates, level: Level) -> Self {
        Self {
            solver: BulkSolver::at(position),
            toolkit: level.toolkit(),
            hardest: LastCell,
            hardest_step: None,
            first_telling: LastCell,
            rating: Rating(LastCell.least_cost()),
        }
    }

    pub fn position(&self) -> &Candidates {
        self.solver.position()
    }

    /// With the rating. Both are those of trial and error until the grid is full.
    pub fn hardest(&self) -> (Technique, Rating) {
        match self.position().is_full() {
            true => (self.hardest, self.rating),
            false => (TrialAndError, Rating(TrialAndError.least_cost())),
        }
    }

    /// Whether a classic puzzle could not have the hardest step so far.
    pub fn needs_variant(&self) -> bool {
        self.hardest_step.as_ref().map_or(self.hardest.is_only_for_variants(), Step::needs_variant)
    }

    /// Applies the easiest technique that finds anything. `None` if the grid is full or the level is stuck.
    pub fn advance(&mut self) -> Option<Technique> {
        if self.position().is_full() {
            return None;
        }
        let between_cases = (Excluded(ShortCase), Excluded(LongCase));
        let technique = if self.hardest < LongCase {
            let below_cases = match self.hardest < ShortCase {
                true => self
                    .all(..self.first_telling)
                    .or_else(|| self.one(self.first_telling..ShortCase)),
                false => self.all(..ShortCase),
            };
            below_cases
                .or_else(|| self.all(ShortCase..=ShortCase))
                .or_else(|| self.one(between_cases))
                .or_else(|| self.all(LongCase..=LongCase))
        } else {
            // Long cases include the short ones. A chain may cost more, so it counts only where no case will do.
            self.all(..ShortCase)
                .or_else(|| self.all(LongCase..=LongCase))
                .or_else(|| self.one(between_cases))
        };
        technique.or_else(|| self.one((Excluded(LongCase), Excluded(TrialAndError))))
    }

    fn one(&mut self, among: impl RangeBounds<Technique>) -> Option<Technique> {
        let (technique, deduction) =
            self.solver.easiest_deduction(|it| !among.contains(&it), self.toolkit)?;
        let step = Step::new(technique, self.position(), deduction);
        step.apply_to(&mut self.solver.position);
        self.rating = self.rating.max(step.rating());
        if technique > self.hardest {
            (self.hardest, self.hardest_step) = (technique, Some(step));
        }
        // An easy puzzle's rating depends on the houses of its singles.
        if self.hardest >= NakedSingle {
            let mut later = Technique::FOR_VARIANTS.iter().copied();
            let is_telling = |it: &Technique| *it > self.hardest || it.least_cost() > self.rating.0;
            self.first_telling = later.find(is_telling).unwrap_or(TrialAndError);
        }
        Some(technique)
    }

    /// The techniques must have one cost each.
    fn all(&mut self, among: impl RangeBounds<Technique>) -> Option<Technique> {
        let is_left_out = |it| !among.contains(&it);
        let technique =
            self.solver.apply_every_pattern(is_left_out, self.toolkit, &mut 0, u64::MAX)?;
        self.rating = self.rating.max(Rating(technique.least_cost()));
        if technique > self.hardest {
            (self.hardest, self.hardest_step) = (technique, None);
        }
        Some(technique)
    }
}
