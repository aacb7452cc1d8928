//! Digs one puzzle: removes each group of clues in turn, and puts it back if a check fails.
//!
//! The first pass uses only the fast [refill check](refill_check), which is enough up to the hard
//! level. For a harder goal, a second pass gives the groups that were put back the slow check: a
//! search for a second solution, then a grading. It stops as soon as the goal is met.

use super::{
    Goal,
    difficulty_check::{DifficultyCheck, Verdicts},
    goal::Verdict,
    refill_check,
    uniqueness_check::UniquenessCheck,
};
use crate::{
    CellSet, DigitSet, Grid, Level, Puzzle, Size,
    search::six::{self, Needs},
};

pub(super) struct Dig {
    goal: Goal,
    solution: Grid,
    clues: Grid,
    /// The groups in the order to try them. The first pass appends those of the second.
    groups: Vec<CellSet>,
    tried: usize,
    first_pass_len: usize,
    /// The slow check of the current group, which takes several slices.
    slow_check: Option<SlowCheck>,
    /// The latest score that a check gave.
    score: usize,
}

#[expect(
    clippy::large_enum_variant,
    reason = "a 9×9 is searched in less time than a box is allocated"
)]
enum SlowCheck {
    Uniqueness(UniquenessCheck),
    Difficulty(DifficultyCheck, Option<Vec<DigitSet>>),
}

/// How a dig ended.
pub(super) enum Outcome {
    Found(Box<Puzzle>),
    Missed,
    /// The puzzle may be worth another dig, as a [near miss](super::near_miss).
    MissedRareGoal {
        puzzle: Box<Puzzle>,
        score: usize,
    },
}

impl Dig {
    /// `solution` must be the only solution of `clues`.
    pub fn new(clues: Grid, solution: Grid, groups: Vec<CellSet>, goal: Goal) -> Self {
        // A rare goal skips the first pass, because easy first removals make it rarer still.
        let first_pass_len = if goal.is_rare(solution.size()) { 0 } else { groups.len() };
        Self { goal, solution, clues, groups, tried: 0, first_pass_len, slow_check: None, score: 0 }
    }

    /// Does one slice of work on the next group, and returns the outcome once there is one.
    pub fn advance(&mut self, verdicts: &mut Verdicts) -> Option<Outcome> {
        let Some(&group) = self.groups.get(self.tried) else { return Some(self.outcome()) };
        self.remove(group);
        match self.check(group, verdicts)? {
            Verdict::PutBack => self.put_back(group),
            Verdict::LeaveOut { score } => self.score = score.unwrap_or(self.score),
            Verdict::GoalMet => return Some(Outcome::Found(self.puzzle().into())),
        }
        self.tried += 1;
        self.slow_check = None;
        None
    }

    fn remove(&mut self, group: CellSet) {
        group.iter().for_each(|cell| self.clues.set(cell, None));
    }

    fn put_back(&mut self, group: CellSet) {
        group.iter().for_each(|cell| self.clues.set(cell, self.solution[cell]));
    }

    /// `None` while the slow check is still running.
    fn check(&mut self, group: CellSet, verdicts: &mut Verdicts) -> Option<Verdict> {
        if self.tried < self.first_pass_len && self.slow_check.is_none() {
            if let Some(verdict) = refill_check::check(&self.clues, group, self.goal) {
                return Some(verdict);
            }
            if self.saves_group_for_second_pass() {
                self.groups.push(group);
                return Some(Verdict::PutBack);
            }
        }
        self.advance_slow_check(group, verdicts)
    }

    /// On a large board, a removal in the second pass needs a long search and is usually too hard. So
    /// once there are fewer clues than an easy puzzle has, a group gets its slow check at once. A
    /// minimal puzzle has only slow checks, and needs no second pass.
    fn saves_group_for_second_pass(&self) -> bool {
        let size = self.clues.size();
        self.goal != Goal::Minimal
            && (size <= Size::Nine
                || self.clues.filled().count() >= *Level::Easy.clues(size).start())
    }

    fn advance_slow_check(&mut self, group: CellSet, verdicts: &mut Verdicts) -> Option<Verdict> {
        let (clues, goal) = (&self.clues, self.goal);
        let check = self.slow_check.get_or_insert_with(|| {
            SlowCheck::Uniqueness(UniquenessCheck::new(clues, &self.solution, group, goal))
        });
        match check {
            SlowCheck::Uniqueness(uniqueness) => {
                if !uniqueness.advance(clues)? {
                    return Some(Verdict::PutBack);
                }
                let Some(mut difficulty) = DifficultyCheck::new(clues, goal) else {
                    return Some(Verdict::LeaveOut { score: None });
                };
                let key = difficulty.key();
                let known = key.as_ref().and_then(|key| verdicts.get(key));
                *check = SlowCheck::Difficulty(difficulty, key);
                known
            }
            SlowCheck::Difficulty(difficulty, key) => {
                let verdict = difficulty.advance(clues, goal)?;
                key.take().into_iter().for_each(|key| verdicts.add(key, verdict));
                Some(verdict)
            }
        }
    }

    /// The outcome once every group has been tried.
    fn outcome(&self) -> Outcome {
        let (puzzle, size) = (self.puzzle(), self.clues.size());
        if self.goal.is_rare(size) {
            return Outcome::MissedRareGoal { puzzle: puzzle.into(), score: self.score };
        }
        let is_found = match self.goal {
            // The slow check would have stopped the dig.
            goal if goal.is_above(Level::Hard) => false,
            Goal::Minimal => true,
            Goal::Level(Level::Hard)
                if size == Size::Six && six::needs(&self.clues) == Needs::Singles =>
            {
                false
            }
            Goal::Level(level) => {
                level.clues(size).contains(&self.clues.filled().count())
                    && puzzle.level() == Some(level)
            }
            Goal::Technique(technique) => puzzle.hardest_technique() == technique,
        };
        if is_found { Outcome::Found(puzzle.into()) } else { Outcome::Missed }
    }

    fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.clues.clone(), self.solution.clone())
    }
}
