//! Covers a finished puzzle with as much fog as it can, so that what is lit always allows the next digit.

use super::draft::{Draft, Effort};
use crate::{
    Cell, CellSet, Fog, Level, Published, Puzzle, Rules, Shape, logic::BulkSolver, random::Random,
    rules::Rule,
};

/// Each so many cells in a hundred that start lit beyond the usual count as one flaw.
const USUAL_LIGHT_PER_CENT: usize = 25;
const PER_CENT_PER_FLAW: usize = 5;

pub(super) struct Fogging {
    draft: Draft,
    level: Level,
    lit: Vec<CellSet>,
    /// The patches of the marks that have yet to be tried in the dark. The last is next.
    untried: Vec<CellSet>,
}

impl Fogging {
    pub fn new(draft: Draft, level: Level, random: &mut Random) -> Self {
        let shape = draft.rules.shape();
        let middle = random.pick(shape.cells()).map_or((0, 0), |cell| shape.position(cell));
        let distance = |(row, column): (usize, usize)| {
            row.abs_diff(middle.0).pow(2) + column.abs_diff(middle.1).pow(2)
        };
        // The furthest go dark first, which leaves the light in one place.
        let mut untried = Vec::from_iter(draft.marks().map(|mark| patch_around(mark, shape)));
        untried.sort_by_key(|cells| cells.iter().map(|cell| distance(shape.position(cell))).min());
        Self { lit: vec![draft.givens()], untried, draft, level }
    }

    /// Tries one mark in the dark. At the end it returns the puzzle and its flaws, or `Some(None)` if
    /// the marks cannot be solved by what shows of them.
    pub fn advance(&mut self, effort: &mut Effort) -> Option<Option<(Puzzle, u32)>> {
        let Some(mark) = self.untried.pop() else {
            let (puzzle, every_cell) = (self.puzzle(), self.draft.rules.shape().all_cells());
            let per_cent = self.light().len() * 100 / every_cell.len();
            let flaws = per_cent.saturating_sub(USUAL_LIGHT_PER_CENT) / PER_CENT_PER_FLAW;
            return Some(self.gets_to(None, effort).then_some((puzzle, flaws as u32)));
        };
        // The puzzle was solved with the mark lit, so it still is if the light gets back there.
        if !self.gets_to(Some(mark), effort) {
            self.lit.push(mark);
        }
        None
    }

    fn light(&self) -> CellSet {
        self.lit.iter().chain(&self.untried).fold(CellSet::default(), |all, &cells| all | cells)
    }

    fn puzzle(&self) -> Puzzle {
        let Draft { rules, clues, solution } = self.draft.clone();
        let fog = Some(Fog { lit: self.light(), ..Fog::default() });
        let published = Published { fog, solution: Some(solution.clone()), ..Published::default() };
        let rules =
            Rules::compile(rules.size(), rules.list().into(), ["", ""], Some(published.into()));
        Puzzle::proven_with_rules(&rules, clues, solution)
    }

    /// Whether solving by what is in sight lights these cells, or with none, fills the grid.
    fn gets_to(&self, cells: Option<CellSet>, effort: &mut Effort) -> bool {
        let (puzzle, mut board) = (self.puzzle(), self.draft.clues.clone());
        let every_cell = puzzle.rules().shape().all_cells();
        while !cells.is_some_and(|it| it.is_within(puzzle.lit(&board)))
            && board != *puzzle.solution()
        {
            let seen = puzzle.in_sight(&board);
            let Some(mut solver) = BulkSolver::with_rules(seen.rules(), &board) else {
                return false;
            };
            // A new digit may light more, so the harder techniques wait until the easier place none.
            let places_digit = |level: &Level| {
                effort.0 += Effort::PREPARING;
                solver.solve_cells_greedily(every_cell, level.toolkit(), &mut effort.0, u64::MAX);
                *solver.position().grid() != board
            };
            if !Level::ALL[..=self.level as usize].iter().any(places_digit) {
                return false;
            }
            board = solver.position().grid().clone();
        }
        true
    }
}

/// The smallest rectangle that holds the mark, which looks better lit than a slanting line of cells.
fn patch_around(mark: &Rule, shape: &Shape) -> CellSet {
    let places = Vec::from_iter(mark.cells.iter().map(|&cell| shape.position(cell)));
    let is_within = |cell: &Cell| {
        let (row, column) = shape.position(*cell);
        let is_between = |at: usize, of: fn(&(usize, usize)) -> usize| {
            places.iter().any(|it| of(it) <= at) && places.iter().any(|it| of(it) >= at)
        };
        is_between(row, |it| it.0) && is_between(column, |it| it.1)
    };
    shape.cells().filter(is_within).collect()
}
