//! The digits that each cell has left, and what houses, peers and partners make of a change.

use fearless_simd::{mask16x16, prelude::*, u16x16, u64x4};

use super::network::{BLOCK, LANES, Network, Places};
use crate::{
    Cell, CellSet, DigitSet, Grid,
    board::{MAX_CELLS, ones},
};

pub(super) struct State {
    /// A filled cell has one digit.
    pub cells: [DigitSet; MAX_CELLS],
    /// The same digits with a lane for each house. For each 16 houses, a vector has their first cells,
    /// the next vector their second cells, and so on.
    by_house: Vec<[u16; LANES]>,
    /// For each house, the digits that have lost a place since it was searched for locked candidates.
    lost: Vec<[u16; LANES]>,
    /// The cells whose peers, partners, houses and checks have yet to hear of a change.
    pub changed: CellSet,
    /// One bit for each check that has yet to see a change.
    pub due: Vec<u64>,
    /// The cells that were filled since the state was last saved or restored.
    pub filled: CellSet,
}

/// Some cell has no digit left, or some rule cannot be kept.
pub(super) struct DeadEnd;

/// States to go back to.
#[derive(Clone, Default)]
pub(super) struct Saved {
    cells: Vec<DigitSet>,
    by_house: Vec<[u16; LANES]>,
}

impl State {
    pub fn new(network: &Network, grid: &Grid) -> Self {
        let mut cells = [DigitSet::default(); MAX_CELLS];
        for cell in grid.cells() {
            let allowed = network.rules.candidates(cell);
            cells[cell.index()] = grid[cell].map_or(allowed, |digit| allowed & digit.into());
        }
        let vectors = network.house_vectors;
        // The lanes past the last house stay as houses that allow everything.
        let by_house = vec![[grid.size().shape().digits().0; LANES]; vectors * grid.size().side()];
        let lost = vec![[0; LANES]; vectors];
        let (changed, filled) = Default::default();
        let mut state = Self { cells, by_house, lost, changed, due: Vec::new(), filled };
        state.check_everything(network);
        state
    }

    pub fn check_everything(&mut self, network: &Network) {
        self.changed = network.rules.shape().all_cells();
        self.lost.fill([!0; LANES]);
        self.due = vec![0; network.words];
        // A sum whose cells all cancel out has no cell to wake it.
        (0..network.cells_of_checks.len()).for_each(|at| self.due[at / 64] |= 1 << (at % 64));
    }

    #[inline(always)]
    pub fn save(&mut self, network: &Network, saved: &mut Saved) {
        self.filled = CellSet::default();
        saved.cells.extend_from_slice(&self.cells[..network.vectors * LANES]);
        saved.by_house.extend_from_slice(&self.by_house);
    }

    /// Goes back to the latest saved state, which every check has seen, and forgets it.
    #[inline(always)]
    pub fn restore(&mut self, network: &Network, saved: &mut Saved) {
        let length = network.vectors * LANES;
        let [cells, houses] =
            [saved.cells.len() - length, saved.by_house.len() - self.by_house.len()];
        self.cells[..length].copy_from_slice(&saved.cells[cells..]);
        self.by_house.copy_from_slice(&saved.by_house[houses..]);
        saved.cells.truncate(cells);
        saved.by_house.truncate(houses);
        (self.changed, self.filled) = Default::default();
        self.lost.fill([0; LANES]);
        self.due.fill(0);
    }

    pub fn grid(&self, network: &Network) -> Grid {
        let mut grid = Grid::empty(network.rules.size());
        grid.cells().for_each(|cell| grid.set(cell, self.cells[cell.index()].single()));
        grid
    }

    /// A cell that is left with no digit is noticed by [`Self::propagate`].
    #[inline(always)]
    pub fn restrict(&mut self, cell: Cell, allowed: DigitSet) {
        let (at, before) = (cell.index(), self.cells[cell.index()]);
        self.cells[at] = before & allowed;
        self.changed.0[at / 64] |= u64::from(before & allowed != before) << (at % 64);
    }

    /// Removes the digit from those of `outside` that see all its places among these cells.
    #[inline(always)]
    pub fn exclude<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        digit: DigitSet,
        places: &[Cell],
        outside: CellSet,
    ) {
        let (shape, mut seeing) = (network.rules.shape(), outside);
        for &cell in places {
            let skip = if (self.cells[cell.index()] & digit).is_empty() { !0 } else { 0 };
            seeing = seeing & CellSet(shape.peers(cell).0.map(|word| word | skip));
        }
        if seeing.is_empty() {
            return;
        }
        let (digit, none) = (u16x16::splat(simd, digit.0), u16x16::splat(simd, 0));
        for vector in 0..network.vectors {
            let lanes = seeing.0[vector / 4 % 4] >> (vector % 4 * LANES);
            self.remove(simd, vector, mask16x16::from_bitmask(simd, lanes).select(digit, none));
        }
    }

    /// Passes each change on to the cell's peers and partners, and marks its checks as due.
    #[inline(always)]
    pub fn spread<S: Simd>(&mut self, simd: S, network: &Network) -> Result<(), DeadEnd> {
        while !self.changed.is_empty() {
            for word in 0..network.vectors.div_ceil(4) {
                self.spread_word(simd, network, word % 4)?;
            }
        }
        Ok(())
    }

    /// The same for one word of `changed`. A cell that changes again before its turn is passed on once.
    #[inline(always)]
    fn spread_word<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        word: usize,
    ) -> Result<(), DeadEnd> {
        for bit in ones(self.changed.0[word]) {
            let cell = Cell::from_index(word * 64 + bit);
            self.changed.0[word] &= !(1 << bit);
            let (at, digits) = (cell.index(), self.cells[cell.index()]);
            if digits.at_most_one() {
                self.filled.0[word] |= 1 << bit;
                if digits.is_empty() {
                    return Err(DeadEnd);
                }
                self.remove_from_peers(simd, network, cell, digits);
            }
            let Places { usual, extra } = &network.places[at];
            usual.iter().for_each(|&place| self.copy_to_house(place, digits));
            extra.iter().for_each(|&place| self.copy_to_house(place, digits));
            let watchers = &network.watchers[at * network.words..][..network.words];
            let blocks = self.due.as_chunks_mut::<BLOCK>().0.iter_mut().zip(watchers.as_chunks().0);
            for (due, &watchers) in blocks {
                *due =
                    (u64x4::load_array(simd, *due) | u64x4::load_array(simd, watchers)).to_array();
            }
            for (other, partner) in &network.partners[at] {
                self.restrict(*other, partner.allowed(digits));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn copy_to_house(&mut self, (lane, house): (u32, u32), digits: DigitSet) {
        let lane = &mut self.by_house.as_flattened_mut()[lane as usize];
        self.lost.as_flattened_mut()[house as usize] |=
            std::mem::replace(lane, digits.0) ^ digits.0;
    }

    #[inline(always)]
    fn remove_from_peers<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        cell: Cell,
        digit: DigitSet,
    ) {
        let peers = &network.peer_lanes[cell.index() * network.vectors..][..network.vectors];
        for (vector, &peers) in peers.iter().enumerate() {
            self.remove(simd, vector, u16x16::load_array(simd, peers) & digit.0);
        }
    }

    /// Takes each lane's digits from that cell of the vector.
    #[inline(always)]
    fn remove<S: Simd>(&mut self, simd: S, vector: usize, digits: u16x16<S>) {
        let cells = &mut self.cells.as_chunks_mut::<LANES>().0[vector % (MAX_CELLS / LANES)];
        let before = u16x16::load_array(simd, cells.map(|digits| digits.0));
        *cells = (before & !digits).to_array().map(DigitSet);
        let lanes = !(before & digits).simd_eq(0).to_bitmask() as u16;
        self.changed.0[vector / 4 % 4] |= u64::from(lanes) << (vector % 4 * LANES);
    }

    /// For each of 16 houses, the digits with at least one place, two, three and four.
    #[inline(always)]
    pub fn counts<S: Simd>(&self, simd: S, network: &Network, vector: usize) -> [u16x16<S>; 4] {
        let mut at_least = [u16x16::splat(simd, 0); 4];
        for &slot in &self.by_house[vector * network.side..][..network.side] {
            let (digits, [one, two, three, four]) = (u16x16::load_array(simd, slot), at_least);
            at_least =
                [one | digits, two | one & digits, three | two & digits, four | three & digits];
        }
        at_least
    }

    /// The index and the digits of each of the vector's houses that has any.
    #[inline(always)]
    pub fn each_lane<S: Simd>(
        digits: u16x16<S>,
        vector: usize,
    ) -> impl Iterator<Item = (usize, DigitSet)> {
        let (occupied, digits) = (!digits.simd_eq(0).to_bitmask() as u16, digits.to_array());
        ones(occupied.into())
            .map(move |lane| (vector * LANES + lane, DigitSet(digits[lane % LANES])))
    }

    #[inline(always)]
    pub fn hidden_singles<S: Simd>(&mut self, simd: S, network: &Network) -> Result<(), DeadEnd> {
        let (all, none) = (network.rules.shape().digits().0, u16x16::splat(simd, 0));
        for vector in 0..network.house_vectors {
            let ([once, twice, ..], mut placed) = (self.counts(simd, network, vector), none);
            for &slot in &self.by_house[vector * network.side..][..network.side] {
                let digits = u16x16::load_array(simd, slot);
                placed |= (digits & (digits - 1)).simd_eq(0).select(digits, none);
            }
            if once.simd_eq(all).any_false() {
                return Err(DeadEnd);
            }
            for (house, hidden) in Self::each_lane(once & !twice & !placed, vector) {
                for &cell in &network.houses[house].0 {
                    let own = self.cells[cell.index()] & hidden;
                    if !own.at_most_one() {
                        return Err(DeadEnd);
                    }
                    self.restrict(cell, if own.is_empty() { DigitSet(!0) } else { own });
                }
            }
        }
        Ok(())
    }

    /// For the digits with two or three places, which are the likely ones. Returns whether any cell
    /// changed.
    #[inline(always)]
    pub fn locked_candidates<S: Simd>(&mut self, simd: S, network: &Network) -> bool {
        for vector in 0..network.house_vectors {
            let [_, two, _, four] = self.counts(simd, network, vector);
            let lost = u16x16::load_array(simd, std::mem::take(&mut self.lost[vector]));
            for (house, digits) in Self::each_lane(two & !four & lost, vector) {
                let (cells, members) = &network.houses[house];
                for digit in digits.iter() {
                    self.exclude(
                        simd,
                        network,
                        digit.into(),
                        cells,
                        network.rules.shape().all_cells() - *members,
                    );
                }
            }
        }
        !self.changed.is_empty()
    }
}
