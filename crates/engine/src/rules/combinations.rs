//! The sets of different digits that make each sum.

use std::sync::OnceLock;

use crate::{DigitSet, Size};

/// The sets of `count` of the size's digits that add up to `sum`.
pub(crate) fn with_sum(size: Size, count: usize, sum: i32) -> &'static [DigitSet] {
    static TABLES: [OnceLock<Vec<Vec<Vec<DigitSet>>>>; Size::ALL.len()] =
        [const { OnceLock::new() }; _];
    let by_count = TABLES[size.index()].get_or_init(|| {
        let by_sum = vec![Vec::new(); size.house_sum() as usize + 1];
        let mut by_count = vec![by_sum; size.side() + 1];
        for set in (0..=size.shape().digits().0).map(DigitSet) {
            by_count[set.len()][set.sum() as usize].push(set);
        }
        by_count
    });
    let sets = by_count.get(count).zip(usize::try_from(sum).ok());
    sets.and_then(|(by_sum, sum)| by_sum.get(sum)).map_or(&[], |sets| sets)
}

impl Size {
    /// The sets of `count` different digits that add up to `sum`, in the order in which people list them.
    pub fn combinations(self, count: usize, sum: u16) -> Vec<DigitSet> {
        let mut sets = with_sum(self, count, sum.into()).to_vec();
        sets.sort_unstable_by(|a, b| a.iter().cmp(b.iter()));
        sets
    }
}

/// The sets of `count` consecutive digits.
pub(super) fn runs(size: Size, count: usize) -> Vec<DigitSet> {
    let (side, count) = (size.side() as i32, count as i32);
    (count..=side).map(|last| DigitSet::between(last - count + 1, last)).collect()
}
