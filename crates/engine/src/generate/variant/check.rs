//! A puzzle while it is being made, and what it takes to solve it.

use crate::{
    CellSet, Digit, Grid, Level, Rules, Variant, logic::BulkSolver, rules::Rule, search::Search,
};

/// A draft whose solutions take longer to count is too hard for any level.
const SLICES_PER_COUNT: usize = 6;

#[derive(Clone)]
pub(super) struct Draft {
    pub rules: Rules,
    pub clues: Grid,
    pub solution: Grid,
}

/// The work done so far. The engine has no clock, so each kind of work counts for a fixed amount, which
/// is about its microseconds.
pub(super) struct Effort(pub u64);

impl Effort {
    pub const PREPARING: u64 = 150;
    pub const SLICE: u64 = 100;

    fn of_solving(level: Level, blanks: usize) -> u64 {
        let per_blank = [1, 2, 4, 10, 30, 30][level as usize];
        10 + per_blank * blanks as u64
    }
}

pub(super) enum Solved {
    /// By the techniques of a lower level.
    Easily,
    AtLevel,
    /// These cells are left.
    No(CellSet),
}

impl Draft {
    pub fn with_rules(&self, rules: Vec<Rule>) -> Self {
        Self { rules: Rules::of(self.rules.size(), rules), ..self.clone() }
    }

    /// Whether the level's techniques fill these cells. None of them assumes that there is one
    /// solution, so filling every cell also proves that.
    pub fn solve(&self, cells: CellSet, level: Level, effort: &mut Effort) -> Solved {
        let Some(mut solver) = BulkSolver::with_rules(&self.rules, &self.clues) else {
            return Solved::No(cells);
        };
        for &stage in &Level::ALL[..=level as usize] {
            // Stopping at a low level only serves to tell whether the wanted one is needed.
            if stage < Level::Hard && (stage as usize + 1) < level as usize {
                continue;
            }
            let before = solver.position().blanks();
            // The harder techniques take longer to fail than a search takes to find a second solution.
            if stage == Level::Expert
                && self.count(&self.rules, solver.position().grid(), effort) != Some(1)
            {
                break;
            }
            effort.0 += Effort::of_solving(stage, before);
            if solver.solve_cells_greedily(cells, stage.toolkit()) {
                return if stage == level { Solved::AtLevel } else { Solved::Easily };
            }
        }
        Solved::No(solver.position().blank_among(self.rules.shape().all_cells()))
    }

    /// Whether the clues and the other rules fail to decide the solution without this variant.
    pub fn needs(&self, variant: Variant, effort: &mut Effort) -> bool {
        let others = self.rules.list().iter().filter(|rule| !variant.kinds().contains(&rule.kind));
        let others = Rules::of(self.rules.size(), others.cloned().collect());
        others != self.rules
            && (self.has_reversed_solution(&others)
                || self.count(&others, &self.clues, effort).is_some_and(|count| count != 1))
    }

    /// Whether high and low digits can change places. With no clues, that finds a second solution where
    /// a search for one could be slow, as it is under the non-consecutive rule.
    fn has_reversed_solution(&self, rules: &Rules) -> bool {
        let (mut reversed, side) = (self.clues.clone(), rules.size().side());
        self.clues.filled().next().is_none() && {
            for (cell, digit) in self.solution.filled() {
                reversed.set(cell, Some(Digit::from_index(side - 1 - digit.index())));
            }
            rules.allows(&reversed)
        }
    }

    fn count(&self, rules: &Rules, grid: &Grid, effort: &mut Effort) -> Option<u64> {
        let mut search = Search::with_rules(rules, grid, 2);
        (0..SLICES_PER_COUNT).find_map(|_| {
            effort.0 += Effort::SLICE;
            search.advance().map(|found| found.count)
        })
    }
}
