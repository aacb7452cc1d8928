//! The cages that the edge of each area cuts. Only they change what the rule of 45 says as a board fills.

use std::ops::{ControlFlow, Range};

use smallvec::SmallVec;

use super::areas::{Area, Balance, disjoint, takes_cage};
use crate::{CellSet, Grid, Size, board::count_ones};

pub(crate) struct Rims {
    /// They do not overlap.
    cages: Vec<(CellSet, i32)>,
    /// One for each area.
    rims: Vec<Rim>,
    cuts: Vec<Cut>,
    /// The cells of the cages that overlap one of those.
    overlapping: CellSet,
}

struct Rim {
    area: CellSet,
    /// The area's cells that are in no cage.
    loose: CellSet,
    /// Those, and the cells of the cut cages.
    reach: CellSet,
    /// What the cages wholly inside leave of the area's sum.
    total: i32,
    cuts: Range<usize>,
}

/// A cage, with a bit for each of its cells that lies in the area.
struct Cut {
    cage: usize,
    inside: u16,
}

/// The rims on a board that is partly filled.
pub(crate) struct OpenRims<'a> {
    rims: &'a Rims,
    grid: &'a Grid,
    blanks: CellSet,
    changed: CellSet,
    /// For each cage, a bit for each of its blanks.
    blanks_by_cage: SmallVec<[u16; 64]>,
}

impl Rims {
    pub(super) fn new(
        size: Size,
        areas: &[Area],
        all: impl Iterator<Item = (CellSet, i32)> + Clone,
    ) -> Self {
        let (cages, mut cuts) = (disjoint(all.clone()), Vec::with_capacity(8 * areas.len()));
        let others = all.filter(|cage| !cages.contains(cage));
        let overlapping = others.fold(CellSet::default(), |all, cage| all | cage.0);
        let members =
            Vec::from_iter(cages.iter().map(|it| SmallVec::<[_; 16]>::from_iter(it.0.iter())));
        let rims = Vec::from_iter(areas.iter().map(|Area { houses, cells: area }| {
            let (mut loose, mut reach, first) = (*area, *area, cuts.len());
            let mut total = size.house_sum() * houses.len() as i32;
            for (cage, &(cells, sum)) in cages.iter().enumerate() {
                if cells.is_within(*area) {
                    (reach, total) = (reach - cells, total - sum);
                } else if cells.overlaps(*area) {
                    let inside = members[cage].iter().map(|&cell| area.contains(cell));
                    cuts.push(Cut { cage, inside: bits(inside) });
                    reach = reach | cells;
                }
                loose = loose - cells;
            }
            Rim { area: *area, loose, reach, total, cuts: first..cuts.len() }
        }));
        Self { cages, rims, cuts, overlapping }
    }

    pub fn cages(&self) -> &[(CellSet, i32)] {
        &self.cages
    }

    /// Areas on which no `changed` cell bears are passed over.
    pub fn on<'a>(&'a self, grid: &'a Grid, mut changed: CellSet) -> OpenRims<'a> {
        let cells = grid.size().shape().cells();
        let blanks = CellSet::from_iter(cells.filter(|&cell| grid[cell].is_none()));
        let of_cage = |cells: CellSet| bits(cells.iter().map(|cell| grid[cell].is_none()));
        let blanks_by_cage = self.cages.iter().map(|cage| of_cage(cage.0)).collect();
        if changed.overlaps(self.overlapping) {
            changed = changed | self.overlapping;
        }
        OpenRims { rims: self, grid, blanks, changed, blanks_by_cage }
    }
}

impl OpenRims<'_> {
    /// Visits those [balances](Area::balances) of the area's blanks that have few cells, and are
    /// differences or are not. Each is upright, and comes with its place among the three.
    #[inline]
    pub fn each_balance(
        &self,
        area: usize,
        most_cells: usize,
        is_difference: bool,
        mut visit: impl FnMut(usize, Balance) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let rim = &self.rims.rims[area];
        if !rim.reach.overlaps(self.changed) {
            return ControlFlow::Continue(());
        }
        let loose = (rim.loose & self.blanks).iter().take(most_cells + 1).count();
        let (mut plus, mut minus) = ([loose; 3], [0; 3]);
        for (_, [count_in, count_out]) in self.cuts(rim) {
            for (nth, takes) in takes_cage(count_in, count_out).into_iter().enumerate() {
                plus[nth] += usize::from(!takes) * count_in;
                minus[nth] += usize::from(takes) * count_out;
            }
        }
        let mut earlier = [None; 3];
        for nth in 0..3 {
            if (1..=most_cells).contains(&(plus[nth] + minus[nth]))
                && is_difference == (plus[nth] > 0 && minus[nth] > 0)
            {
                let balance = self.balance(rim, nth);
                if !earlier.contains(&Some(balance)) {
                    earlier[nth] = Some(balance);
                    visit(nth, balance)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Each cut cage, with how many blanks it has inside and outside.
    #[inline]
    fn cuts(&self, rim: &Rim) -> impl Iterator<Item = (usize, [usize; 2])> {
        let blanks_by_cage = &self.blanks_by_cage[..];
        self.rims.cuts[rim.cuts.clone()].iter().map(|&Cut { cage, inside }| {
            let blanks = blanks_by_cage[cage];
            (cage, [count_ones(blanks & inside), count_ones(blanks & !inside)])
        })
    }

    fn balance(&self, rim: &Rim, nth: usize) -> Balance {
        let (mut plus, mut minus, mut total) =
            (rim.reach & rim.area, CellSet::default(), rim.total);
        for (cage, [count_in, count_out]) in self.cuts(rim) {
            if takes_cage(count_in, count_out)[nth] {
                let (cells, sum) = self.rims.cages[cage];
                (plus, minus, total) = (plus - cells, minus | (cells - rim.area), total - sum);
            }
        }
        let placed = |cells: CellSet| {
            let digits = (cells - self.blanks).iter().filter_map(|cell| self.grid[cell]);
            digits.map(|digit| i32::from(digit.get())).sum::<i32>()
        };
        total += placed(minus) - placed(plus);
        Balance { plus: plus & self.blanks, minus: minus & self.blanks, total }.upright()
    }
}

fn bits(flags: impl Iterator<Item = bool>) -> u16 {
    flags.zip(0..u16::BITS).fold(0, |all, (flag, at)| all | u16::from(flag) << at)
}
