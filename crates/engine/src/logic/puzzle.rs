//! The methods of [`Puzzle`] that need human techniques: level, rating, steps, hints and review.

use super::{
    Assessment, Assessor, Grader, Hint, HintSearch, Rating, Step, StepSolver, Technique,
    order::{Explainer, Levels},
    rating::{rate, rate_variant},
};
use crate::{Cell, CellSet, Digit, Grid, Level, Puzzle, Size, candidates::Candidates};

impl Puzzle {
    /// The smallest toolkit that solves the puzzle, or `None` if it needs trial and error or its
    /// rules are not all known. Singles solve every classic 4×4, so there the number of clues decides.
    pub fn level(&self) -> Option<Level> {
        self.known().is_all().then(|| self.level_for(self.hardest_technique()))?
    }

    /// The hardest steps to look for. Harder ones assume one solution, or are long ways round a rule that
    /// is not known.
    pub(crate) fn hardest_level(&self) -> Level {
        if self.known().is_all() { Level::HARDEST } else { Level::Hard }
    }

    /// An explanation keeps to the puzzle's level, and uses a technique above hard only where it must.
    pub(super) fn levels_to_explain(&self) -> Levels {
        let usual = [Level::Easy, Level::Medium].into_iter().find(|&it| self.is_solved_with(it));
        Levels { usual: usual.unwrap_or(Level::Hard), hardest: self.hardest_level() }
    }

    pub(crate) fn level_for(&self, hardest: Technique) -> Option<Level> {
        match self.clues().size() {
            Size::Four if self.rules().is_classic() => {
                Some(Level::of_smallest_board(self.clues().filled().count()))
            }
            _ => hardest.level(),
        }
    }

    /// Quicker than [`Self::level`] for a puzzle that is harder than this.
    pub(crate) fn is_solved_with(&self, level: Level) -> bool {
        self.hardest_within(level).is_some()
    }

    fn hardest_within(&self, level: Level) -> Option<Technique> {
        Grader::with_rules(self.rules(), self.clues(), level.toolkit()).as_mut()?.finish()
    }

    /// The hardest technique among the [steps](Self::steps). A variant's cases are taken as they are found
    /// and not the smallest first, and on rare puzzles the two orders need different techniques.
    pub fn hardest_technique(&self) -> Technique {
        if self.is_known_variant() {
            return rate_variant(self).0;
        }
        self.hardest_within(Level::HARDEST).unwrap_or(Technique::TrialAndError)
    }

    /// The puzzle's difficulty on Sudoku Explainer's scale. That has no variants, so a variant is rated
    /// by the costliest step that it needs.
    pub fn rating(&self) -> Rating {
        rate(self, None)
    }

    /// The [hardest technique](Self::hardest_technique) and the [rating](Self::rating). For a variant, one
    /// solve gives both.
    pub fn hardest_and_rating(&self) -> (Technique, Rating) {
        if self.is_known_variant() {
            return rate_variant(self);
        }
        let hardest = self.hardest_technique();
        (hardest, rate(self, Some(hardest)))
    }

    pub(super) fn is_known_variant(&self) -> bool {
        !self.rules().is_classic() && self.known().is_all()
    }

    /// The deductions that a person would make, always taking the easiest, all the way to the
    /// solution. Where no technique applies, the step is trial and error. If the rules are not all known,
    /// they end there instead.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut solver = Candidates::with_rules(self.rules(), self.clues())
            .map(|position| StepSolver::new(position, self.hardest_level().toolkit()));
        let solution = self.known().is_all().then(|| self.solution().clone());
        std::iter::from_fn(move || match &solution {
            Some(solution) => solver.as_mut()?.next_or_trial(solution),
            None => solver.as_mut()?.next(),
        })
    }

    /// The steps in the order in which to explain them, each with the candidates that it starts from.
    /// A classic puzzle has its [steps](Self::steps). A variant goes from digit to digit, with only the
    /// eliminations that each needs.
    pub fn explanation(&self) -> impl Iterator<Item = Hint> + use<> {
        let mut position = Candidates::with_rules(self.rules(), self.clues());
        let steps: Box<dyn Iterator<Item = Step>> = match position.clone() {
            Some(start) if !self.rules().is_classic() => {
                let solution = self.known().is_all().then(|| self.solution().clone());
                Box::new(Explainer::new(start, self.levels_to_explain(), solution))
            }
            _ => Box::new(self.steps()),
        };
        steps.map_while(move |step| {
            let position = position.as_mut()?;
            let hint = Hint::new(step, position);
            hint.step().apply_to(position);
            Some(hint)
        })
    }

    /// The most useful step that follows from a player's board and the candidates that they have ruled
    /// out, worded for a player with no notes. Wrong digits, wrong eliminations and whatever belongs to another size are ignored. `None`
    /// if the board is solved, or if no step follows from rules that are not all known.
    pub fn hint(&self, board: &Grid, ruled_out: &[(Cell, Digit)]) -> Option<Hint> {
        let mut search = HintSearch::new(self, board, ruled_out, CellSet::default());
        std::iter::repeat_with(|| search.advance()).flatten().next().flatten()
    }

    /// What it took to enter a digit on a player's board, or what ruled it out. The board's own
    /// wrong digits are ignored.
    ///
    /// ```
    /// use sparkdoku_engine::{Assessment, Puzzle};
    ///
    /// let puzzle = Puzzle::new("...3..4114..3...".parse()?)?;
    /// let (cell, digit) = puzzle.solution().filled().next().unwrap();
    /// assert_eq!(puzzle.assess(puzzle.clues(), cell, digit), Assessment::Singles);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn assess(&self, board: &Grid, cell: Cell, digit: Digit) -> Assessment {
        let mut assessor = Assessor::new(self, board, cell, digit);
        loop {
            if let Some(assessment) = assessor.advance() {
                return assessment;
            }
        }
    }
}
