//! A puzzle's constraints, laid out for the search.

use crate::{Cell, CellSet, DigitSet, Rules, board::MAX_SIDE, rules::Model};

/// The cells in one vector.
pub(super) const LANES: usize = 16;

/// The words of checks in one vector.
pub(super) const BLOCK: usize = 4;

pub(super) struct Network {
    pub rules: Rules,
    /// For each cell in turn, a lane for each cell, which is all ones for a peer.
    pub peer_lanes: Vec<[u16; LANES]>,
    /// How many vectors hold a board.
    pub vectors: usize,
    /// For each cell, the cells that it is paired with, and what its digits leave them.
    pub partners: Vec<Vec<(Cell, Partner)>>,
    pub houses: Vec<(Vec<Cell>, CellSet)>,
    pub places: Vec<Places>,
    pub side: usize,
    /// How many vectors hold one cell of each house.
    pub house_vectors: usize,
    pub cells_of_checks: Vec<CellSet>,
    /// For each cell in turn, one bit for each check that has it.
    pub watchers: Vec<u64>,
    /// How many words hold one bit for each check.
    pub words: usize,
    /// Whether it has the checks that only a hard puzzle repays, and looks for locked candidates.
    pub is_strong: bool,
}

/// One cell's lane in each of its houses, with the house. A fixed count saves the search a loop.
pub(super) struct Places {
    pub usual: [(u32, u32); 3],
    pub extra: Vec<(u32, u32)>,
}

/// What a cell's digits leave another, for each set of four digits in turn.
pub(super) struct Partner([[DigitSet; 16]; MAX_SIDE / 4]);

impl Partner {
    fn new(by_digit: [DigitSet; MAX_SIDE]) -> Self {
        let mut tables = [[DigitSet::default(); 16]; MAX_SIDE / 4];
        for (table, by_digit) in tables.iter_mut().zip(by_digit.chunks(4)) {
            for set in 1..16_usize {
                table[set] = table[set & (set - 1)] | by_digit[set.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    #[inline(always)]
    pub fn allowed(&self, digits: DigitSet) -> DigitSet {
        let part = |at: usize| self.0[at][usize::from(digits.0 >> (4 * at) & 15)];
        part(0) | part(1) | part(2) | part(3)
    }
}

impl Network {
    /// `rules` must not be the classic ones.
    pub fn new(rules: &Rules, cells_of_checks: Vec<CellSet>) -> Self {
        let (shape, model) = (rules.shape(), model(rules));
        let vectors = shape.size().area().div_ceil(LANES);
        let mut peer_lanes = vec![[0; LANES]; vectors * shape.size().area()];
        for (cell, lanes) in shape.cells().zip(peer_lanes.chunks_mut(vectors)) {
            shape.peers(cell).iter().for_each(|peer| lanes.as_flattened_mut()[peer.index()] = !0);
        }
        let mut partners = vec![Vec::<(Cell, [DigitSet; MAX_SIDE])>::new(); shape.size().area()];
        for (pair, side) in model.pairs.iter().flat_map(|pair| [(pair, 0), (pair, 1)]) {
            let (list, other) = (&mut partners[pair.cells[side].index()], pair.cells[1 - side]);
            match list.iter_mut().find(|(known, _)| *known == other) {
                Some((_, both)) => {
                    *both = std::array::from_fn(|at| both[at] & pair.partners[side][at])
                }
                None => list.push((other, pair.partners[side])),
            }
        }
        for (_, line) in &model.thermometers {
            let above = std::array::from_fn(|at| DigitSet::between(at as i32 + 2, MAX_SIDE as i32));
            let below = std::array::from_fn(|at| DigitSet::between(1, at as i32));
            for step in line.windows(2) {
                partners[step[0].index()].push((step[1], above));
                partners[step[1].index()].push((step[0], below));
            }
        }
        let usual = shape.houses().map(|house| shape.members(house));
        let houses = usual
            .chain(model.extra_houses().map(|group| group.cells))
            .map(|cells| (Vec::from(cells), cells));
        let (houses, side) = (Vec::from_iter(houses), shape.size().side());
        let mut places = vec![Vec::new(); shape.size().area()];
        for (house, (cells, _)) in houses.iter().enumerate() {
            for (slot, cell) in cells.iter().enumerate() {
                places[cell.index()].push((
                    ((house / LANES * side + slot) * LANES + house % LANES) as u32,
                    house as u32,
                ));
            }
        }
        // With no boxes, the second place is there twice.
        let count = shape.house_kinds().len();
        let split = |all: Vec<_>| Places {
            usual: [all[0], all[1], all[count - 1]],
            extra: all[count..].into(),
        };
        let mut network = Self {
            rules: rules.clone(),
            peer_lanes,
            vectors,
            partners: partners
                .into_iter()
                .map(|list| {
                    list.into_iter().map(|(cell, table)| (cell, Partner::new(table))).collect()
                })
                .collect(),
            house_vectors: houses.len().div_ceil(LANES),
            houses,
            places: places.into_iter().map(split).collect(),
            side,
            cells_of_checks,
            watchers: Vec::new(),
            words: 0,
            is_strong: false,
        };
        network.list_watchers();
        network
    }

    pub fn model(&self) -> &Model {
        model(&self.rules)
    }

    /// Takes on the cells of the derived checks.
    pub fn strengthen(&mut self, cells_of_checks: Vec<CellSet>) {
        self.is_strong = true;
        self.cells_of_checks.extend(cells_of_checks);
        self.list_watchers();
    }

    fn list_watchers(&mut self) {
        self.words = self.cells_of_checks.len().div_ceil(64).next_multiple_of(BLOCK);
        self.watchers = vec![0; self.words * self.rules.size().area()];
        for (at, cells) in self.cells_of_checks.iter().enumerate() {
            for cell in cells.iter() {
                self.watchers[cell.index() * self.words + at / 64] |= 1 << (at % 64);
            }
        }
    }
}

pub(super) fn model(rules: &Rules) -> &Model {
    rules.model().expect("a classic puzzle has another search")
}
