//! Singles and locked candidates, applied once to all of one board or of two, with no branch.

use fearless_simd::{prelude::*, u32x4};

use super::{bits::CELLS, rules::*};

/// How many vectors hold the nine digits.
pub const PAIRS: usize = 5;

/// Each is not zero on a board that has any.
pub struct Pass<P> {
    pub faults: P,
    pub changes: P,
}

/// `open_cells` is the cells with several candidates, before and after.
#[inline(always)]
pub fn pass<S: Simd, P: Pair<S>>(pairs: &mut [P; PAIRS], open_cells: &mut P) -> Pass<P> {
    let (simd, undecided, before) = (open_cells.token(), *open_cells, *pairs);
    let zero = P::splat(simd, 0);
    let everywhere = P::block_splat(u32x4::load_array(simd, [CELLS, CELLS, CELLS, 0]));
    let mut open_rows = [zero; PAIRS];
    let mut taken = !undecided;
    for (places, open) in pairs.iter_mut().zip(&mut open_rows) {
        let naked_singles = *places & !undecided;
        *places &= !(rows_with_any(naked_singles) & undecided);
        *places = pair_columns_with_boxes(pair_rows_with_boxes(*places));
        // Pairing off turns the hidden singles of columns and boxes into those of rows.
        *open = rows_with_several(*places);
        taken |= *places & !*open;
    }
    taken |= taken.swapped();
    let mut changes = zero;
    for (pair, open) in open_rows.into_iter().enumerate() {
        pairs[pair] &= !(taken & open);
        changes |= pairs[pair] ^ before[pair];
    }
    let [filled, several] = cells_with_at_least(pairs);
    let mut scarcest = pairs[PAIRS - 1] | pairs[PAIRS - 1].swapped();
    for &places in &pairs[..PAIRS - 1] {
        scarcest = scarcest.min(places);
    }
    let digits_without_place = scarcest.simd_eq(0).select(everywhere, zero);
    *open_cells = several;
    Pass { faults: filled ^ everywhere | several & taken | digits_without_place, changes }
}

/// The cells with at least one candidate, at least two, and so on, in the lanes of both digits.
#[inline(always)]
pub fn cells_with_at_least<S: Simd, P: Pair<S>, const N: usize>(pairs: &[P; PAIRS]) -> [P; N] {
    let mut counts = [P::splat(pairs[0].token(), 0); N];
    for &places in pairs {
        for count in (1..N).rev() {
            counts[count] |= counts[count - 1] & places;
        }
        counts[0] |= places;
    }
    let mut sums = counts;
    for count in 0..N {
        sums[count] |= counts[count].swapped();
        for part in 0..count {
            sums[count] |= counts[part] & counts[count - 1 - part].swapped();
        }
    }
    sums
}
