//! Narrows cells that hold one of a list of sets. Each lane of a vector tries one set.

use arrayvec::ArrayVec;
use fearless_simd::{prelude::*, u16x16, u64x2};

use super::{
    network::{LANES, Network},
    state::State,
};
use crate::{Cell, CellSet, DigitSet, board::MAX_SIDE};

pub(super) struct CageCheck {
    cells: ArrayVec<Cell, MAX_SIDE>,
    /// An unused lane has the empty set, which nothing fits.
    sets: Vec<[u16; LANES]>,
    /// The other cells of some houses. A digit that one of these lacks must be in the cage.
    rests_of_houses: Vec<ArrayVec<Cell, MAX_SIDE>>,
}

/// A house with fewer of a cage's cells seldom needs the cage for a digit.
const FEWEST_SHARED_CELLS: usize = 3;

impl CageCheck {
    pub fn new(cells: CellSet, sets: &[DigitSet]) -> Self {
        let lanes = |sets: &[DigitSet]| std::array::from_fn(|at| sets.get(at).map_or(0, |it| it.0));
        // More cells than digits fit no set.
        Self {
            cells: cells.iter().take(MAX_SIDE).collect(),
            sets: sets.chunks(LANES).map(lanes).collect(),
            rests_of_houses: Vec::new(),
        }
    }

    /// From now on it keeps only the sets with the digits that its houses have no other place for.
    pub fn strengthen(&mut self, network: &Network) {
        let cells = CellSet::from_iter(self.cells.iter().copied());
        let houses = network.houses.iter().map(|&(_, members)| members);
        let crossed = houses.filter(|&house| (house & cells).len() >= FEWEST_SHARED_CELLS);
        self.rests_of_houses = crossed.map(|house| (house - cells).iter().collect()).collect();
    }

    #[inline(always)]
    pub fn narrow<S: Simd>(&self, simd: S, state: &mut State, network: &Network) -> bool {
        // With a known count, the loops unroll and the options stay in registers.
        match &self.cells[..] {
            cells @ [_, _] => self.narrow_at_most::<S, 2>(simd, cells, state, network),
            cells @ [_, _, _] => self.narrow_at_most::<S, 3>(simd, cells, state, network),
            cells @ [_, _, _, _] => self.narrow_at_most::<S, 4>(simd, cells, state, network),
            cells @ [_, _, _, _, _] => self.narrow_at_most::<S, 5>(simd, cells, state, network),
            cells => self.narrow_at_most::<S, MAX_SIDE>(simd, cells, state, network),
        }
    }

    #[inline(always)]
    fn narrow_at_most<S: Simd, const N: usize>(
        &self,
        simd: S,
        cells: &[Cell],
        state: &mut State,
        network: &Network,
    ) -> bool {
        let none = u16x16::splat(simd, 0);
        let (mut allowed, mut optional) = ([0; N], 0);
        let mut options = [none; N];
        let options = &mut options[..cells.len()];
        let mut required = 0;
        for rest in &self.rests_of_houses {
            let elsewhere = rest.iter().fold(0, |all, cell| all | state.cells[cell.index()].0);
            required |= network.rules.shape().digits().0 & !elsewhere;
        }
        for &sets in &self.sets {
            let sets = u16x16::load_array(simd, sets);
            // Within each set: naked singles, then hidden singles. A lane with a fault is dropped.
            let (mut naked, mut faults) = (none, !sets & required);
            for (options, cell) in options.iter_mut().zip(cells) {
                *options = sets & state.cells[cell.index()].0;
                let single = is_single(*options).select(*options, none);
                faults |= naked & single;
                naked |= single;
            }
            let (mut once, mut twice) = (none, none);
            for options in &mut *options {
                *options = is_single(*options).select(*options, *options & !naked);
                twice |= once & *options;
                once |= *options;
            }
            faults |= once ^ sets;
            for options in &mut *options {
                let hidden = *options & !twice;
                faults |= (hidden & (hidden - 1)) | options.simd_eq(0).select(!none, none);
                *options = hidden.simd_eq(0).select(*options, hidden);
            }
            let fits = faults.simd_eq(0);
            for (allowed, &options) in allowed.iter_mut().zip(&*options) {
                *allowed |= union(fits.select(options, none));
            }
            optional |= union(fits.select(!sets, none));
        }
        if allowed[0] == 0 {
            return false;
        }
        for (&cell, allowed) in cells.iter().zip(allowed) {
            state.restrict(cell, DigitSet(allowed));
            optional |= if DigitSet(allowed).at_most_one() { allowed } else { 0 };
        }
        for needed in DigitSet(!optional).iter() {
            state.exclude(simd, network, needed.into(), cells, network.rules.shape().all_cells());
        }
        true
    }
}

/// An empty lane counts too.
#[inline(always)]
fn is_single<S: Simd>(digits: u16x16<S>) -> <u16x16<S> as SimdBase<S>>::Mask {
    (digits & (digits - 1)).simd_eq(0)
}

#[inline(always)]
fn union<S: Simd>(digits: u16x16<S>) -> u16 {
    let (low, high) = digits.split();
    let [first, second] = (low | high).bitcast::<u64x2<S>>().to_array();
    let quarters = first | second;
    let halves = quarters | quarters >> 32;
    (halves | halves >> 16) as u16
}
