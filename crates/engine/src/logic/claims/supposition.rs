//! The candidates that a player has in mind while following a case.

use super::reading::{Candidate, Named, Reading};
use crate::{Cell, CellSet, Digit, DigitSet, Rule};

type Test<'a> = &'a dyn Fn(&[Candidate]) -> bool;

#[derive(Clone)]
pub(super) struct Supposition<'a> {
    it: Reading<'a>,
    options: Vec<DigitSet>,
    /// The rules that the reason names and that tie each cell to its neighbours, with no mark.
    unmarked: Vec<&'a Rule>,
}

impl<'a> Supposition<'a> {
    pub fn none(it: &Reading<'a>) -> Self {
        let options = it.shape().cells().map(|cell| it.position.options(cell)).collect();
        let named = it.all_rules().into_iter().map(|(rule, _)| rule);
        let unmarked = named.filter(|rule| rule.cells.is_empty() && !it.pairs_of(rule).is_empty());
        Self { it: *it, options, unmarked: unmarked.collect() }
    }

    pub fn options(&self, cell: Cell) -> DigitSet {
        self.options[cell.index()]
    }

    /// With a cell that has the digit already.
    pub fn places(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self.options(cell).contains(digit)).collect()
    }

    /// If that leaves one digit, the other cells lose what cannot go with it.
    pub fn keep(&mut self, cell: Cell, digits: DigitSet) {
        self.options[cell.index()] = self.options(cell) & digits;
        let Some(digit) = digits.single() else { return };
        for other in (self.it.blanks(self.it.shape().all_cells()) - cell.into()).iter() {
            let left = self.options(other).iter();
            let left = left.filter(|&own| !self.clash((cell, digit), (other, own)));
            self.options[other.index()] = left.collect();
        }
    }

    pub fn put(&mut self, way: &[Candidate]) {
        way.iter().for_each(|&(cell, digit)| self.keep(cell, digit.into()));
    }

    /// The digit is in one of these cells.
    pub fn confine(&mut self, digit: Digit, places: CellSet) {
        if let [cell] = Vec::from(places)[..] {
            return self.keep(cell, digit.into());
        }
        for cell in self.it.shape().cells().filter(|&cell| self.it.all_see(places, cell.into())) {
            self.options[cell.index()] = self.options[cell.index()] - digit.into();
        }
    }

    fn clash(&self, a: Candidate, b: Candidate) -> bool {
        let are_neighbours = || {
            let (a, b) = (self.it.shape().position(a.0), self.it.shape().position(b.0));
            a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
        };
        a.1 == b.1 && self.it.sees(a.0, b.0)
            || self.unmarked.iter().any(|rule| are_neighbours() && self.it.breaks(rule, &[a, b]))
    }

    /// The ways to fill the cells that keep the rules with their placed digits. The test is asked after
    /// each cell.
    pub fn ways(&self, cells: &[Cell], rules: &[Named], test: Test) -> Vec<Vec<Candidate>> {
        let mut ways = Vec::new();
        self.search(cells, rules, test, &mut |way| {
            ways.push(way.to_vec());
            false
        });
        ways
    }

    pub fn has_way(&self, cells: &[Cell], rules: &[Named], test: Test) -> bool {
        self.search(cells, rules, test, &mut |_| true)
    }

    fn search(
        &self,
        cells: &[Cell],
        rules: &[Named],
        test: Test,
        is_enough: &mut dyn FnMut(&[Candidate]) -> bool,
    ) -> bool {
        let marks = rules.iter().map(|&(rule, _)| rule).filter(|rule| !rule.cells.is_empty());
        let marks = Vec::from_iter(marks);
        let placed = marks.iter().flat_map(|rule| &rule.cells);
        let placed = placed.filter_map(|&cell| Some((cell, self.it.position.grid()[cell]?)));
        let placed = Vec::from_iter(placed);
        let is_good = |way: &[Candidate]| {
            let (&last, all) = (way.last().unwrap(), [&placed[..], way].concat());
            all[..all.len() - 1].iter().all(|&other| !self.clash(other, last))
                && test(way)
                && marks.iter().all(|rule| !self.it.breaks(rule, &all))
        };
        self.extend(cells, &mut Vec::new(), &is_good, is_enough)
    }

    fn extend(
        &self,
        cells: &[Cell],
        way: &mut Vec<Candidate>,
        is_good: Test,
        is_enough: &mut dyn FnMut(&[Candidate]) -> bool,
    ) -> bool {
        let Some(&cell) = cells.get(way.len()) else { return is_enough(way) };
        self.options(cell).iter().any(|digit| {
            way.push((cell, digit));
            let is_done = is_good(way) && self.extend(cells, way, is_good, is_enough);
            way.pop();
            is_done
        })
    }

    /// These cells, then the other blanks that the rules tie to them, nearest first.
    pub fn with_tied(&self, cells: CellSet, rules: &[Named]) -> Vec<Cell> {
        let marks = rules.iter().map(|&(rule, _)| rule).filter(|rule| !rule.cells.is_empty());
        let ties = Vec::from_iter(marks.flat_map(|rule| match self.it.pairs_of(rule) {
            pairs if pairs.is_empty() || rule.kind.definition().narrow.is_some() => {
                vec![rule.cell_set()]
            }
            pairs => pairs,
        }));
        let (mut order, mut reached, mut new) = (Vec::new(), cells, cells);
        while !new.is_empty() {
            let mut next = Vec::from(new);
            next.sort_by_key(|&cell| self.options(cell).len());
            order.extend(next);
            let tied = ties.iter().filter(|tie| tie.overlaps(new)).flat_map(|tie| tie.iter());
            new = self.it.blanks(tied.collect()) - reached;
            reached = reached | new;
        }
        order
    }
}
