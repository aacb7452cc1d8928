//! The digits in a cage differ, and add up to its sum if it has one.

use super::prelude::*;
use crate::rules::with_sum;

pub(in crate::rules) const CAGE: Definition = Definition {
    form: Form::Cage,
    add: |rule, model| match rule.value() {
        Some(sum) => model.cage(rule.cell_set(), sum.into()),
        None => model.all_different(rule.cell_set()),
    },
    is_broken: |rule, filling| {
        let placed: DigitSet = rule.cells.iter().filter_map(|&cell| filling.grid[cell]).collect();
        let can_make = |sum: u16| {
            let sets = with_sum(filling.shape.size(), rule.cells.len(), sum.into());
            sets.iter().any(|&set| (placed - set).is_empty())
        };
        filling.repeats(rule.cell_set().iter()) || !rule.value().is_none_or(can_make)
    },
    narrow: None,
    figures: |rule, _, _| vec![Figure::Cage(rule.cell_set(), rule.value())],
};

/// Covers the board with small cages, which the generator then joins.
pub(in crate::rules) fn propose(proposal: &mut Proposal) {
    loop {
        if let Some(cages) = proposal.cages(proposal.shape.all_cells()) {
            return proposal.rules.extend(cages);
        }
    }
}

/// Of this many cages, one starts with three cells and the rest with two.
const ONE_TRIPLE_IN: usize = 3;
const LARGEST_CAGE: usize = 5;

impl Proposal<'_> {
    /// Divides the cells into cages of two cells or a few more. `None` if a cell is left alone.
    pub fn cages(&mut self, cells: CellSet) -> Option<Vec<Rule>> {
        let (mut free, mut cages) = (cells, Vec::<CellSet>::new());
        let (shape, order) = (self.shape, self.shuffled(cells.iter()));
        while !free.is_empty() {
            // A cell with few free neighbours goes first, before it is cut off.
            let starts = order.iter().copied().filter(|&cell| free.contains(cell));
            let start = starts.min_by_key(|&cell| {
                shape.neighbours(cell).filter(|&it| free.contains(it)).count()
            })?;
            let mut cage = CellSet::from(start);
            for _ in 0..1 + usize::from(self.random.below(ONE_TRIPLE_IN) == 0) {
                let around = cage.iter().flat_map(|cell| shape.neighbours(cell));
                let around = self.shuffled(around.filter(|&cell| (free - cage).contains(cell)));
                let mut larger = around.into_iter().map(|cell| cage | cell.into());
                cage = larger.find(|&cells| self.cage(cells).is_some()).unwrap_or(cage);
            }
            free = free - cage;
            if cage.len() > 1 {
                cages.push(cage);
            } else {
                let host = cages.iter_mut().filter(|host| self.cage(**host | cage).is_some());
                let host = host.min_by_key(|host| host.len())?;
                *host = *host | cage;
            }
        }
        cages.into_iter().map(|cells| self.cage(cells)).collect()
    }

    /// `None` unless the cells are joined, compact, and have different digits.
    pub fn cage(&self, cells: CellSet) -> Option<Rule> {
        let digits: DigitSet = cells.iter().filter_map(|cell| self.solution[cell]).collect();
        let span = |of: fn((usize, usize)) -> usize| {
            let lines = || cells.iter().map(|cell| of(self.shape.position(cell)));
            lines().max().unwrap_or_default() - lines().min().unwrap_or_default() + 1
        };
        let is_good = digits.len() == cells.len()
            && cells.len() <= LARGEST_CAGE.min(self.shape.size().side() - 2)
            && span(|place| place.0).max(span(|place| place.1)) <= 3
            && self.shape.connected(cells.first()?, cells) == cells;
        is_good.then(|| Rule::new(RuleKind::Cage, cells.iter(), [digits.sum() as u16]))
    }
}
