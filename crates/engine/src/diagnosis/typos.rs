//! Finds and ranks the givens that could be the only typo in a grid with no solution.
//!
//! A fix's weight is the likelihood of its typo, times how much the fixed grid looks like a published
//! puzzle: one solution, a symmetric pattern, and few redundant clues.

use super::{BoundedSearch, Fix};
use crate::{CellSet, Grid, Size, Symmetry, classic, search::Search};

/// Multiplies a fix's weight if the grid is still not a puzzle, as when it is half typed.
const SEVERAL_SOLUTIONS: f64 = 1e-9;
/// Multiplies it for each clue that has no partner, in a grid where nearly all have one.
const UNPAIRED_CLUE: f64 = 0.02;
/// Multiplies it for each clue that the puzzle could do without.
const REDUNDANT_CLUE: f64 = 0.5;
/// With this many unpaired clues, the grid is taken to have no symmetry.
const UNPAIRED_IF_ASYMMETRIC: usize = 3;

pub(super) struct TypoSearch {
    untried: Vec<Fix>,
    current: Option<(Fix, BoundedSearch)>,
    weighed: Vec<Weighed>,
}

struct Weighed {
    fix: Fix,
    weight: f64,
    is_unique: bool,
}

impl TypoSearch {
    pub fn new(grid: &Grid) -> Self {
        let untried = grid.filled().map(|(cell, _)| Fix::Remove(cell)).collect();
        Self { untried, current: None, weighed: Vec::new() }
    }

    pub fn advance(&mut self, grid: &Grid) -> Option<Vec<Fix>> {
        if let Some((fix, search)) = &mut self.current {
            let (fix, count) = (*fix, search.advance()?.count);
            if count > 0 {
                let is_unique = count == 1;
                self.weighed.push(Weighed { fix, weight: weight(fix, grid, is_unique), is_unique });
            }
            // Any other fix of a given adds a clue to the grid without it, so that grid must be solvable.
            if let (Fix::Remove(cell), 1..) = (fix, count) {
                self.untried.extend(Fix::all_but_removal(grid, cell));
            }
        }
        let Some(fix) = self.untried.pop() else { return Some(self.ranked()) };
        self.current = Some((fix, BoundedSearch::new(Search::new(&fix.apply(grid), 2))));
        None
    }

    /// The fixes of each given, ordered by their total weight.
    fn ranked(&mut self) -> Vec<Fix> {
        let cell = |it: &Weighed| it.fix.cell();
        self.weighed.sort_by(|a, b| cell(a).cmp(&cell(b)).then(b.weight.total_cmp(&a.weight)));
        let mut by_given = Vec::from_iter(self.weighed.chunk_by(|a, b| cell(a) == cell(b)));
        let total = |fixes: &[Weighed]| fixes.iter().map(|it| it.weight).sum::<f64>();
        by_given.sort_by(|a, b| total(b).total_cmp(&total(a)));
        by_given.into_iter().flat_map(worth_offering).collect()
    }
}

/// Of one given's fixes, one for each puzzle that they make. Only the paper can tell which is meant.
fn worth_offering(fixes: &[Weighed]) -> Vec<Fix> {
    let removal = Fix::Remove(fixes[0].fix.cell());
    let unique = Vec::from_iter(fixes.iter().filter(|it| it.is_unique).map(|it| it.fix));
    match unique[..] {
        // Any digit would be a guess.
        [] => vec![removal],
        // They all have the same solution.
        [best, ..] if unique.contains(&removal) => vec![best],
        _ => unique,
    }
}

fn weight(fix: Fix, grid: &Grid, is_unique: bool) -> f64 {
    let (fixed, side) = (fix.apply(grid), grid.size().side() as f64);
    // The chance of this exact typo among those of its kind: one of the other digits, one of four
    // neighbours, or, for a stray given, half the chance of one digit.
    let likelihood = match fix {
        Fix::Change(..) => 1.0 / (side - 1.0),
        Fix::Move(..) => 1.0 / 4.0,
        Fix::Remove(_) if is_unique => 1.0 / (2.0 * side),
        // In a half-typed grid, removing the given is the only fix that cannot be wrong.
        Fix::Remove(_) => 1.0,
    };
    let quality = if is_unique {
        power(REDUNDANT_CLUE, redundant_clues(&fixed))
    } else {
        SEVERAL_SOLUTIONS * power(REDUNDANT_CLUE, fixed.filled().count())
    };
    likelihood * quality * power(UNPAIRED_CLUE, unpaired_clues(&fixed).1)
}

/// `powi` may differ between platforms.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}

/// The symmetry that the clues come nearest to, and how many break it.
fn unpaired_clues(grid: &Grid) -> (Symmetry, usize) {
    let unpaired = |symmetry: Symmetry| {
        let is_half_given = |group: &&CellSet| {
            group.len() == 2 && group.iter().filter(|&cell| grid[cell].is_some()).count() == 1
        };
        (symmetry, symmetry.groups(grid.size().shape()).iter().filter(is_half_given).count())
    };
    let nearest = [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal]
        .map(unpaired)
        .into_iter()
        .min_by_key(|&(_, count)| count);
    nearest
        .filter(|&(_, count)| count < UNPAIRED_IF_ASYMMETRIC)
        .unwrap_or((Symmetry::None, UNPAIRED_IF_ASYMMETRIC))
}

/// How many clues, or symmetric pairs of them, could be removed. On a large board that takes too
/// long to find out, so it counts none.
fn redundant_clues(puzzle: &Grid) -> usize {
    if puzzle.size() > Size::Nine {
        return 0;
    }
    let is_redundant = |group: &CellSet| {
        let mut fewer = puzzle.clone();
        group.iter().for_each(|cell| fewer.set(cell, None));
        fewer != *puzzle && classic::count_solutions(&fewer, 2) == 1
    };
    unpaired_clues(puzzle).0.groups(puzzle.size().shape()).into_iter().filter(is_redundant).count()
}
