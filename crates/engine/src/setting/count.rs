//! Counts solutions one by one up to a limit, and beyond that estimates their number.
//!
//! The estimate walks to a random solution. At each cell it finds how many digits still have one, and takes
//! one of those. The product of those numbers is the number of solutions, on average.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::sketch::Sketch;
use crate::{Cell, Digit, Grid, random::Random, search::Explorer};

/// A large board or a slow search gets fewer walks: it has these slices for each that was asked for.
const SLICES_PER_WALK: u32 = 200;
/// A digit whose search takes longer counts as having no solution.
const SLICES_PER_DIGIT: u32 = 24;

/// A number of solutions. As text it is `214`, or `about 3.4e9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Count {
    /// Up to [`Count::MOST_EXACT`].
    Exactly(u64),
    /// More than that. It is usually within a factor of three, and further off on the largest boards.
    About {
        /// The power of ten.
        exponent: u16,
        /// The first two figures, from 10 to 99: 34 stands for 3.4.
        tenths: u8,
    },
}

impl Count {
    /// The most solutions that are counted one by one.
    pub const MOST_EXACT: u64 = 10_000;

    /// The number, or the estimate.
    pub fn value(self) -> f64 {
        match self {
            Self::Exactly(count) => count as f64,
            Self::About { exponent, tenths } => {
                f64::from(tenths) / 10.0 * 10f64.powi(exponent.into())
            }
        }
    }

    fn about(estimate: f64) -> Self {
        // Divisions give the same on every platform, as a logarithm may not.
        let (mut figures, mut exponent) =
            (estimate.clamp(1.1 * Self::MOST_EXACT as f64, f64::MAX), 1);
        while figures >= 99.5 {
            (figures, exponent) = (figures / 10.0, exponent + 1);
        }
        Self::About { exponent, tenths: figures.round() as u8 }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::About { exponent, tenths } => {
                write!(f, "about {}.{}e{exponent}", tenths / 10, tenths % 10)
            }
        }
    }
}

pub(super) struct Counter {
    explorer: Option<Explorer>,
    /// Every solution, or if there are too many, those that the walks came to.
    pub solutions: Vec<Grid>,
    walks: Option<Walks>,
    most_walks: u32,
}

impl Counter {
    /// More walks give a closer estimate.
    pub fn new(sketch: &Sketch, most_walks: u32) -> Self {
        let mut explorer = sketch.explorer();
        explorer.iter_mut().for_each(|it| it.begin_listing(Count::MOST_EXACT + 1));
        Self { explorer, solutions: Vec::new(), walks: None, most_walks }
    }

    pub fn advance(&mut self) -> Option<Count> {
        let Some(explorer) = &mut self.explorer else { return Some(Count::Exactly(0)) };
        if let Some(walks) = &mut self.walks {
            return walks.advance(explorer, &mut self.solutions).map(Count::about);
        }
        let found = explorer.advance()?;
        let listed = explorer.take_listed();
        if found.count <= Count::MOST_EXACT {
            self.solutions = listed;
            return Some(Count::Exactly(found.count));
        }
        self.walks = found.first.map(|solution| Walks::new(solution, self.most_walks));
        None
    }
}

struct Walks {
    random: Random,
    /// The digits that this walk has taken, a solution that has them, and the product so far.
    taken: Vec<(Cell, Digit)>,
    solution: Grid,
    product: f64,
    /// Of the finished walks.
    total: f64,
    slices: u32,
    most: u32,
}

impl Walks {
    fn new(solution: Grid, most: u32) -> Self {
        Self {
            random: Random::new(1),
            taken: Vec::new(),
            solution,
            product: 1.0,
            total: 0.0,
            slices: 0,
            most,
        }
    }

    /// Takes one digit. At the end it returns the estimate.
    fn advance(&mut self, explorer: &mut Explorer, finished: &mut Vec<Grid>) -> Option<f64> {
        let Some((cell, digits)) = explorer.narrowest_with(&self.taken) else {
            self.total += std::mem::replace(&mut self.product, 1.0);
            self.taken.clear();
            finished.push(self.solution.clone());
            let is_enough =
                finished.len() as u32 >= self.most || self.slices > self.most * SLICES_PER_WALK;
            return is_enough.then(|| self.total / finished.len() as f64);
        };
        let mut options = Vec::new();
        for digit in digits.iter() {
            if self.solution[cell] == Some(digit) {
                options.push((digit, self.solution.clone()));
                continue;
            }
            let supposed = [&self.taken[..], &[(cell, digit)]].concat();
            let (solution, slices) =
                explorer.solution_with(&supposed, &mut self.random, SLICES_PER_DIGIT);
            self.slices += slices;
            options.extend(solution.map(|solution| (digit, solution)));
        }
        self.product *= options.len() as f64;
        let (digit, solution) = options.swap_remove(self.random.below(options.len()));
        self.taken.push((cell, digit));
        self.solution = solution;
        None
    }
}
