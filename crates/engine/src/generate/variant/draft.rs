//! A puzzle while it is being made, and what it takes to solve it.

use crate::{
    CellSet, Digit, Grid, Level, Rules, Symmetry, Variant,
    logic::BulkSolver,
    random::Random,
    rules::{Proposal, Rule, RuleKind},
    search::Search,
};

/// A draft whose solutions take longer to count is too hard for any level.
const SLICES_PER_COUNT: usize = 40;
/// A draft that is counted within this many slices is seldom harder than the master level.
pub(super) const SLICES_PER_SHORT_PROOF: usize = 2;

/// A solve that takes more work has so many cases to try that no person would enjoy it.
const MOST_WORK: u64 = 25_000;
const MOST_WORK_OF_MASTER: u64 = 130_000;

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
    pub const PREPARING: u64 = 10;
    pub const PROBE: u64 = 1;
    pub const SLICE: u64 = 40;

    pub fn of_grading(level: Level) -> u64 {
        [100, 200, 1000, 20_000, 200_000, 200_000][level as usize]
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

    /// With the solution's digits in these cells, and no others.
    pub fn with_givens(&self, cells: CellSet) -> Self {
        let mut clues = Grid::empty(self.rules.size());
        cells.iter().for_each(|cell| clues.set(cell, self.solution[cell]));
        Self { clues, ..self.clone() }
    }

    pub fn without(&self, marks: &[Rule]) -> Self {
        self.with_rules(
            self.rules.list().iter().filter(|it| !marks.contains(it)).cloned().collect(),
        )
    }

    pub fn givens(&self) -> CellSet {
        self.clues.filled().map(|(cell, _)| cell).collect()
    }

    pub fn marks(&self) -> impl Iterator<Item = &Rule> + Clone {
        self.rules.list().iter().filter(|rule| !rule.cells.is_empty())
    }

    /// The cells under the variant's marks, counting a cell once for each of its marks.
    pub fn cover(&self, variant: Variant) -> usize {
        let own = self.marks().filter(|mark| variant.kinds().contains(&mark.kind));
        own.map(|mark| mark.cell_set().len()).sum()
    }

    pub fn proposal<'a>(&'a self, symmetry: Symmetry, random: &'a mut Random) -> Proposal<'a> {
        Proposal::new(&self.solution, self.rules.shape(), symmetry, random, self.rules.list())
    }

    /// Whether givens in these cells would hide no arrowhead, and leave every mark an empty cell.
    /// Marks that the present givens already cover are ignored.
    pub fn can_give(&self, cells: CellSet) -> bool {
        let covers = |cells: CellSet, mark: &Rule| {
            let head = mark.cells.last().filter(|_| mark.kind == RuleKind::Arrow);
            mark.cells.iter().all(|&cell| cells.contains(cell))
                || head.is_some_and(|&it| cells.contains(it))
        };
        let givens = self.givens();
        !self.marks().any(|mark| covers(cells, mark) && !covers(givens, mark))
    }

    /// Whether the level's techniques fill these cells. None of them assumes that there is one
    /// solution, so filling every cell also proves that.
    pub fn solve(&self, cells: CellSet, level: Level, effort: &mut Effort) -> Solved {
        let Some(mut solver) = BulkSolver::with_rules(&self.rules, &self.clues) else {
            return Solved::No(cells);
        };
        // A killer's search is slow until the rule of 45 has placed some digits.
        let counted_at = if self.rules.has(RuleKind::Cage) { Level::Expert } else { Level::Hard };
        effort.0 += Effort::PREPARING;
        let most_work =
            effort.0 + if level == Level::Master { MOST_WORK_OF_MASTER } else { MOST_WORK };
        for &stage in &Level::ALL[..=level as usize] {
            // Stopping at a low level only serves to tell whether the wanted one is needed.
            if stage < Level::Hard && (stage as usize + 1) < level as usize {
                continue;
            }
            // A puzzle must have a way in: its first digit needs no technique above hard.
            if stage == Level::Expert && *solver.position().grid() == self.clues {
                break;
            }
            // The harder techniques take longer to fail than a search takes to find a second solution.
            if stage == counted_at
                && count(&self.rules, solver.position().grid(), SLICES_PER_COUNT, effort) != Some(1)
            {
                break;
            }
            if solver.solve_cells_greedily(cells, stage.toolkit(), &mut effort.0, most_work) {
                return if stage == level { Solved::AtLevel } else { Solved::Easily };
            }
        }
        Solved::No(solver.position().blank_among(self.rules.shape().all_cells()))
    }

    /// Whether the hard techniques place a digit, and a short search then proves one solution.
    pub fn has_short_proof(&self, effort: &mut Effort) -> bool {
        let Some(mut solver) = BulkSolver::with_rules(&self.rules, &self.clues) else {
            return false;
        };
        let every_cell = self.rules.shape().all_cells();
        solver.solve_cells_greedily(every_cell, Level::Hard.toolkit(), &mut effort.0, u64::MAX);
        let grid = solver.position().grid();
        *grid != self.clues && count(&self.rules, grid, SLICES_PER_SHORT_PROOF, effort) == Some(1)
    }

    /// Whether the clues and the other rules fail to decide the solution without this variant.
    pub fn needs(&self, variant: Variant, effort: &mut Effort) -> bool {
        let others = self.rules.list().iter().filter(|rule| !variant.kinds().contains(&rule.kind));
        let others = Rules::of(self.rules.size(), others.cloned().collect());
        others != self.rules
            && (self.has_reversed_solution(&others)
                || count(&others, &self.clues, SLICES_PER_COUNT, effort)
                    .is_some_and(|count| count != 1))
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
}

/// Up to two solutions, or `None` if that takes more slices.
fn count(rules: &Rules, grid: &Grid, slices: usize, effort: &mut Effort) -> Option<u64> {
    let mut search = Search::with_rules(rules, grid, 2);
    (0..slices).find_map(|_| {
        effort.0 += Effort::SLICE;
        search.advance().map(|found| found.count)
    })
}
