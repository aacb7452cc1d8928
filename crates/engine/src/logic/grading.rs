//! Finds a puzzle's level a step at a time, with the same result as [`Puzzle::level`].

use super::{Grader, Technique, VariantGrader};
use crate::{Level, Puzzle, candidates::Candidates};

pub(crate) struct Grading {
    puzzle: Puzzle,
    /// `None` if the puzzle has no level.
    solve: Option<Solve>,
}

enum Solve {
    Classic(Box<Grader>),
    Variant(Box<VariantGrader>),
}

/// `None` if logic does not solve the puzzle, or its rules are not all known.
pub(crate) struct Graded(pub Option<Level>);

impl Grading {
    pub fn new(puzzle: Puzzle) -> Self {
        let solve = if puzzle.is_known_variant() {
            Candidates::with_rules(puzzle.rules(), puzzle.clues())
                .map(|start| start.with_solution(puzzle.solution()))
                .map(|start| Solve::Variant(VariantGrader::new(start, Level::HARDEST).into()))
        } else {
            Grader::new(puzzle.clues(), Level::HARDEST.toolkit())
                .filter(|_| puzzle.known().is_all())
                .map(|grader| Solve::Classic(grader.into()))
        };
        Self { puzzle, solve }
    }

    pub fn advance(&mut self) -> Option<Graded> {
        let hardest: Option<Technique> = match &mut self.solve {
            Some(Solve::Classic(grader)) => grader.advance().is_none().then(|| grader.hardest())?,
            Some(Solve::Variant(grader)) => {
                grader.advance().is_none().then(|| Some(grader.hardest().0))?
            }
            None => None,
        };
        Some(Graded(hardest.and_then(|hardest| self.puzzle.level_for(hardest))))
    }
}
