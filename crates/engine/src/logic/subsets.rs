//! The search that naked and hidden subsets share: N sets that hold only N things between them.

use std::ops::BitOr;

use crate::board::Slots;

/// Offers `accept` each group of `N` sets whose union has `N` members, as the group's positions in
/// `sets` and that union, until it accepts one. `len` counts a set's members.
pub(super) fn find_locked<const N: usize, S, R>(
    sets: impl Iterator<Item = S>,
    len: impl Fn(S) -> usize,
    mut accept: impl FnMut(Slots, S) -> Option<R>,
) -> Option<R>
where
    S: Copy + Default + BitOr<Output = S>,
{
    let mut all = [S::default(); 16];
    let mut small = Slots::default();
    for (index, set) in sets.enumerate() {
        all[index] = set;
        if (2..=N).contains(&len(set)) {
            small = small | Slots::only(index);
        }
    }
    extend::<N, S, R>(&all, small, (Slots::default(), S::default()), &len, &mut accept)
}

fn extend<const N: usize, S: Copy + BitOr<Output = S>, R>(
    sets: &[S],
    mut untried: Slots,
    (group, union): (Slots, S),
    len: &impl Fn(S) -> usize,
    accept: &mut impl FnMut(Slots, S) -> Option<R>,
) -> Option<R> {
    if len(union) > N || group.len() + untried.len() < N {
        return None;
    }
    if group.len() == N {
        return accept(group, union);
    }
    untried.iter().find_map(|index| {
        untried = untried - Slots::only(index);
        let larger = (group | Slots::only(index), union | sets[index]);
        extend::<N, S, R>(sets, untried, larger, len, accept)
    })
}
