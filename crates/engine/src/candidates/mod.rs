//! The digits that can still go in each cell: the position that both solvers work on.

mod propagation;
mod scope;

use arrayvec::ArrayVec;

use std::sync::Arc;

use crate::{
    Cell, CellSet, Digit, DigitSet, Grid, House, Rules, Shape,
    board::{HouseKind, MAX_CELLS, MAX_HOUSES, MAX_SIDE, Slots},
};
pub(crate) use propagation::Forced;
pub(crate) use scope::Scope;

/// A question that every solution answers in exactly one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// Which digit goes in this cell?
    DigitFor(Cell),
    /// Where in this house does this digit go?
    PlaceFor(House, Digit),
}

impl Choice {
    pub const COUNT: usize = MAX_CELLS + MAX_HOUSES * MAX_SIDE;

    pub fn index(self) -> usize {
        match self {
            Self::DigitFor(cell) => cell.index(),
            Self::PlaceFor(house, digit) => MAX_CELLS + house.index() * MAX_SIDE + digit.index(),
        }
    }
}

/// A grid and its candidates, kept both by cell and by house so that either view is one read.
/// A filled cell has no candidates.
#[derive(Clone)]
pub(crate) struct Candidates {
    rules: Rules,
    grid: Grid,
    blank: CellSet,
    /// The cells that were blank in the puzzle itself.
    unknown: CellSet,
    digits: [DigitSet; MAX_CELLS],
    places: [[Slots; MAX_SIDE]; MAX_HOUSES],
    missing: [DigitSet; MAX_HOUSES],
    changed: Scope,
    solution: Option<Arc<Grid>>,
}

impl Candidates {
    /// The candidates that the grid's digits leave, or `None` if two of them clash.
    pub fn new(grid: &Grid) -> Option<Self> {
        Self::with_rules(Rules::classic(grid.size()), grid)
    }

    /// The same with a variant's peers and starting candidates. Its other rules are for the solvers.
    pub fn with_rules(rules: &Rules, grid: &Grid) -> Option<Self> {
        let shape = rules.shape();
        let mut this = Self::without_candidates(rules);
        this.grid = grid.clone();
        for (cell, digit) in grid.filled() {
            let houses = shape.houses_and_slots(cell);
            if houses.iter().any(|&(house, _)| !this.missing(house).contains(digit)) {
                return None;
            }
            for &(house, _) in houses {
                this.missing[house.index()] = this.missing(house) - digit.into();
            }
            this.blank.remove(cell);
        }
        for cell in this.blank.iter() {
            let missing = shape.houses_and_slots(cell).iter().map(|it| this.missing(it.0));
            let mut digits = missing.fold(rules.candidates(cell), |a, b| a & b);
            if let Some(peers) = shape.extra_peers(cell) {
                digits = digits - peers.iter().filter_map(|peer| grid[peer]).collect();
            }
            this.digits[cell.index()] = digits;
            for digit in digits.iter() {
                for &(house, slot) in shape.houses_and_slots(cell) {
                    this.places[house.index()][digit.index()] = this.places(house, digit) | slot;
                }
            }
        }
        this.unknown = this.blank;
        Some(this)
    }

    /// Says which digits were given, where that is not all that the grid began with.
    #[must_use]
    pub fn with_clues(self, clues: &Grid) -> Self {
        Self {
            unknown: self.shape().cells().filter(|&cell| clues[cell].is_none()).collect(),
            ..self
        }
    }

    /// Spares the techniques from trying to refute the solution's digits. They find the same steps.
    #[must_use]
    pub fn with_solution(self, solution: &Grid) -> Self {
        Self { solution: Some(Arc::new(solution.clone())), ..self }
    }

    /// The cell's candidates that a technique could rule out.
    pub fn refutable(&self, cell: Cell) -> DigitSet {
        let truth = self.solution.as_ref().and_then(|solution| solution[cell]);
        self.digits(cell) - truth.map(DigitSet::from).unwrap_or_default()
    }

    /// The cells that hold a digit that was not given.
    pub fn entered(&self) -> CellSet {
        self.unknown - self.blank
    }

    /// The candidates that this one would rule out through a variant's peers, pairs and cages.
    pub fn ruled_out_by_variant(&self, cell: Cell, digit: Digit) -> Vec<(Cell, Digit)> {
        let peers = self.shape().extra_peers(cell).unwrap_or_default() & self.cells_with(digit);
        let mut ruled_out = Vec::from_iter(peers.iter().map(|peer| (peer, digit)));
        if let Some(model) = self.rules.model() {
            for (pair, side) in
                model.pairs_at(cell).iter().map(|&(at, side)| (&model.pairs[at], side))
            {
                let lost = self.digits(pair.cells[1 - side]) - pair.partners[side][digit.index()];
                ruled_out.extend(lost.iter().map(|lost| (pair.cells[1 - side], lost)));
            }
            for cage in model.cages.iter().filter(|cage| cage.cells.contains(cell)) {
                let needed: DigitSet = self.placed_in(cage.cells).chain([digit]).collect();
                let others = self.blank_among(cage.cells) - cell.into();
                let fits = |set: &&DigitSet| {
                    (**set & needed) == needed
                        && others
                            .iter()
                            .all(|other| !(self.digits(other) & (**set - needed)).is_empty())
                };
                let allowed =
                    cage.sets.iter().filter(fits).fold(DigitSet::default(), |all, &set| all | set);
                ruled_out.extend(others.iter().flat_map(|other| {
                    (self.digits(other) - allowed).iter().map(move |lost| (other, lost))
                }));
            }
        }
        ruled_out
    }

    fn without_candidates(rules: &Rules) -> Self {
        let size = rules.size();
        Self {
            rules: rules.clone(),
            grid: Grid::empty(size),
            blank: rules.shape().all_cells(),
            unknown: CellSet::default(),
            digits: [DigitSet::default(); MAX_CELLS],
            places: [[Slots::default(); MAX_SIDE]; MAX_HOUSES],
            missing: [size.shape().digits(); MAX_HOUSES],
            changed: Scope::default(),
            solution: None,
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn shape(&self) -> &Shape {
        self.rules.shape()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The houses and digits that have lost candidates since the last call.
    pub fn take_changes(&mut self) -> Scope {
        std::mem::take(&mut self.changed)
    }

    pub fn blanks(&self) -> usize {
        self.blank.len()
    }

    pub fn is_full(&self) -> bool {
        self.blank.is_empty()
    }

    /// The digits that can go in the cell.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The cell's digit, or else its candidates.
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.grid[cell].map_or(self.digits(cell), DigitSet::from)
    }

    /// Those of the cells that have no digit yet.
    pub fn blank_among(&self, cells: CellSet) -> CellSet {
        cells & self.blank
    }

    /// The digits that stand in these cells.
    pub fn placed_in(&self, cells: CellSet) -> impl Iterator<Item = Digit> {
        (cells - self.blank).iter().filter_map(|cell| self.grid[cell])
    }

    /// Where in the house the digit can go.
    pub fn places(&self, house: House, digit: Digit) -> Slots {
        self.places[house.index()][digit.index()]
    }

    fn places_by_digit(&self, house: House) -> [u16; MAX_SIDE] {
        self.places[house.index()].map(|slots| slots.0)
    }

    /// The cells of the house where the digit can go.
    pub fn cells_in(&self, house: House, digit: Digit) -> CellSet {
        self.shape().cells_at(house, self.places(house, digit)).collect()
    }

    /// Every cell where the digit can go.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        let side = self.shape().size().side();
        CellSet::from_rows(side, |row| self.places(self.shape().house(HouseKind::Row, row), digit))
    }

    /// The cells that have this many candidates.
    pub fn cells_with_count(&self, count: usize) -> CellSet {
        let mut words = [0; _];
        for cell in self.blank.iter() {
            let at = cell.index();
            words[at / 64] |= u64::from(self.digits(cell).len() == count) << (at % 64);
        }
        CellSet(words)
    }

    /// The candidates of these cells together.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::default(), |digits, cell| digits | self.digits(cell))
    }

    /// The houses where the digit has exactly two places, with those places, each way round.
    pub fn pairs_of(&self, digit: Digit) -> ArrayVec<(House, Cell, Cell), { 2 * MAX_HOUSES }> {
        let mut pairs = ArrayVec::new();
        for house in self.shape().houses().filter(|&house| self.places(house, digit).is_pair()) {
            let mut cells = self.shape().cells_at(house, self.places(house, digit));
            if let (Some(a), Some(b)) = (cells.next(), cells.next()) {
                pairs.extend([(house, a, b), (house, b, a)]);
            }
        }
        pairs
    }

    /// The digits that the house does not hold yet.
    pub fn missing(&self, house: House) -> DigitSet {
        self.missing[house.index()]
    }

    /// The choices that are not made yet, each with how many answers it has left.
    pub fn open_choices(&self) -> impl Iterator<Item = (Choice, usize)> {
        let blanks = self.shape().cells().filter(|&cell| self.grid[cell].is_none());
        let by_cell = blanks.map(|cell| (Choice::DigitFor(cell), self.digits(cell).len()));
        let by_house = self.shape().houses().flat_map(move |house| {
            let choice =
                move |digit| (Choice::PlaceFor(house, digit), self.places(house, digit).len());
            self.missing(house).iter().map(choice)
        });
        by_cell.chain(by_house)
    }

    pub fn is_made(&self, choice: Choice) -> bool {
        match choice {
            Choice::DigitFor(cell) => self.grid[cell].is_some(),
            Choice::PlaceFor(house, digit) => !self.missing(house).contains(digit),
        }
    }

    pub fn answer_count(&self, choice: Choice) -> usize {
        match choice {
            Choice::DigitFor(cell) => self.digits(cell).len(),
            Choice::PlaceFor(house, digit) => self.places(house, digit).len(),
        }
    }

    pub fn answers(&self, choice: Choice) -> impl Iterator<Item = (Cell, Digit)> {
        (0..self.answer_count(choice)).filter_map(move |nth| self.answer(choice, nth))
    }

    /// The choice's `nth` remaining answer.
    pub fn answer(&self, choice: Choice, nth: usize) -> Option<(Cell, Digit)> {
        match choice {
            Choice::DigitFor(cell) => Some((cell, self.digits(cell).iter().nth(nth)?)),
            Choice::PlaceFor(house, digit) => {
                Some((self.shape().cells_at(house, self.places(house, digit)).nth(nth)?, digit))
            }
        }
    }

    /// Fills a cell with one of its candidates, and removes the candidates that this rules out.
    /// `narrowed` is called with each choice that is left with one answer or none.
    pub fn place(&mut self, cell: Cell, digit: Digit, narrowed: &mut impl FnMut(Choice)) {
        let rules = self.rules.clone();
        let shape = rules.shape();
        self.grid.set(cell, Some(digit));
        self.blank.remove(cell);
        for &(house, _) in shape.houses_and_slots(cell) {
            self.missing[house.index()] = self.missing(house) - digit.into();
        }
        for candidate in self.digits(cell).iter() {
            self.eliminate_on(shape, cell, candidate, narrowed);
        }
        for &(house, _) in shape.houses_and_slots(cell) {
            for peer in shape.cells_at(house, self.places(house, digit)) {
                self.eliminate_on(shape, peer, digit, narrowed);
            }
        }
        if let Some(peers) = shape.extra_peers(cell) {
            for peer in (peers & self.cells_with(digit)).iter() {
                self.eliminate_on(shape, peer, digit, narrowed);
            }
        }
    }

    /// Removes a candidate. `narrowed` is as for [`Self::place`].
    #[inline(always)]
    pub fn eliminate(&mut self, cell: Cell, digit: Digit, narrowed: &mut impl FnMut(Choice)) {
        self.eliminate_in(*self.shape().houses_and_slots(cell), cell, digit, narrowed);
    }

    /// For loops, which look the shape up only once.
    #[inline(always)]
    fn eliminate_on(
        &mut self,
        shape: &Shape,
        cell: Cell,
        digit: Digit,
        narrowed: &mut impl FnMut(Choice),
    ) {
        self.eliminate_in(*shape.houses_and_slots(cell), cell, digit, narrowed);
    }

    #[inline(always)]
    fn eliminate_in(
        &mut self,
        houses: [(House, Slots); 3],
        cell: Cell,
        digit: Digit,
        narrowed: &mut impl FnMut(Choice),
    ) {
        let digits = self.digits(cell) - digit.into();
        self.digits[cell.index()] = digits;
        self.changed.add(houses.map(|(house, _)| house), digit);
        if digits.at_most_one() && self.grid[cell].is_none() {
            narrowed(Choice::DigitFor(cell));
        }
        for (house, slot) in houses {
            let places = self.places(house, digit) - slot;
            self.places[house.index()][digit.index()] = places;
            if places.at_most_one() && self.missing(house).contains(digit) {
                narrowed(Choice::PlaceFor(house, digit));
            }
        }
    }
}
