//! The second half of the slow check of a removal: is the puzzle too easy, too hard, or the goal?

use std::collections::VecDeque;

use super::goal::{Goal, MIN_SCORE, Verdict};
use crate::{
    DigitSet, Grid, Level, Technique,
    logic::{Grader, GreedySolver},
};

/// A puzzle with more of its cells given is hardly ever a rare one, so it is not worth grading.
const MAX_PER_CENT_GIVEN_IF_RARE: usize = 40;

/// The techniques that do most of the work in a master puzzle.
const MASTER_TECHNIQUES: &[Technique] = &[
    Technique::InferenceChain,
    Technique::InferenceLoop,
    Technique::GroupedChain,
    Technique::AlsXz,
    Technique::AlsXyWing,
];

/// Applies nearly wherever any forcing chain does.
const STRONGEST_TECHNIQUE: &[Technique] = &[Technique::DynamicContradiction];

/// The least score of a puzzle that [`MASTER_TECHNIQUES`] do not solve. It is high so that such a
/// puzzle outranks those that they do solve, which score the total size of their patterns.
const SCORE_BEYOND_MASTER_TECHNIQUES: usize = 200;

/// The latest verdicts, by their checks' [keys](DifficultyCheck::key). Most removals leave the hard part of a
/// puzzle as it was, and most digs from a near miss come back to it.
#[derive(Default)]
pub(super) struct Verdicts(VecDeque<(Vec<DigitSet>, Verdict)>);

impl Verdicts {
    const MOST: usize = 64;

    pub fn get(&self, key: &[DigitSet]) -> Option<Verdict> {
        self.0.iter().find(|(known, _)| known == key).map(|&(_, verdict)| verdict)
    }

    pub fn add(&mut self, key: Vec<DigitSet>, verdict: Verdict) {
        self.0.truncate(Self::MOST - 1);
        self.0.push_front((key, verdict));
    }
}

pub(super) enum DifficultyCheck {
    /// For an extreme goal, a quick check that the puzzle needs no forcing chain. Most need none, and
    /// are then not graded.
    RulingOutExtreme {
        solver: Box<GreedySolver>,
        score: usize,
    },
    Grading(Box<Grader>),
    /// The puzzle needs a forcing chain. This checks that it needs no trial and error.
    ConfirmingExtreme(Box<GreedySolver>),
}

impl DifficultyCheck {
    /// `None` if these clues need no check.
    pub fn new(clues: &Grid, goal: Goal) -> Option<Self> {
        let size = clues.size();
        if goal.is_rare(size)
            && clues.filled().count() * 100 > size.area() * MAX_PER_CENT_GIVEN_IF_RARE
        {
            None
        } else if goal.is_above(Level::Master) {
            let solver = GreedySolver::new(clues, MASTER_TECHNIQUES)?.into();
            Some(Self::RulingOutExtreme { solver, score: 0 })
        } else {
            Self::grading(clues, goal)
        }
    }

    fn grading(clues: &Grid, goal: Goal) -> Option<Self> {
        Some(Self::Grading(Grader::new(clues, goal.toolkit()?)?.into()))
    }

    /// What decides the verdict, where that is slow enough to be worth remembering.
    pub fn key(&mut self) -> Option<Vec<DigitSet>> {
        let Self::RulingOutExtreme { solver, .. } = self else { return None };
        Some(solver.first_hard_position()).filter(|_| !solver.is_solved())
    }

    /// Takes one step of logic, and returns the verdict once there is one.
    pub fn advance(&mut self, clues: &Grid, goal: Goal) -> Option<Verdict> {
        match self {
            Self::RulingOutExtreme { solver, score } => match solver.advance() {
                Some(pattern_size) => *score += pattern_size,
                None if solver.is_solved() => {
                    return Some(Verdict::LeaveOut { score: Some(*score) });
                }
                None => *self = Self::grading(clues, goal)?,
            },
            Self::Grading(grader) => match grader.advance() {
                Some(technique)
                    if goal == Goal::Level(Level::Extreme) && goal.is_met_by(technique) =>
                {
                    let solver = GreedySolver::after(grader, STRONGEST_TECHNIQUE);
                    *self = Self::ConfirmingExtreme(solver.into());
                }
                Some(_) => {}
                None => return Some(verdict(grader.hardest(), goal)),
            },
            Self::ConfirmingExtreme(solver) => match solver.advance() {
                Some(_) => {}
                None if solver.is_solved() => return Some(Verdict::GoalMet),
                None => return Some(Verdict::PutBack),
            },
        }
        None
    }
}

/// `hardest` is `None` if the goal's toolkit does not solve the puzzle.
fn verdict(hardest: Option<Technique>, goal: Goal) -> Verdict {
    let Some(hardest) = hardest else { return Verdict::PutBack };
    if goal.is_met_by(hardest) {
        return Verdict::GoalMet;
    }
    let least =
        if goal.is_above(Level::Master) { SCORE_BEYOND_MASTER_TECHNIQUES } else { MIN_SCORE };
    // Any puzzle that needs more than simple steps is worth a retry, and a harder one more so.
    Verdict::LeaveOut { score: (hardest > Technique::Claiming).then_some(least + hardest.rank()) }
}
