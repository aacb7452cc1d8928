//! The sets of digits that the blanks of a cage or a renban can still hold.

use smallvec::SmallVec;

use super::sums::Allowed;
use crate::{
    CellSet, DigitSet,
    candidates::Candidates,
    logic::{
        deduction::Deduction,
        roles::{ListedSets, Mark, Roles, VariantRoles},
    },
};

/// With more blanks than this, a set only has to cover their candidates. Their order is not tried.
const MOST_ARRANGED: usize = 9;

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
        let cages = position.rules().model().into_iter().flat_map(|model| &model.cages);
        cages.filter(move |cage| cage.cells.overlaps(cells)).filter_map(move |cage| {
            let blanks =
                Some(position.blank_among(cage.cells)).filter(|blanks| !blanks.is_empty())?;
            let placed = DigitSet::from_iter(position.placed_in(cage.cells));
            let sets = cage.sets.iter().filter(|&&set| (placed - set).is_empty());
            Some(Self {
                position,
                mark: Mark::new(cage.rule, cage.cells),
                blanks,
                total: cage.sum.map(|sum| sum - placed.sum()),
                sets: sets.map(|&set| set - placed).collect(),
            })
        })
    }

    /// The wanted sets that the candidates can be arranged into, and what that leaves each blank.
    pub fn fitting(&self, is_wanted: impl Fn(DigitSet) -> bool) -> (Sets, Allowed) {
        let candidates = Sets::from_iter(self.blanks.iter().map(|cell| self.position.digits(cell)));
        let mut allowed = Sets::from_iter(candidates.iter().map(|_| DigitSet::default()));
        let all = candidates.iter().fold(DigitSet::default(), |all, &digits| all | digits);
        let mut fits = |&set: &DigitSet| {
            if !(set - all).is_empty() || candidates.iter().any(|&digits| (digits & set).is_empty())
            {
                false
            } else if candidates.len() > MOST_ARRANGED {
                allowed.iter_mut().for_each(|allowed| *allowed = *allowed | set);
                true
            } else {
                arrange(&candidates, set, 0, &mut [[0; 1 << MOST_ARRANGED >> 6]; 2], &mut allowed)
            }
        };
        let sets = self.sets.iter().copied().filter(|set| is_wanted(*set) && fits(set)).collect();
        (sets, self.blanks.iter().zip(allowed).collect())
    }

    pub fn pattern(&self, sets: &[DigitSet], uses_candidates: bool) -> Deduction {
        let listed = ListedSets::of(sets);
        let Self { mark, blanks, total, .. } = *self;
        let roles = VariantRoles::Cage { mark, blanks, total, sets: listed, uses_candidates };
        Deduction { cells: blanks, roles: Roles::Variant(roles), ..Deduction::default() }
    }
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
