//! The sums that a puzzle's marks give, in a form that can be added and subtracted.

use smallvec::{SmallVec, smallvec};

use crate::{
    Cell, CellSet,
    candidates::Candidates,
    logic::{
        open_sum::{OpenSum, Term},
        roles::Mark,
    },
    rules::{Model, Relation},
};

/// The digits of the cells, each times its weight, add up to the totals.
#[derive(Clone, Default)]
pub(in crate::logic) struct Equation {
    pub terms: SmallVec<[(Cell, i32); 16]>,
    totals: SmallVec<[i32; 4]>,
}

impl Equation {
    pub fn of_cells(cells: CellSet, total: i32) -> Self {
        Self { terms: cells.iter().map(|cell| (cell, 1)).collect(), totals: smallvec![total] }
    }

    pub fn weight(&self, cell: Cell) -> i32 {
        self.terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1)
    }

    /// `sign` is 1 or -1.
    pub fn add(&mut self, other: &Self, sign: i32) {
        for &(cell, weight) in &other.terms {
            match self.terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += sign * weight,
                None => self.terms.push((cell, sign * weight)),
            }
        }
        self.terms.retain(|term| term.1 != 0);
        self.totals.extend(other.totals.iter().map(|total| sign * total));
    }

    pub fn open(&self, position: &Candidates) -> OpenSum {
        let mut sum = OpenSum::default();
        sum.numbers.extend(self.totals.iter().copied().filter(|&total| total != 0));
        for &(cell, weight) in &self.terms {
            match position.grid()[cell] {
                Some(digit) => {
                    sum.numbers.push(-weight * i32::from(digit.get()));
                    sum.placed.insert(cell);
                }
                None => sum.terms.push(Term { cell, weight, digits: position.digits(cell) }),
            }
        }
        if sum.terms.iter().all(|term| term.weight < 0) {
            sum.terms.iter_mut().for_each(|term| term.weight = -term.weight);
            sum.numbers.iter_mut().for_each(|number| *number = -*number);
        }
        sum
    }
}

/// A mark that gives a sum. A region sum line or a zipper gives several.
pub(in crate::logic) struct Source {
    pub mark: Mark,
    pub cells: CellSet,
    pub is_cage: bool,
    pub equation: Equation,
}

impl Source {
    fn new(rule: usize, cells: CellSet, is_cage: bool, equation: Equation) -> Self {
        Self { mark: Mark::new(rule, cells), cells, is_cage, equation }
    }

    pub fn cages(model: &Model, is_wanted: impl Fn(CellSet) -> bool) -> impl Iterator<Item = Self> {
        model.cages.iter().filter(move |cage| is_wanted(cage.cells)).filter_map(|cage| {
            Some(Self::new(cage.rule, cage.cells, true, Equation::of_cells(cage.cells, cage.sum?)))
        })
    }

    /// Arrows, little killers and the like.
    pub fn lines(model: &Model, is_wanted: impl Fn(CellSet) -> bool) -> impl Iterator<Item = Self> {
        model.sums.iter().filter(move |sum| is_wanted(sum.cells)).map(|sum| {
            let equation = Equation { terms: sum.terms[..].into(), totals: smallvec![sum.total] };
            Self::new(sum.rule, sum.cells, false, equation)
        })
    }

    /// Every sum that has a blank, with each X and V.
    pub fn all(position: &Candidates, model: &Model) -> Vec<Self> {
        let is_open = |cells| !position.blank_among(cells).is_empty();
        let dots = model.pairs.iter().filter_map(|pair| {
            let (Relation::Sum(total), cells) = (pair.relation, CellSet::from_iter(pair.cells))
            else {
                return None;
            };
            let equation = Equation::of_cells(cells, total.into());
            is_open(cells).then(|| Self::new(pair.rule, cells, false, equation))
        });
        Self::cages(model, is_open).chain(Self::lines(model, is_open)).chain(dots).collect()
    }
}
