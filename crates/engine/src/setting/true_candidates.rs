//! Finds the digits that some solution has in each cell. Each candidate that no solution so far has is
//! supposed in turn: either that gives a solution, which settles many, or the candidate goes for good.

use serde::{Deserialize, Serialize};

use super::sketch::Sketch;
use crate::{Cell, Digit, DigitSet, Grid, search::Explorer};

/// The slices that a candidate gets at first. Those that need more wait, since ruling out the easy ones
/// often settles them, and each pass gives them this many times as much.
const FIRST_SLICES: u32 = 8;
const GROWTH: u32 = 8;

/// The digits that can still go in each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrueCandidates {
    /// For each cell in reading order, the digits that some solution has there. A given has its own.
    pub digits: Vec<DigitSet>,
    /// None, the only one, or two that differ.
    pub solutions: Vec<Grid>,
}

pub(super) struct Search {
    explorer: Option<Explorer>,
    found: TrueCandidates,
    /// The candidate being searched, and the slices that it has left.
    supposed: Option<((Cell, Digit), u32)>,
    /// For each cell, the candidates that wait for the next pass.
    put_off: Vec<DigitSet>,
    slices: u32,
}

impl Search {
    pub fn new(sketch: &Sketch) -> Self {
        let none = vec![DigitSet::default(); sketch.givens.size().area()];
        let found = TrueCandidates { digits: none.clone(), solutions: Vec::new() };
        Self {
            explorer: sketch.explorer(),
            found,
            supposed: None,
            put_off: none,
            slices: FIRST_SLICES,
        }
    }

    pub fn advance(&mut self) -> Option<TrueCandidates> {
        let Some(explorer) = &mut self.explorer else { return Some(self.found.clone()) };
        let Some(((cell, digit), slices_left)) = self.supposed.take() else {
            self.suppose_next();
            return None;
        };
        match explorer.advance().map(|found| found.first) {
            None if slices_left > 1 => self.supposed = Some(((cell, digit), slices_left - 1)),
            None => {
                explorer.go_back();
                self.put_off[cell.index()] = self.put_off[cell.index()] | digit.into();
            }
            Some(Some(solution)) => self.note(solution),
            Some(None) => {
                if !explorer.narrow([(cell, explorer.options(cell) - digit.into())]) {
                    self.explorer = None;
                }
            }
        }
        None
    }

    fn suppose_next(&mut self) {
        let Some(explorer) = &mut self.explorer else { return };
        let (seen, put_off) = (&self.found.digits, &self.put_off);
        match explorer.most_telling(|cell| seen[cell.index()] | put_off[cell.index()]) {
            Some(candidate) => {
                explorer.prefer(seen.iter().map(|&seen| DigitSet(!seen.0)));
                explorer.begin(&[candidate], 1, None);
                self.supposed = Some((candidate, self.slices));
            }
            None if put_off.iter().all(|digits| digits.is_empty()) => self.explorer = None,
            None => {
                self.put_off.fill(DigitSet::default());
                self.slices = self.slices.saturating_mul(GROWTH);
            }
        }
    }

    fn note(&mut self, solution: Grid) {
        for (cell, digit) in solution.filled() {
            self.found.digits[cell.index()] = self.found.digits[cell.index()] | digit.into();
        }
        if self.found.solutions.len() < 2 {
            self.found.solutions.push(solution);
        }
    }
}
