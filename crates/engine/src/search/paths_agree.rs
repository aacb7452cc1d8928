//! Checks the 9×9 kernel against the general search, in each instruction set that this processor has.

use fearless_simd::{Level, Simd};
use proptest::{prelude::*, test_runner::RngSeed};

use super::{GeneralSearch, Query, Search, Solutions, nine};
use crate::{
    Cell, Digit, Grid, Recipe, Size, Symmetry, Technique, candidates::Candidates,
    logic::StepSolver, random::Random,
};

fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(target_arch = "x86_64")]
    levels.extend(
        [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)].into_iter().flatten(),
    );
    levels
}

fn general(grid: &Grid, query: &Query) -> Solutions {
    let mut search = GeneralSearch::new(grid, query.clone());
    std::iter::repeat_with(|| search.advance()).flatten().next().unwrap()
}

/// A minimal puzzle with a few cells changed, so that it may have no solution, one, or many.
fn grids() -> impl Strategy<Value = Grid> {
    (any::<u64>(), prop::collection::vec((0..81usize, 0..20u8), 0..4)).prop_map(
        |(seed, changes)| {
            let recipe = Recipe::minimal(Size::Nine, seed).with_symmetry(Symmetry::None);
            let mut grid = recipe.generate().unwrap().clues().clone();
            for (at, value) in changes {
                grid.set(Cell::from_index(at), Digit::new(value).filter(|_| value <= 9));
            }
            grid
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn on_counts_and_solutions(grid in grids(), avoided in prop::option::of((0..81usize, 0..9usize))) {
        let avoided = avoided.map(|(cell, digit)| (Cell::from_index(cell), Digit::from_index(digit)));
        let query = Query { limit: 50, avoided: avoided.filter(|&(cell, _)| grid[cell].is_none()), random: None };
        let expected = general(&grid, &query);
        for level in levels() {
            let found = nine::search(level, &grid, &mut query.clone()).unwrap();
            prop_assert_eq!(found.count, expected.count);
            prop_assert!(found.count > 1 || found.first == expected.first);
        }
    }

    #[test]
    fn on_clashes(grid in grids()) {
        prop_assert_eq!(nine::has_clash(&grid), crate::Rules::classic(grid.size()).first_clash(&grid).is_some());
    }

    #[test]
    fn on_what_the_medium_toolkit_solves(grid in grids()) {
        let by_steps = Candidates::new(&grid).is_some_and(|position| {
            let mut solver = StepSolver::new(position, Technique::Claiming);
            solver.by_ref().for_each(drop);
            solver.position().is_full()
        });
        prop_assert_eq!(nine::is_solved_by_simple_steps(&grid), by_steps);
    }

    #[test]
    fn on_a_random_fill(seed: u64) {
        let empty = Grid::empty(Size::Nine);
        let expected = Search::random(&empty, Random::new(seed)).finish().first.unwrap();
        prop_assert!(expected.filled().count() == 81 && crate::Rules::classic(expected.size()).first_clash(&expected).is_none());
        for level in levels() {
            let mut query = Query { limit: 1, avoided: None, random: Some(Random::new(seed)) };
            prop_assert_eq!(nine::search(level, &empty, &mut query).unwrap().first, Some(expected.clone()));
        }
    }
}
