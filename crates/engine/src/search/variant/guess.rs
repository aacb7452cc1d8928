//! Chooses the next guess: the cell with the most blame for dead ends, relative to its options.
//!
//! The cells that were filled between a guess and its dead end share the blame. That gives far smaller
//! searches than blaming the cells of the rule that broke.

use fearless_simd::Simd;

use super::{network::Network, state::State};
use crate::{Cell, CellSet, DigitSet, board::MAX_SIDE, random::Random};

/// How much more each dead end counts than the one before. Faster growth forgets too much in a killer.
const GROWTH: f32 = 1.0005;
/// The blame for the first dead end, beside about 1 that each cell starts with.
const FIRST_BLAME: f32 = 3.0;
/// What a digit with two places is worth beside a cell with two digits, which wakes more rules.
const WEIGHT_OF_PAIR: f32 = 0.9;
/// The same for the digit of the latest guess, whose other places it has just narrowed.
const WEIGHT_OF_LATEST_PAIR: f32 = 1.2;
/// Blame is scaled down at this point, before it can overflow.
const TOO_LARGE: f32 = 1e15;

pub(super) struct Guesser {
    /// How much each cell has had to do with dead ends. Later ones count for more.
    blame: Vec<f32>,
    increment: f32,
    /// The latest guess, or the one that was just undone.
    pub latest: Option<(Cell, DigitSet)>,
    /// A cell whose guess failed, and that is tried again first. That finds the earlier guess at fault
    /// sooner, but with sums it makes the search larger.
    retry: Option<Cell>,
    retries: bool,
    random: Option<Random>,
    /// For each cell, the digits to try first. It may be empty.
    pub preferred: Vec<DigitSet>,
}

impl Guesser {
    pub fn new(network: &Network, random: Option<Random>) -> Self {
        let model = network.model();
        let retries = model.sums.is_empty() && model.cages.iter().all(|cage| cage.sum.is_none());
        let mut guesser = Self {
            blame: Vec::new(),
            increment: FIRST_BLAME,
            latest: None,
            retry: None,
            retries,
            random,
            preferred: Vec::new(),
        };
        guesser.start_from(network);
        guesser
    }

    /// Begins another search, and keeps the blame.
    pub fn begin(&mut self, random: Option<Random>) {
        (self.latest, self.retry, self.random) = (None, None, random);
    }

    /// Before any dead end, the cells of small cages and sums are the best to guess in.
    pub fn start_from(&mut self, network: &Network) {
        self.blame = Vec::from_iter(network.partners.iter().map(|it| 1.0 + it.len() as f32));
        for cells in &network.cells_of_checks {
            let smallness = network.side as f32 / cells.len().max(1) as f32;
            cells.iter().for_each(|cell| self.blame[cell.index()] += smallness * smallness / 4.0);
        }
        self.increment = FIRST_BLAME;
    }

    #[inline(always)]
    pub fn blame(&mut self, culprits: CellSet) {
        let share = self.increment / culprits.len().max(1) as f32;
        culprits.iter().for_each(|cell| self.blame[cell.index()] += share);
        if let Some((cell, _)) = self.latest {
            self.retry = self.retry.or(self.retries.then_some(cell));
        }
        self.increment *= GROWTH;
        if self.increment > TOO_LARGE {
            self.blame
                .iter_mut()
                .for_each(|blame| *blame = (*blame / TOO_LARGE).max(1.0 / TOO_LARGE));
            self.increment /= TOO_LARGE;
        }
    }

    /// How good a cell with these options is to guess in.
    pub fn score(&self, cell: Cell, digits: DigitSet) -> f32 {
        self.blame[cell.index()] * WEIGHTS[digits.len()]
    }

    /// A cell and the digit to try there. `None` on a full grid.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &mut self,
        simd: S,
        state: &State,
        network: &Network,
    ) -> Option<(Cell, DigitSet)> {
        let (mut best, mut best_score) = (0, 0.0);
        for (at, (digits, blame)) in state.cells.iter().zip(&self.blame).enumerate() {
            let score = blame * WEIGHTS[digits.len()];
            (best, best_score) = if score > best_score { (at, score) } else { (best, best_score) };
        }
        (best_score > 0.0).then_some(())?;
        let retry = self.retry.take().filter(|cell| !state.cells[cell.index()].at_most_one());
        let cell = retry.unwrap_or(Cell::from_index(best));
        let digits = state.cells[cell.index()];
        if digits.len() > 2
            && let Some(guess) = self.best_pair(simd, state, network, best_score)
        {
            return Some(guess);
        }
        let preferred = self.preferred.get(cell.index()).map(|&preferred| preferred & digits);
        let digits = preferred.filter(|digits| !digits.is_empty()).unwrap_or(digits);
        let nth = self.random.as_mut().map_or(0, |random| random.below(digits.len()));
        Some((cell, digits.iter().nth(nth)?.into()))
    }

    /// A place of a digit that has two in a house, if those two cells score more than this.
    #[inline(always)]
    fn best_pair<S: Simd>(
        &self,
        simd: S,
        state: &State,
        network: &Network,
        mut score: f32,
    ) -> Option<(Cell, DigitSet)> {
        let (mut best, latest) = (None, self.latest.map(|(_, digit)| digit).unwrap_or_default());
        for vector in 0..network.house_vectors {
            let [_, twice, thrice, _] = state.counts(simd, network, vector);
            for (house, digits) in State::each_lane(twice & !thrice, vector) {
                let cells = &network.houses[house].0;
                for digit in digits.iter() {
                    let has_digit = |(slot, cell): (usize, &Cell)| {
                        u32::from(state.cells[cell.index()].contains(digit)) << slot
                    };
                    let slots =
                        cells.iter().enumerate().map(has_digit).fold(0, |all, slot| all | slot);
                    let [first, last] =
                        [slots.trailing_zeros(), slots.ilog2()].map(|slot| cells[slot as usize]);
                    let weight =
                        if latest.contains(digit) { WEIGHT_OF_LATEST_PAIR } else { WEIGHT_OF_PAIR };
                    let both =
                        (self.blame[first.index()] + self.blame[last.index()]) / 2.0 * weight;
                    if both > score {
                        (best, score) = (Some((first, digit.into())), both);
                    }
                }
            }
        }
        best
    }
}

/// By a cell's number of digits: one less than that, to the power of -0.6.
const WEIGHTS: [f32; MAX_SIDE + 1] = [
    0.0, 0.0, 1.0, 0.66, 0.52, 0.44, 0.38, 0.34, 0.31, 0.29, 0.27, 0.25, 0.24, 0.23, 0.21, 0.21,
    0.2,
];
