//! Adds givens to a layout until its techniques solve it, and as few as it can. The grid is not settled
//! beforehand: each given is whichever digit gets the solver furthest.

use super::draft::{Draft, Effort};
use crate::{
    Cell, CellSet, Digit, Grid, Level, Symmetry,
    logic::BulkSolver,
    random::Random,
    search::{Explorer, freedom},
};

/// The strongest single digits, which are then tried with each digit of their twin.
const DIGITS_PAIRED: usize = 16;
/// How many pairs may be searched for a grid, and for how long.
const MOST_SEARCHES: usize = 16;
const SLICES_PER_SEARCH: u32 = 3;
/// How many of those that have a grid are compared by the solver's progress.
const PAIRS_COMPARED: usize = 3;

type Pair = [(Cell, Digit); 2];

pub(super) struct Givens {
    draft: Draft,
    level: Level,
    symmetry: Symmetry,
    /// Where the techniques are stuck.
    solver: BulkSolver,
}

impl Givens {
    /// `None` if the draft's givens clash.
    pub fn new(
        draft: Draft,
        level: Level,
        symmetry: Symmetry,
        effort: &mut Effort,
    ) -> Option<Self> {
        let solver = BulkSolver::with_rules(&draft.rules, &draft.clues)?;
        // Harder techniques are too slow on an open grid. Digging reaches their levels.
        let mut this = Self { draft, level: level.min(Level::Hard), symmetry, solver };
        this.solver = this.solver_with(&[], effort);
        Some(this)
    }

    /// Adds a given and its twin. At the end it returns the draft, or `Some(None)` if no cell is left
    /// for one.
    pub fn advance(&mut self, random: &mut Random, effort: &mut Effort) -> Option<Option<Draft>> {
        if self.solver.position().is_full() {
            return Some(Some(self.draft.clone()));
        }
        let outcomes = self.strong_pairs(random, effort).into_iter();
        let outcomes = outcomes.map(|(pair, grid)| (self.solver_with(&pair, effort), pair, grid));
        let left_open = |solver: &BulkSolver| {
            freedom(solver.position().shape().cells().map(|cell| solver.position().digits(cell)))
        };
        let Some((solver, pair, solution)) = outcomes.min_by_key(|it| left_open(&it.0)) else {
            return Some(None);
        };
        pair.iter().for_each(|&(cell, digit)| self.draft.clues.set(cell, Some(digit)));
        (self.solver, self.draft.solution) = (solver, solution);
        None
    }

    fn solver_with(&self, digits: &[(Cell, Digit)], effort: &mut Effort) -> BulkSolver {
        let mut solver = self.solver.clone();
        digits.iter().for_each(|&(cell, digit)| solver.place(cell, digit));
        solver.solve_cells_greedily(
            self.draft.rules.shape().all_cells(),
            self.level.toolkit(),
            &mut effort.0,
            u64::MAX,
        );
        solver
    }

    /// The few that leave the least open, each with a grid that has it.
    fn strong_pairs(&self, random: &mut Random, effort: &mut Effort) -> Vec<(Pair, Grid)> {
        let (Draft { rules, solution, .. }, position) = (&self.draft, self.solver.position());
        let Some(mut explorer) = Explorer::new(rules, position.grid()) else { return Vec::new() };
        explorer.narrow(rules.shape().cells().map(|cell| (cell, position.options(cell))));
        let (twin, givens) = (|cell| self.symmetry.twin(rules.shape(), cell), self.draft.givens());
        let mut cells = Vec::from(position.blank_among(rules.shape().all_cells()));
        cells.retain(|&cell| self.draft.can_give(givens | CellSet::from_iter([cell, twin(cell)])));
        random.shuffle(&mut cells);

        let digits_of =
            |explorer: &Explorer, cell| explorer.options(cell).iter().map(move |it| (cell, it));
        let singles = Vec::from_iter(cells.iter().flat_map(|&cell| digits_of(&explorer, cell)));
        let singles = strongest(&mut explorer, singles.into_iter().map(|it| [it; 2]), effort);
        let mut pairs = Vec::new();
        for &[first, _] in singles.iter().take(DIGITS_PAIRED) {
            pairs.extend(digits_of(&explorer, twin(first.0)).map(|second| [first, second]));
        }
        // The grid in hand needs no search, so there is always some pair.
        let in_hand = |cell| Some([(cell, solution[cell]?), (twin(cell), solution[twin(cell)]?)]);
        pairs.extend(cells.iter().filter_map(|&cell| in_hand(cell)));
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        random.shuffle(&mut pairs);

        let (pairs, mut searches) = (strongest(&mut explorer, pairs, effort), 0..MOST_SEARCHES);
        let with_grid = |pair: Pair| {
            if pair.iter().all(|&(cell, digit)| solution[cell] == Some(digit)) {
                return Some((pair, solution.clone()));
            }
            searches.next()?;
            let (grid, slices) = explorer.solution_with(&pair, random, SLICES_PER_SEARCH);
            effort.0 += Effort::SLICE * u64::from(slices);
            Some((pair, grid?))
        };
        pairs.into_iter().filter_map(with_grid).take(PAIRS_COMPARED).collect()
    }
}

/// Sorted by how little they leave open, without those that break the rules at once.
fn strongest(
    explorer: &mut Explorer,
    pairs: impl IntoIterator<Item = Pair>,
    effort: &mut Effort,
) -> Vec<Pair> {
    let score = |pair: Pair| {
        effort.0 += Effort::PROBE;
        Some((explorer.freedom_with(&pair)?, pair))
    };
    let mut scored = Vec::from_iter(pairs.into_iter().filter_map(score));
    scored.sort_by_key(|&(freedom, _)| freedom);
    scored.into_iter().map(|(_, pair)| pair).collect()
}
