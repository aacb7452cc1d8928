//! Finds combinations of sets with a small union, for subsets, fish and almost locked sets.

use std::ops::BitOr;

use crate::{
    DigitSet,
    board::{Slots, count_ones},
    logic::found::{Flow, GO_ON},
};

pub(in crate::logic) trait SmallSet:
    Copy + Default + BitOr<Output = Self>
{
    fn members(self) -> usize;
}

impl SmallSet for DigitSet {
    fn members(self) -> usize {
        count_ones(self.0)
    }
}

impl SmallSet for Slots {
    fn members(self) -> usize {
        count_ones(self.0)
    }
}

/// Visits each group of `count` sets whose union has at most `most` members, as the group's
/// positions in `sets` and that union. A set of one would be a single, and is left out.
pub(in crate::logic) fn each<S: SmallSet>(
    sets: impl Iterator<Item = S>,
    count: usize,
    most: usize,
    visit: impl FnMut(Slots, S) -> Flow,
) -> Flow {
    each_of_any_size(
        sets.map(|set| if set.members() > 1 { set } else { S::default() }),
        count,
        most,
        visit,
    )
}

/// As [`each`], leaving out only the empty sets.
pub(in crate::logic) fn each_of_any_size<S: SmallSet>(
    sets: impl Iterator<Item = S>,
    count: usize,
    most: usize,
    visit: impl FnMut(Slots, S) -> Flow,
) -> Flow {
    let mut search = Search { sets: [S::default(); 16], most, visit };
    let mut usable = 0;
    for (index, set) in sets.enumerate() {
        search.sets[index] = set;
        usable |= u16::from(set.members().wrapping_sub(1) < most) << index;
    }
    match count {
        0 => (search.visit)(Slots::default(), S::default()),
        _ => search.extend(Slots(usable), count, Slots::default(), S::default()),
    }
}

struct Search<S, F> {
    sets: [S; 16],
    most: usize,
    visit: F,
}

impl<S: SmallSet, F: FnMut(Slots, S) -> Flow> Search<S, F> {
    /// Adds `more` sets to the group. Each of the `fitting` ones keeps its union small enough.
    fn extend(&mut self, mut fitting: Slots, more: usize, group: Slots, union: S) -> Flow {
        for index in fitting.iter().take((fitting.members() + 1).saturating_sub(more)) {
            fitting = fitting - Slots::only(index);
            let (group, union) = (group | Slots::only(index), union | self.sets[index]);
            if more == 1 {
                (self.visit)(group, union)?;
                continue;
            }
            let fits = |at: usize| u16::from((union | self.sets[at]).members() <= self.most) << at;
            let still = Slots(fitting.iter().map(fits).sum());
            if still.members() + 1 >= more {
                self.extend(still, more - 1, group, union)?;
            }
        }
        GO_ON
    }
}
