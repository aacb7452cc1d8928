//! Aligned exclusion, which only the scale uses. Two or three cells cannot together hold all the
//! candidates of a cell that sees each of them. A candidate goes if every choice with it does that.

use arrayvec::ArrayVec;

use super::deadly_patterns::Offer;
use crate::{
    Cell, CellSet, DigitSet, Size,
    candidates::Candidates,
    logic::{
        deduction::Deduction,
        found::{Flow, GO_ON},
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
            offer(exclude(position, &[first, second], seen), 0)?;
        }
        for third in blanks.iter().filter(|&third| N == 3 && third > second) {
            if (seen & shape.peers(third)).len() >= 2 {
                offer(exclude(position, &[first, second, third], seen & shape.peers(third)), 0)?;
            }
        }
    }
    GO_ON
}

fn exclude(position: &Candidates, cells: &[Cell], seen: CellSet) -> Deduction {
    let mut allowed = [DigitSet::default(); 3];
    choose(position, cells, seen, &mut ArrayVec::new(), &mut allowed);
    Deduction::default().keeping(position, cells.iter().copied().zip(allowed))
}

fn choose(
    position: &Candidates,
    cells: &[Cell],
    seen: CellSet,
    chosen: &mut ArrayVec<DigitSet, 3>,
    allowed: &mut [DigitSet; 3],
) {
    let Some(&cell) = cells.get(chosen.len()) else {
        let all = chosen.iter().fold(DigitSet::default(), |all, &digit| all | digit);
        if seen.iter().all(|other| !(position.digits(other) - all).is_empty()) {
            allowed
                .iter_mut()
                .zip(&*chosen)
                .for_each(|(allowed, &digit)| *allowed = *allowed | digit);
        }
        return;
    };
    let taken = cells
        .iter()
        .zip(&*chosen)
        .filter(|(other, _)| position.shape().peers(cell).contains(**other));
    for digit in taken.fold(position.digits(cell), |left, (_, &digit)| left - digit).iter() {
        chosen.push(digit.into());
        choose(position, cells, seen, chosen, allowed);
        chosen.pop();
    }
}
