//! Narrows cells whose digits, each times a weight, make a total.

use smallvec::SmallVec;

use super::state::State;
use crate::{
    Cell, CellSet, DigitSet, Shape,
    board::{HouseKind, MAX_SIDE},
};

type Cells = SmallVec<[Cell; MAX_SIDE]>;

pub(super) struct SumCheck {
    /// Peers with one weight. Their digits differ, which narrows the range of their sum.
    groups: Vec<(i32, Cells)>,
    /// The groups' cells in a row, each with its weight.
    terms: SmallVec<[(Cell, i32); 6]>,
    total: i32,
    /// About how much the groups narrow the sum's range.
    margin: i32,
    /// Whether every weight is 1 or -1.
    is_plain: bool,
}

/// What a group's cells that are still open can add up to.
#[derive(Clone, Copy, Default)]
struct Range {
    /// The different digits with the least sum, and those with the greatest.
    digits: [u16; 2],
    sums: [i32; 2],
    /// The same sums if digits could repeat.
    loose_sums: [i32; 2],
}

impl SumCheck {
    pub fn new(shape: &Shape, terms: &[(Cell, i32)], total: i32) -> Self {
        let mut left = CellSet::from_iter(terms.iter().map(|term| term.0));
        let mut groups = Vec::with_capacity(terms.len());
        let group_from = |&(first, weight): &(Cell, i32), left: CellSet| {
            let (mut cells, mut seeing) = (Cells::new(), left & shape.peers(first));
            cells.push(first);
            for &(cell, _) in terms.iter().filter(|term| term.1 == weight) {
                if seeing.contains(cell) {
                    cells.push(cell);
                    seeing = seeing & shape.peers(cell);
                }
            }
            (weight, cells)
        };
        while let Some(largest) = (terms.iter().filter(|term| left.contains(term.0)))
            .map(|term| group_from(term, left))
            .max_by_key(|(_, cells)| cells.len())
        {
            largest.1.iter().for_each(|&cell| left = left - cell.into());
            groups.push(largest);
        }
        Self::of_groups(groups, total)
    }

    fn of_groups(groups: Vec<(i32, Cells)>, total: i32) -> Self {
        let terms =
            groups.iter().flat_map(|(weight, cells)| cells.iter().map(|&cell| (cell, *weight)));
        let terms = SmallVec::<[_; 6]>::from_iter(terms);
        let narrowing = |(weight, cells): &(i32, Cells)| {
            weight.abs() * (cells.len() * (cells.len() - 1) / 2) as i32
        };
        Self {
            is_plain: terms.iter().all(|(_, weight)| weight.abs() == 1),
            margin: groups.iter().map(narrowing).sum(),
            groups,
            terms,
            total,
        }
    }

    /// The same sum with a group for each row, column or box. A long line is limited by all three.
    pub fn by_houses(
        shape: &Shape,
        mut terms: Vec<(Cell, i32)>,
        total: i32,
        kind: HouseKind,
    ) -> Self {
        let key = |&(cell, weight): &(Cell, i32)| (weight, shape.house_of(cell, kind));
        terms.sort_by_key(key);
        let groups = terms.chunk_by(|a, b| key(a) == key(b));
        let group = |terms: &[(Cell, i32)]| (terms[0].1, terms.iter().map(|term| term.0).collect());
        Self::of_groups(groups.map(group).collect(), total)
    }

    #[inline(always)]
    pub fn narrow(&self, state: &mut State, shape: &Shape) -> bool {
        // The first three open cells, and a place for the rest to overwrite. That saves a branch.
        let (mut rest, mut open, mut open_count) = (self.total, [0; 4], 0);
        // Twice the middle of the sum's range, the width of that range, and the most that one cell adds to it.
        let (mut middle, mut width, mut widest) = (0, 0, 0);
        for (at, &(cell, weight)) in self.terms.iter().enumerate() {
            let digits = state.cells[cell.index()];
            let (least, greatest) = (digits.least(), digits.greatest());
            let span = weight.abs() * (greatest - least);
            (middle, width) = (middle + weight * (least + greatest), width + span);
            (widest, open[open_count.min(3)]) = (widest.max(span), at);
            open_count += usize::from(span != 0);
            rest -= weight * least * i32::from(span == 0);
        }
        let spare = (width - (middle - 2 * self.total).abs()) / 2;
        if open_count > 3 && spare >= widest + self.margin {
            return true;
        }
        let term = |nth: usize| self.terms[open[nth]];
        match open_count {
            0 => return rest == 0,
            1 if self.is_plain => {
                let (cell, sign) = term(0);
                state.restrict(cell, DigitSet::between(sign * rest, sign * rest));
            }
            2 if self.is_plain => {
                let [(a, sign_a), (b, sign_b)] = [term(0), term(1)];
                let digits = [a, b].map(|cell| state.cells[cell.index()].0);
                let [x, y] = two_cells(digits, [sign_a, sign_b], rest, shape.peers(a).contains(b));
                state.restrict(a, DigitSet(x));
                state.restrict(b, DigitSet(y));
            }
            3 if self.is_plain => three_cells(state, shape, [term(0), term(1), term(2)], rest),
            _ => return self.bounds(state, rest),
        }
        true
    }

    #[inline(always)]
    fn bounds(&self, state: &mut State, rest: i32) -> bool {
        let mut ranges = SmallVec::<[Range; 16]>::new();
        // How far the least sum is under the total, and the greatest over it.
        let mut spare = [rest, -rest];
        for (weight, cells) in &self.groups {
            let Some(range) = range(state, cells) else { return false };
            let low = usize::from(*weight < 0);
            spare = [spare[0] - weight * range.sums[low], spare[1] + weight * range.sums[1 - low]];
            ranges.push(range);
        }
        if spare[0] < 0 || spare[1] < 0 {
            return false;
        }
        for ((weight, cells), range) in self.groups.iter().zip(ranges) {
            let low = usize::from(*weight < 0);
            let [up, down] = [spare[low], spare[1 - low]]
                .map(|spare| if self.is_plain { spare } else { spare / weight.abs() });
            if up.min(down) >= MAX_SIDE as i32 - 1 {
                continue;
            }
            // A digit stands in for the nearest of the least digits under it, which uses up the gap.
            let [mut raised, mut lowered] = range.digits;
            raised = smeared(raised, up);
            lowered = smeared(lowered.reverse_bits(), down).reverse_bits();
            let up = up + range.sums[0] - range.loose_sums[0];
            let down = down + range.loose_sums[1] - range.sums[1];
            for &cell in cells {
                let digits = state.cells[cell.index()];
                if !digits.at_most_one() {
                    let near = DigitSet::between(digits.greatest() - down, digits.least() + up);
                    state.restrict(cell, near & DigitSet(raised & lowered));
                }
            }
        }
        true
    }
}

/// The digits, and those up to `reach` above any of them.
#[inline(always)]
fn smeared(mut digits: u16, reach: i32) -> u16 {
    let mut left = reach.min(15);
    for step in [1, 2, 4, 8] {
        digits |= digits << left.min(step);
        left -= left.min(step);
    }
    digits
}

/// Each cell takes the least free digit that is not under its own least, and likewise from the top.
/// `None` if the digits run out.
#[inline(always)]
fn range(state: &State, cells: &[Cell]) -> Option<Range> {
    let open = || cells.iter().map(|cell| state.cells[cell.index()]).filter(|it| !it.at_most_one());
    let all = open().fold(0, |all, digits| all | digits.0);
    let mut range = Range::default();
    for digits in open() {
        let (least, greatest) = (digits.least(), digits.greatest());
        let low = DigitSet(all & !range.digits[0] & (!0 << (least - 1)));
        let high = DigitSet(all & !range.digits[1] & (!0 >> (16 - greatest)));
        if low.is_empty() || high.is_empty() {
            return None;
        }
        let taken = [low.least(), high.greatest()];
        for (end, loose) in [least, greatest].into_iter().enumerate() {
            range.digits[end] |= 1 << (taken[end] - 1);
            range.sums[end] += taken[end];
            range.loose_sums[end] += loose;
        }
    }
    Some(range)
}

/// The digits of two cells that make the total, with weights of 1 or -1.
#[inline(always)]
fn two_cells([a, b]: [u16; 2], signs: [i32; 2], total: i32, are_peers: bool) -> [u16; 2] {
    let total = total * signs[0];
    let shifted = |digits: u16, by: i32| match by {
        -16..=16 => ((u64::from(digits) << (by + 16)) >> 16) as u16,
        _ => 0,
    };
    if signs[0] != signs[1] {
        let a = if are_peers && total == 0 { 0 } else { a & shifted(b, total) };
        return [a, shifted(a, -total)];
    }
    // Reversing the bits turns each digit into 17 less that digit.
    let half = if are_peers && total % 2 == 0 { shifted(1, total / 2 - 1) } else { 0 };
    let a = a & !half & shifted(b.reverse_bits(), total - 17);
    [a, shifted(a.reverse_bits(), total - 17)]
}

#[inline(always)]
fn three_cells(state: &mut State, shape: &Shape, terms: [(Cell, i32); 3], rest: i32) {
    let [(a, sign_a), (b, sign_b), (c, sign_c)] = terms;
    let sees_first = [b, c].map(|cell| if shape.peers(a).contains(cell) { !0 } else { 0 });
    let (are_peers, mut allowed) = (shape.peers(b).contains(c), [0; 3]);
    for digit in state.cells[a.index()].iter() {
        let bit = DigitSet::from(digit).0;
        let others = [
            state.cells[b.index()].0 & !(bit & sees_first[0]),
            state.cells[c.index()].0 & !(bit & sees_first[1]),
        ];
        let [y, z] =
            two_cells(others, [sign_b, sign_c], rest - sign_a * i32::from(digit.get()), are_peers);
        allowed = [allowed[0] | if y == 0 { 0 } else { bit }, allowed[1] | y, allowed[2] | z];
    }
    for (cell, allowed) in [a, b, c].into_iter().zip(allowed) {
        state.restrict(cell, DigitSet(allowed));
    }
}
