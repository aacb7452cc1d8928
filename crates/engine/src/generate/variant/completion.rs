//! Finishes a setter's layout at a level: adds the strongest givens, digs out those of them that the level
//! does not need, and of many tries keeps the one with the fewest.

use super::{
    draft::{Draft, Effort, Solved},
    givens::Givens,
};
use crate::{
    CellSet, GenerateError, Level, Puzzle, Rules, Setup, Symmetry, interrupt, random::Random,
    search::Search,
};

/// The work after which the best puzzle so far is taken, and that after which the search gives up.
const ENOUGH_EFFORT: u64 = 1_500_000;
const MOST_EFFORT: u64 = 8_000_000;
/// Each new set of givens is dug this often, each time after adding two groups at random.
const DIGS_PER_DRAFT: u32 = 6;

impl Setup {
    /// The setup with as few more givens as a short search finds, so that it is a puzzle of this level. Its
    /// own givens stay, and the symmetry is that of the new ones.
    pub fn complete(
        &self,
        level: Level,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Puzzle, GenerateError> {
        let mut completion = Completion::new(self, level, symmetry, seed)?;
        loop {
            if let Some(result) = completion.advance() {
                return result;
            }
            interrupt::check();
        }
    }
}

enum Stage {
    Solving(Box<Search>),
    Adding(Box<Givens>),
    /// The groups that have yet to be tried. The last is next.
    Digging(Box<Draft>, Vec<CellSet>),
}

pub(crate) struct Completion {
    /// With the setter's words, for the puzzle.
    rules: Rules,
    /// The setter's own givens, and a solution once one is known.
    start: Draft,
    level: Level,
    symmetry: Symmetry,
    random: Random,
    stage: Stage,
    digs: u32,
    best: Option<Puzzle>,
    effort: Effort,
}

impl Completion {
    pub fn new(
        setup: &Setup,
        level: Level,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Self, GenerateError> {
        let mut setup = setup.clone();
        setup.published.iter_mut().for_each(|published| published.solution = None);
        let rules = setup.prepare().map_err(|_| GenerateError::NoSolution)?;
        let start =
            Draft { rules: rules.clone(), solution: setup.clues.clone(), clues: setup.clues };
        let stage = Stage::Solving(Search::with_rules(&rules, &start.clues, 2).into());
        let random = Random::new(seed);
        Ok(Self {
            rules,
            start,
            level,
            symmetry,
            random,
            stage,
            digs: 0,
            best: None,
            effort: Effort(0),
        })
    }

    /// Does one slice of work, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Result<Puzzle, GenerateError>> {
        let is_best =
            |it: &mut Puzzle| self.effort.0 > ENOUGH_EFFORT || *it.clues() == self.start.clues;
        if let Some(puzzle) = self.best.take_if(is_best) {
            return Some(Ok(puzzle));
        } else if self.effort.0 > MOST_EFFORT {
            return Some(Err(GenerateError::NotCompleted));
        }
        match &mut self.stage {
            Stage::Solving(search) => {
                let found = search.advance()?.clone();
                let Some(solution) = found.first else {
                    return Some(Err(GenerateError::NoSolution));
                };
                self.start.solution = solution;
                if found.count == 1 {
                    let puzzle = self.puzzle(&self.start);
                    match puzzle.level() {
                        Some(level) if level == self.level => return Some(Ok(puzzle)),
                        Some(level) if level < self.level => {
                            return Some(Err(GenerateError::TooEasy));
                        }
                        _ => {}
                    }
                }
                self.begin_draft();
            }
            Stage::Adding(givens) => match givens.advance(&mut self.random, &mut self.effort)? {
                Some(draft) => self.begin_dig(Draft { rules: self.rules.clone(), ..draft }, 0),
                // Only cells that a setter avoids are left, so those must do.
                None => self.begin_dig(self.start.clone(), usize::MAX),
            },
            Stage::Digging(draft, groups) => {
                let Some(group) = groups.pop() else {
                    let draft = Draft::clone(draft);
                    self.end_dig(draft);
                    return None;
                };
                let changed = draft.with_givens(draft.givens() - group);
                if is_solved(&changed, self.level, &mut self.effort) {
                    **draft = changed;
                }
            }
        }
        None
    }

    fn begin_draft(&mut self) {
        // Each draft but the first begins from another grid, with one of its groups given at random.
        let mut draft = self.start.clone();
        if self.digs > 0 {
            let mut search =
                Search::random_with_rules(&draft.rules, &draft.clues, self.random.fork());
            self.effort.0 += 8 * Effort::SLICE;
            let solution = (0..8).find_map(|_| search.advance().map(|found| found.first.clone()));
            draft.solution = solution.flatten().unwrap_or(draft.solution);
            let group =
                self.open_groups().into_iter().find(|&it| draft.can_give(draft.givens() | it));
            draft = draft.with_givens(draft.givens() | group.unwrap_or_default());
        }
        draft.rules = draft.rules.with_model();
        match Givens::new(draft, self.level, self.symmetry, &mut self.effort) {
            Some(givens) => self.stage = Stage::Adding(givens.into()),
            None => self.begin_dig(self.start.clone(), usize::MAX),
        }
    }

    /// First adds some groups, which are tried last so that they may take the place of others.
    fn begin_dig(&mut self, draft: Draft, groups_added: usize) {
        let (given, mut open): (Vec<_>, Vec<_>) =
            self.open_groups().into_iter().partition(|group| group.is_within(draft.givens()));
        open.sort_by_key(|&group| !draft.can_give(draft.givens() | group));
        open.truncate(groups_added);
        let draft = draft.with_givens(open.iter().fold(draft.givens(), |all, &group| all | group));
        self.stage = Stage::Digging(draft.into(), [open, given].concat());
    }

    fn end_dig(&mut self, draft: Draft) {
        self.digs += 1;
        self.effort.0 += Effort::PREPARING;
        let count = |puzzle: &Puzzle| puzzle.clues().filled().count();
        let puzzle = self.puzzle(&draft);
        if self.best.as_ref().is_none_or(|best| count(&puzzle) < count(best)) {
            self.effort.0 += Effort::of_grading(self.level);
            if puzzle.is_solved_with(self.level) && puzzle.level() == Some(self.level) {
                self.best = Some(puzzle);
            }
        }
        match self.digs.is_multiple_of(DIGS_PER_DRAFT) {
            true => self.begin_draft(),
            false => self.begin_dig(draft, 2),
        }
    }

    /// The cells that may be given together, in a random order.
    fn open_groups(&mut self) -> Vec<CellSet> {
        let groups = self.symmetry.groups(self.rules.shape()).into_iter();
        let mut groups = Vec::from_iter(groups.map(|group| group - self.start.givens()));
        groups.retain(|group| !group.is_empty());
        self.random.shuffle(&mut groups);
        groups
    }

    fn puzzle(&self, draft: &Draft) -> Puzzle {
        let mut setup = self.rules.setup(draft.clues.clone());
        // A new given that fog hid would be no help where it was counted on.
        let fog = setup.published.as_mut().and_then(|published| published.fog.as_mut());
        fog.into_iter().for_each(|fog| fog.lit = fog.lit | (draft.givens() - self.start.givens()));
        let rules = setup.prepare().unwrap_or_else(|_| self.rules.clone());
        Puzzle::proven_with_rules(&rules, setup.clues, draft.solution.clone())
    }
}

fn is_solved(draft: &Draft, level: Level, effort: &mut Effort) -> bool {
    if !draft.rules.is_classic() {
        return !matches!(
            draft.solve(draft.rules.shape().all_cells(), level, effort),
            Solved::No(_)
        );
    }
    // Some classic techniques assume one solution, so that is proven first.
    effort.0 += draft.clues.size().area().pow(2) as u64 / 100;
    let found = draft.rules.solutions_within(&draft.clues, 2, &mut 40);
    found.is_some_and(|found| found.count == 1)
        && Puzzle::proven(draft.clues.clone(), draft.solution.clone()).is_solved_with(level)
}
