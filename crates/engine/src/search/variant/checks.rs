//! The checks of cages, sums and other rules, and the loop that runs those that are due.

use fearless_simd::Simd;

use super::{
    cages::CageCheck,
    network::{self, Network},
    state::{DeadEnd, State},
    sums::SumCheck,
};
use crate::{CellSet, Rules};

pub(super) enum Check {
    Cage(CageCheck),
    Sum(SumCheck),
    /// The rule with this index narrows its own cells.
    Other(usize),
}

/// The checks that the rules state, each with its cells.
pub(super) fn stated(rules: &Rules) -> impl Iterator<Item = (CellSet, Check)> {
    let (shape, model) = (rules.shape(), network::model(rules));
    let cages =
        model.cages.iter().map(|it| (it.cells, Check::Cage(CageCheck::new(it.cells, &it.sets))));
    let sums = model
        .sums
        .iter()
        .map(|it| (it.cells, Check::Sum(SumCheck::new(shape, &it.terms, it.total))));
    let others = model.others.iter().map(|&rule| {
        let (cells, sets) = (rules.list()[rule].cell_set(), model.listed_sets.get(&rule));
        (cells, sets.map_or(Check::Other(rule), |sets| Check::Cage(CageCheck::new(cells, sets))))
    });
    cages.chain(sums).chain(others)
}

impl State {
    /// Narrows the cells until no check can do more.
    #[inline(always)]
    pub fn propagate<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        checks: &[Check],
    ) -> Result<(), DeadEnd> {
        loop {
            self.spread(simd, network)?;
            self.hidden_singles(simd, network)?;
            // Each of these runs only once the cheaper ones before it find nothing.
            if self.changed.is_empty()
                && !self.run_checks(simd, network, checks)?
                && !(network.is_strong && self.locked_candidates(simd, network))
            {
                return Ok(());
            }
        }
    }

    /// Runs each check that is due once, and returns whether any cell changed.
    #[inline(always)]
    fn run_checks<S: Simd>(
        &mut self,
        simd: S,
        network: &Network,
        checks: &[Check],
    ) -> Result<bool, DeadEnd> {
        let mut has_changed = false;
        for word in 0..checks.len().div_ceil(64) {
            let mut later = !0;
            while self.due[word] & later != 0 {
                let bit = (self.due[word] & later).trailing_zeros();
                let at = word * 64 + bit as usize;
                later = !1 << bit;
                let holds = match &checks[at] {
                    Check::Cage(cage) => cage.narrow(simd, self, network),
                    Check::Sum(sum) => sum.narrow(self, network.rules.shape()),
                    Check::Other(rule) => self.other(network, *rule),
                };
                self.due[word] &= !(1 << bit);
                has_changed |= !self.changed.is_empty();
                holds.then_some(()).ok_or(DeadEnd)?;
                self.spread(simd, network)?;
            }
        }
        Ok(has_changed)
    }

    fn other(&mut self, network: &Network, rule: usize) -> bool {
        let (rule, mut narrowed) = (&network.rules.list()[rule], self.cells);
        if let Some(narrow) = rule.kind.definition().narrow {
            narrow(rule, network.rules.size(), &mut narrowed);
        }
        rule.cells.iter().for_each(|&cell| self.restrict(cell, narrowed[cell.index()]));
        true
    }
}
