//! Finds the digits that some solution has in each cell. A few solutions are simply listed. With more,
//! each candidate that none so far has is supposed in turn: either that gives a solution, which settles
//! many, or the candidate goes for good.

use serde::{Deserialize, Serialize};

use super::sketch::Sketch;
use crate::{Cell, Digit, DigitSet, Grid, search::Explorer};

/// Up to about this many, one search for all solutions is quicker than one for each candidate.
const MOST_LISTED: u64 = 300;
/// Guesses go to unsettled candidates while a solution settles this many. Later, most of those are false.
const LEAST_SETTLED: usize = 4;

/// The digits that can still go in each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrueCandidates {
    /// For each cell in reading order, the digits that some solution has there. A given has its own.
    pub digits: Vec<DigitSet>,
    /// None, the only one, or two that differ.
    pub solutions: Vec<Grid>,
}

pub(super) struct Search {
    /// `None` once nothing is left to search.
    explorer: Option<Explorer>,
    found: TrueCandidates,
    /// `None` while solutions are listed.
    supposed: Option<(Cell, Digit)>,
    /// How many candidates the latest solution was the first to have.
    settled: usize,
}

impl Search {
    pub fn new(sketch: &Sketch) -> Self {
        let digits = vec![DigitSet::default(); sketch.givens.size().area()];
        let mut explorer = sketch.explorer();
        explorer.iter_mut().for_each(|explorer| explorer.begin_listing(MOST_LISTED));
        Self {
            explorer,
            found: TrueCandidates { digits, solutions: Vec::new() },
            supposed: None,
            settled: usize::MAX,
        }
    }

    pub fn advance(&mut self) -> Option<TrueCandidates> {
        let Some(explorer) = &mut self.explorer else { return Some(self.found.clone()) };
        let result = explorer.advance()?;
        let goes_on = match (self.supposed, result.first) {
            (None, _) => {
                explorer
                    .take_listed()
                    .into_iter()
                    .for_each(|solution| _ = self.found.add(solution));
                result.count == MOST_LISTED
            }
            (Some(_), Some(solution)) => {
                self.settled = self.found.add(solution);
                true
            }
            (Some((cell, digit)), None) => {
                explorer.narrow([(cell, explorer.options(cell) - digit.into())])
            }
        };
        let seen = &self.found.digits;
        self.supposed = explorer.most_telling(|cell| seen[cell.index()]).filter(|_| goes_on);
        let Some(candidate) = self.supposed else {
            self.explorer = None;
            return Some(self.found.clone());
        };
        let unsettled = seen.iter().map(|&seen| DigitSet(!seen.0));
        explorer.prefer(unsettled.filter(|_| self.settled >= LEAST_SETTLED));
        explorer.begin(&[candidate], 1, None);
        None
    }
}

impl TrueCandidates {
    /// Returns how many of the solution's digits are new.
    fn add(&mut self, solution: Grid) -> usize {
        let mut new = 0;
        for (cell, digit) in solution.filled() {
            let digits = &mut self.digits[cell.index()];
            new += usize::from(!digits.contains(digit));
            *digits = *digits | digit.into();
        }
        if self.solutions.len() < 2 {
            self.solutions.push(solution);
        }
        new
    }
}
