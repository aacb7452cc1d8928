//! The sets of digits that the blanks of a cage or a renban can still hold.

use smallvec::SmallVec;

use super::sums::Allowed;
use crate::{
    CellSet, DigitSet,
    board::MAX_SIDE,
    candidates::Candidates,
    logic::{
        deduction::Deduction,
        roles::{ListedSets, Mark, Roles, VariantRoles},
    },
    rules::Cage,
};

/// With more blanks than this, a set only has to cover their candidates. Their order is not tried.
pub(super) const MOST_ARRANGED: usize = 9;
/// For each rank in a set of up to six digits, a bit for each subset that lacks it.
const SUBSETS_WITHOUT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

pub(in crate::logic) type Sets = SmallVec<[DigitSet; 16]>;

pub(in crate::logic) struct OpenCage<'a> {
    position: &'a Candidates,
    pub mark: Mark,
    pub blanks: CellSet,
    /// What the blanks of a killer cage add up to.
    pub total: Option<i32>,
    /// Those that go with the placed digits, and without them.
    pub sets: Sets,
}

impl<'a> OpenCage<'a> {
    /// The cages that have a blank, and one of these cells.
    pub fn each(position: &'a Candidates, cells: CellSet) -> impl Iterator<Item = Self> {
        Self::those(position, move |cage| cage.cells.overlaps(cells))
    }

    /// Of those, the killer cages or the rest.
    pub fn of_kind(
        position: &'a Candidates,
        cells: CellSet,
        has_sum: bool,
    ) -> impl Iterator<Item = Self> {
        Self::those(position, move |cage| {
            cage.sum.is_some() == has_sum && cage.cells.overlaps(cells)
        })
    }

    fn those(
        position: &'a Candidates,
        is_wanted: impl Fn(&&Cage) -> bool,
    ) -> impl Iterator<Item = Self> {
        let cages = position.rules().model().map_or(&[][..], |model| &model.cages);
        cages.iter().filter(is_wanted).filter_map(move |cage| {
            let blanks =
                Some(position.blank_among(cage.cells)).filter(|blanks| !blanks.is_empty())?;
            let placed = DigitSet::from_iter(position.placed_in(cage.cells));
            Some(Self {
                position,
                mark: Mark::new(cage.rule, cage.cells),
                blanks,
                total: cage.sum.map(|sum| sum - placed.sum()),
                sets: sets_left(&cage.sets, placed),
            })
        })
    }

    /// The wanted sets that the candidates can be arranged into, and what that leaves each blank.
    pub fn fitting(&self, is_wanted: impl Fn(DigitSet) -> bool) -> (Sets, Allowed) {
        let (mut candidates, mut count) = ([DigitSet::default(); MAX_SIDE], 0);
        for (digits, cell) in candidates.iter_mut().zip(self.blanks.iter()) {
            (*digits, count) = (self.position.digits(cell), count + 1);
        }
        let (mut allowed, mut sets) = ([DigitSet::default(); MAX_SIDE], Sets::new());
        for &set in &self.sets {
            if is_wanted(set) && fits(&candidates[..count], set, &mut allowed) {
                sets.push(set);
            }
        }
        (sets, self.blanks.iter().zip(allowed).collect())
    }

    /// Whether some candidate is not allowed.
    pub fn loses_any(&self, allowed: &Allowed) -> bool {
        allowed.iter().any(|&(cell, digits)| !(self.position.digits(cell) - digits).is_empty())
    }

    pub fn pattern(&self, sets: &[DigitSet], uses_candidates: bool) -> Deduction {
        let listed = ListedSets::of(sets);
        let Self { mark, blanks, total, .. } = *self;
        let roles = VariantRoles::Cage { mark, blanks, total, sets: listed, uses_candidates };
        Deduction { cells: blanks, roles: Roles::Variant(roles), ..Deduction::default() }
    }
}

/// Those of the sets that have the placed digits, without them.
pub(super) fn sets_left(sets: &[DigitSet], placed: DigitSet) -> Sets {
    sets.iter().filter(|&&set| (placed - set).is_empty()).map(|&set| set - placed).collect()
}

/// Whether cells with these candidates can hold the set. If so, each cell's digits are added to `allowed`.
#[inline]
pub(super) fn fits(cells: &[DigitSet], set: DigitSet, allowed: &mut [DigitSet; MAX_SIDE]) -> bool {
    let (mut missing, mut has_idle_cell) = (set, false);
    for &digits in cells {
        (missing, has_idle_cell) = (missing - digits, has_idle_cell | (digits & set).is_empty());
    }
    match cells.len() {
        _ if has_idle_cell || !missing.is_empty() => false,
        1 => arrange_few::<1>(cells, set, allowed),
        2 => arrange_few::<2>(cells, set, allowed),
        3 => arrange_few::<3>(cells, set, allowed),
        4 => arrange_few::<4>(cells, set, allowed),
        5 => arrange_few::<5>(cells, set, allowed),
        6 => arrange_few::<6>(cells, set, allowed),
        ..=MOST_ARRANGED => arrange(cells, set, 0, &mut [[0; 1 << MOST_ARRANGED >> 6]; 2], allowed),
        count => {
            allowed[..count].iter_mut().for_each(|allowed| *allowed = *allowed | set);
            true
        }
    }
}

/// As [`arrange`] with no branches. One word has a bit for each subset that the first cells can hold.
fn arrange_few<const COUNT: usize>(
    cells: &[DigitSet],
    set: DigitSet,
    allowed: &mut [DigitSet; MAX_SIDE],
) -> bool {
    let (cells, mut rest) = (&cells[..COUNT], set.0);
    let digits: [u16; COUNT] = std::array::from_fn(|_| {
        let least = rest & rest.wrapping_neg();
        rest ^= least;
        least
    });
    let takes = |at: usize, rank: usize| {
        SUBSETS_WITHOUT[rank] & u64::from(cells[at].0 & digits[rank] != 0).wrapping_neg()
    };
    let (mut before, mut reached) = ([0; COUNT], 1);
    for (at, before) in before.iter_mut().enumerate() {
        *before = reached;
        reached = (0..COUNT).fold(0, |all, rank| all | (reached & takes(at, rank)) << (1 << rank));
    }
    let mut wanted = reached;
    for at in (0..COUNT).rev() {
        let after = std::mem::take(&mut wanted);
        for (rank, digit) in digits.into_iter().enumerate() {
            let from = after >> (1 << rank) & takes(at, rank) & before[at];
            allowed[at].0 |= digit * u16::from(from != 0);
            wanted |= from;
        }
    }
    reached != 0
}

/// Whether the cells can each take one of the set's digits that are not `used`, by their rank in it.
/// `known` has one bit for each value of `used`: whether it was tried, and whether it worked.
fn arrange(
    cells: &[DigitSet],
    set: DigitSet,
    used: usize,
    known: &mut [[u64; 1 << MOST_ARRANGED >> 6]; 2],
    allowed: &mut [DigitSet],
) -> bool {
    let Some((first, rest)) = cells.split_first() else { return true };
    let (word, bit) = (used / 64, 1 << (used % 64));
    if known[0][word] & bit == 0 {
        known[0][word] |= bit;
        for (rank, digit) in set.iter().enumerate() {
            if used >> rank & 1 == 0
                && first.contains(digit)
                && arrange(rest, set, used | 1 << rank, known, &mut allowed[1..])
            {
                allowed[0] = allowed[0] | digit.into();
                known[1][word] |= bit;
            }
        }
    }
    known[1][word] & bit != 0
}

#[test]
fn few_cells_are_arranged_as_many_are() {
    let mut random = crate::random::Random::new(1);
    for set in (1..512).map(DigitSet).filter(|set| set.len() <= 6) {
        let cells = Vec::from_iter(set.iter().map(|_| DigitSet(random.below(512) as u16)));
        let [mut quick, mut plain] = [[DigitSet::default(); MAX_SIDE]; 2];
        let does_fit = arrange(&cells, set, 0, &mut Default::default(), &mut plain);
        assert_eq!((fits(&cells, set, &mut quick), quick), (does_fit, plain), "{set:?} {cells:?}");
    }
}
