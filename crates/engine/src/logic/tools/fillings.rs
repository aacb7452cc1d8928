//! The ways to fill a few cells from their candidates.

use crate::{Cell, Digit, candidates::Candidates};

/// Visits each way to fill the first cell, the first two and so on, with no two peers alike. A way is
/// carried further only if its visit returns true.
pub(in crate::logic) fn each(
    position: &Candidates,
    cells: &[Cell],
    visit: &mut dyn FnMut(&[Digit]) -> bool,
) {
    extend(position, cells, &mut Vec::new(), visit);
}

fn extend(
    position: &Candidates,
    cells: &[Cell],
    chosen: &mut Vec<Digit>,
    visit: &mut dyn FnMut(&[Digit]) -> bool,
) {
    let Some(&cell) = cells.get(chosen.len()) else { return };
    let seen = cells.iter().zip(&*chosen).filter(|it| position.shape().peers(cell).contains(*it.0));
    for digit in (position.options(cell) - seen.map(|(_, &digit)| digit).collect()).iter() {
        chosen.push(digit);
        if visit(chosen) {
            extend(position, cells, chosen, visit);
        }
        chosen.pop();
    }
}
