//! The backtracking solvers: they solve, count solutions and fill random grids.

pub mod classic;
mod general;
mod impossible;
mod nine;
#[cfg(test)]
mod paths_agree;
pub(crate) mod six;
mod variant;

use crate::{Cell, Digit, Grid, Rules, Size, interrupt, random::Random};
use general::GeneralSearch;
pub(crate) use nine::is_solved_by_simple_steps;
use variant::VariantSearch;
pub(crate) use variant::{Explorer, freedom};

impl Rules {
    /// At most `limit` solutions, or `None` if the search uses up its `slices`, each a short stretch.
    pub fn solutions_within(
        &self,
        grid: &Grid,
        limit: u64,
        slices: &mut usize,
    ) -> Option<Solutions> {
        let mut search = Search::with_rules(self, grid, limit);
        while search.advance().is_none() {
            interrupt::check();
            *slices = slices.checked_sub(1)?;
        }
        Some(search.finish())
    }

    /// How many ways there are to complete the grid under these rules, counting no further than
    /// `limit`. A grid of another size has none.
    pub fn count_solutions(&self, grid: &Grid, limit: u64) -> u64 {
        Search::with_rules(self, grid, limit).finish().count
    }
}

/// What a finished search found.
#[derive(Clone, Default)]
pub struct Solutions {
    /// No more than the limit.
    pub count: u64,
    /// The first that was found.
    pub first: Option<Grid>,
}

/// What a search is to look for.
#[derive(Clone)]
struct Query {
    /// The most solutions of interest.
    limit: u64,
    /// A candidate that no solution may use.
    avoided: Option<(Cell, Digit)>,
    /// Makes the guesses, if they are to be random.
    random: Option<Random>,
}

/// A search in progress.
pub(crate) struct Search(Stage);

#[expect(
    clippy::large_enum_variant,
    reason = "a 9×9 is solved in less time than a box is allocated"
)]
enum Stage {
    Done(Solutions),
    General(Box<GeneralSearch>),
    Variant(Box<VariantSearch>),
}

impl Search {
    /// A search for at most `limit` solutions.
    pub fn new(grid: &Grid, limit: u64) -> Self {
        Self::begin(grid, Query { limit, avoided: None, random: None })
    }

    /// A search for a solution in which `cell`, a blank, does not hold `digit`.
    pub fn avoiding(grid: &Grid, cell: Cell, digit: Digit) -> Self {
        Self::begin(grid, Query { limit: 1, avoided: Some((cell, digit)), random: None })
    }

    /// A search for one solution that guesses at random.
    pub fn random(grid: &Grid, random: Random) -> Self {
        Self::begin(grid, Query { limit: 1, avoided: None, random: Some(random) })
    }

    /// As [`Self::new`], for any rules.
    pub fn with_rules(rules: &Rules, grid: &Grid, limit: u64) -> Self {
        Self::begin_with_rules(rules, grid, Query { limit, avoided: None, random: None })
    }

    /// As [`Self::random`], for any rules.
    pub fn random_with_rules(rules: &Rules, grid: &Grid, random: Random) -> Self {
        Self::begin_with_rules(rules, grid, Query { limit: 1, avoided: None, random: Some(random) })
    }

    fn begin_with_rules(rules: &Rules, grid: &Grid, query: Query) -> Self {
        if rules.size() != grid.size() {
            Self(Stage::Done(Solutions::default()))
        } else if rules.is_classic() {
            Self::begin(grid, query)
        } else {
            Self(Stage::Variant(VariantSearch::new(rules, grid, query).into()))
        }
    }

    fn begin(grid: &Grid, mut query: Query) -> Self {
        if grid.size() == Size::Nine
            && let Some(solutions) = nine::search(fearless_simd::Level::new(), grid, &mut query)
        {
            return Self(Stage::Done(solutions));
        }
        Self(Stage::General(GeneralSearch::new(grid, query).into()))
    }

    pub fn finish(mut self) -> Solutions {
        loop {
            if let Stage::Done(solutions) = self.0 {
                return solutions;
            }
            if self.advance().is_none() {
                interrupt::check();
            }
        }
    }

    /// Searches for a short stretch, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<&Solutions> {
        match &mut self.0 {
            Stage::General(search) => self.0 = Stage::Done(search.advance()?),
            Stage::Variant(search) => self.0 = Stage::Done(search.advance()?),
            Stage::Done(_) => {}
        }
        if let Stage::Done(solutions) = &self.0 { Some(solutions) } else { None }
    }
}
