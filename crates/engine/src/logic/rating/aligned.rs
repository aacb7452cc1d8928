//! Aligned exclusion, which only the scale uses. Two or three cells cannot together hold all the
//! candidates of a cell that sees each of them. A candidate goes if every choice with it does that.

use arrayvec::ArrayVec;

use super::deadly_patterns::Offer;
use crate::{
    Cell, CellSet, DigitSet, Size,
    candidates::Candidates,
    logic::{
        deduction::Deduction,
        found::{ENOUGH, Flow, GO_ON},
    },
};

pub(super) fn exclusions<const N: usize>(position: &Candidates, offer: Offer) -> Flow {
    let shape = position.shape();
    // The scale is made for 9×9, and a larger board has too many triples.
    let blanks = if shape.size() > Size::Nine {
        return GO_ON;
    } else {
        position.blank_among(shape.all_cells())
    };
    let small: CellSet = blanks.iter().filter(|&cell| position.digits(cell).len() <= N).collect();
    for (first, second) in blanks.pairs() {
        let seen = small & shape.peers(first) & shape.peers(second);
        if seen.len() < 2 {
            continue;
        }
        if N == 2 {
            exclude(position, &[first, second], seen, offer)?;
            continue;
        }
        let (mut once, mut twice) = (CellSet::default(), CellSet::default());
        for cell in seen.iter() {
            (once, twice) = (once | shape.peers(cell), twice | (once & shape.peers(cell)));
        }
        for third in (blanks & twice).iter().filter(|&third| third > second) {
            exclude(position, &[first, second, third], seen & shape.peers(third), offer)?;
        }
    }
    GO_ON
}

fn exclude(position: &Candidates, cells: &[Cell], seen: CellSet, offer: Offer) -> Flow {
    let all = cells.iter().fold(DigitSet::default(), |all, &cell| all | position.digits(cell));
    let seen = seen.iter().map(|cell| position.digits(cell));
    let sets: ArrayVec<_, 20> = seen.filter(|&digits| (digits - all).is_empty()).collect();
    if sets.is_empty() {
        return GO_ON;
    }
    let mut doubtful = [DigitSet::default(); 3];
    cells.iter().zip(&mut doubtful).for_each(|(&cell, digits)| *digits = position.digits(cell));
    if choose(position, cells, &sets, [DigitSet::default(); 3], 0, &mut doubtful).is_break() {
        return GO_ON;
    }
    let allowed =
        cells.iter().zip(doubtful).map(|(&cell, lost)| (cell, position.digits(cell) - lost));
    offer(Deduction::default().keeping(position, allowed), 0)
}

/// Clears the candidates that are in a choice which covers none of the sets. Stops once none is in doubt.
fn choose(
    position: &Candidates,
    cells: &[Cell],
    sets: &[DigitSet],
    mut chosen: [DigitSet; 3],
    nth: usize,
    doubtful: &mut [DigitSet; 3],
) -> Flow {
    let (cell, all) = (cells[nth], chosen[0] | chosen[1]);
    let mut open = position.digits(cell);
    for (&other, digit) in cells[..nth].iter().zip(chosen) {
        if position.shape().peers(cell).contains(other) {
            open = open - digit;
        }
    }
    // No digit may complete a set, so each set has one left.
    for left in sets.iter().map(|&set| set - all) {
        open = open - if left.at_most_one() { left } else { DigitSet::default() };
    }
    if nth + 1 < cells.len() {
        return open.iter().try_for_each(|digit| {
            chosen[nth] = digit.into();
            choose(position, cells, sets, chosen, nth + 1, doubtful)
        });
    }
    if !open.is_empty() {
        chosen[nth] = open;
        *doubtful = std::array::from_fn(|at| doubtful[at] - chosen[at]);
    }
    if *doubtful == [DigitSet::default(); 3] { ENOUGH } else { GO_ON }
}
