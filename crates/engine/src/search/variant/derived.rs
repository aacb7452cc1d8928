//! The checks that only a hard puzzle repays: long sums house by house, and the rule of 45.

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::{cages::CageCheck, checks::Check, sums::SumCheck};
use crate::{
    CellSet,
    rules::{self, Balance, Model, Relation, with_sum},
};

/// A longer sum prunes too little to pay for its checks.
const MOST_CELLS: usize = 5;

pub(super) fn checks(model: &Model) -> impl Iterator<Item = (CellSet, Check)> {
    let long_sums = model.sums.iter().filter(|sum| sum.terms.len() > model.size().side());
    let by_houses = long_sums.flat_map(move |sum| {
        model.shape.house_kinds().iter().map(move |&kind| {
            let check = SumCheck::by_houses(&model.shape, sum.terms.clone(), sum.total, kind);
            (sum.cells, Check::Sum(check))
        })
    });
    by_houses.chain(rule_of_45(model))
}

/// The smallest first.
fn rule_of_45(model: &Model) -> Vec<(CellSet, Check)> {
    let (shape, size) = (&model.shape, model.size());
    let cages = model.cages.iter().filter_map(|cage| Some((cage.cells, cage.sum?)));
    let sums = model.sums.iter().filter(|sum| sum.terms.iter().all(|&(_, weight)| weight == 1));
    let pairs = model.pairs.iter().filter_map(|pair| match pair.relation {
        Relation::Sum(sum) => Some((CellSet::from_iter(pair.cells), sum.into())),
        _ => None,
    });
    let known = rules::disjoint(cages.chain(sums.map(|sum| (sum.cells, sum.total))).chain(pairs));
    let is_cage = |it: &Balance| {
        it.minus.is_empty()
            && it.plus.iter().all(|cell| (it.plus - cell.into()).is_within(shape.peers(cell)))
    };
    let none = CellSet::default();
    let mut seen = FxHashSet::from_iter(known.iter().map(|&(plus, total)| Balance {
        plus,
        minus: none,
        total,
    }));
    let areas = if known.is_empty() { &[] } else { model.areas() };
    let balances =
        areas.iter().flat_map(|area| area.balances(size.house_sum(), &known, shape.all_cells()));
    seen.reserve(areas.len());
    let mut balances: Vec<Balance> = balances
        .filter(|it| it.cells().len() <= MOST_CELLS)
        .map(Balance::upright)
        .filter(|it| seen.insert(*it))
        .collect();
    balances.sort_by_key(|balance| balance.cells().len());
    let check = |it: Balance| match it.plus.len() {
        count @ 1.. if is_cage(&it) => {
            Check::Cage(CageCheck::new(it.plus, with_sum(size, count, it.total)))
        }
        _ => Check::Sum(SumCheck::new(
            shape,
            &ArrayVec::<_, MOST_CELLS>::from_iter(it.terms()),
            it.total,
        )),
    };
    balances.into_iter().map(|balance| (balance.cells(), check(balance))).collect()
}
