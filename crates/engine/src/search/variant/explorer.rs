//! Asks many questions of one position: what a digit would leave open, and whether it has a solution.

use fearless_simd::{Level, dispatch};

use super::{FIRST_DEAD_END_LIMIT, VariantSearch, state::Saved};
use crate::{
    Cell, Digit, DigitSet, Grid, Rules,
    random::Random,
    search::{Query, Solutions},
};

/// The logarithm of each number of digits, in sixteenths of a bit.
const SIXTEENTHS: [u32; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];

/// Once earlier searches have shown where the dead ends are, early restarts only waste work.
const LATER_DEAD_END_LIMIT: u64 = 2000;

/// How much is open in cells with these options. It is 0 for a full grid.
pub(crate) fn freedom(options: impl IntoIterator<Item = DigitSet>) -> u32 {
    options.into_iter().map(|digits| SIXTEENTHS[digits.len()]).sum()
}

/// Its constraints are laid out once, and what one search learns of dead ends serves the next.
pub(crate) struct Explorer {
    search: VariantSearch,
    position: Saved,
}

impl Explorer {
    /// `None` if the rules are broken with no guess.
    pub fn new(rules: &Rules, grid: &Grid) -> Option<Self> {
        let query = Query { limit: 1, avoided: None, random: None };
        let mut this = Self {
            search: VariantSearch::new(&rules.with_model(), grid, query),
            position: Saved::default(),
        };
        this.narrow([]).then_some(this)
    }

    /// Leaves each cell only these digits from now on. Returns false if that breaks the rules, after
    /// which the explorer is of no use.
    pub fn narrow(&mut self, limits: impl IntoIterator<Item = (Cell, DigitSet)>) -> bool {
        limits.into_iter().for_each(|(cell, digits)| self.search.state.restrict(cell, digits));
        self.position = Saved::default();
        let holds = self.propagate();
        self.search.state.save(&self.search.network, &mut self.position);
        holds
    }

    pub fn options(&self, cell: Cell) -> DigitSet {
        self.search.state.cells[cell.index()]
    }

    pub fn freedom(&self) -> u32 {
        freedom(self.search.network.rules.shape().cells().map(|cell| self.options(cell)))
    }

    /// `None` if the digits break the rules with no guess.
    pub fn freedom_with(&mut self, digits: &[(Cell, Digit)]) -> Option<u32> {
        self.suppose(digits);
        let freedom = self.propagate().then(|| self.freedom());
        self.go_back();
        freedom
    }

    /// The open cell with the fewest options once these digits are in, and those options.
    pub fn narrowest_with(&mut self, digits: &[(Cell, Digit)]) -> Option<(Cell, DigitSet)> {
        self.suppose(digits);
        let holds = self.propagate();
        let cells =
            self.search.network.rules.shape().cells().map(|cell| (cell, self.options(cell)));
        let narrowest = cells.filter(|it| holds && it.1.len() > 1).min_by_key(|it| it.1.len());
        self.go_back();
        narrowest
    }

    /// An option that is not `settled`, in the cell that has had most to do with dead ends.
    pub fn most_telling(&self, settled: impl Fn(Cell) -> DigitSet) -> Option<(Cell, Digit)> {
        let cells = self.search.network.rules.shape().cells();
        let open = cells
            .filter_map(|cell| Some((cell, (self.options(cell) - settled(cell)).iter().next()?)));
        let score = |cell: Cell| self.search.guesser.score(cell, self.options(cell));
        open.max_by(|a, b| score(a.0).total_cmp(&score(b.0)))
    }

    /// With the checks that only a hard search repays. `None` if those find the rules broken.
    pub fn strengthened(mut self) -> Option<Self> {
        self.search.strengthen();
        self.search.state.check_everything(&self.search.network);
        self.narrow([]).then_some(self)
    }

    /// From now on, a guess takes one of these digits of its cell if it can.
    pub fn prefer(&mut self, digits: impl Iterator<Item = DigitSet>) {
        self.search.guesser.preferred.clear();
        self.search.guesser.preferred.extend(digits);
    }

    /// A random solution with these digits, if one is found in so many slices. Also the slices used.
    pub fn solution_with(
        &mut self,
        digits: &[(Cell, Digit)],
        random: &mut Random,
        slices: u32,
    ) -> (Option<Grid>, u32) {
        self.begin(digits, 1, Some(random.fork()));
        let found = (1..=slices).find_map(|used| Some((self.search.advance()?.first, used)));
        self.go_back();
        found.unwrap_or((None, slices))
    }

    /// Begins a search for solutions with these digits. Until it ends or [is given up](Self::go_back),
    /// ask nothing else.
    pub fn begin(&mut self, digits: &[(Cell, Digit)], limit: u64, random: Option<Random>) {
        self.suppose(digits);
        let search = &mut self.search;
        (search.limit, search.found, search.is_done) = (limit, Solutions::default(), false);
        let has_learnt = search.network.is_strong && random.is_none();
        search.dead_end_limit =
            if has_learnt { LATER_DEAD_END_LIMIT } else { FIRST_DEAD_END_LIMIT };
        search.dead_ends = 0;
        search.guesses.clear();
        (search.saved, search.listed) = (Saved::default(), None);
        search.guesser.begin(random);
    }

    /// The same with no digits, keeping each solution for [`Self::take_listed`].
    pub fn begin_listing(&mut self, limit: u64) {
        self.begin(&[], limit, None);
        self.search.listed = Some(Vec::new());
    }

    pub fn take_listed(&mut self) -> Vec<Grid> {
        self.search.listed.take().unwrap_or_default()
    }

    /// Searches for a short stretch, and returns the result once there is one.
    pub fn advance(&mut self) -> Option<Solutions> {
        self.search.advance().inspect(|_| self.go_back())
    }

    fn suppose(&mut self, digits: &[(Cell, Digit)]) {
        digits.iter().for_each(|&(cell, digit)| self.search.state.restrict(cell, digit.into()));
    }

    fn propagate(&mut self) -> bool {
        let VariantSearch { state, network, checks, .. } = &mut self.search;
        dispatch!(Level::new(), simd => state.propagate(simd, network, checks)).is_ok()
    }

    pub fn go_back(&mut self) {
        let VariantSearch { state, network, .. } = &mut self.search;
        state.restore(network, &mut self.position);
        state.save(network, &mut self.position);
    }
}
