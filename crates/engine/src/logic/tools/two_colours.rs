//! Splitting linked cells into two sets that must differ.

use crate::{Cell, CellSet};

/// The cells an even and an odd number of links from `start`.
pub(in crate::logic) fn spread(start: Cell, linked: impl Fn(Cell) -> CellSet) -> [CellSet; 2] {
    let mut colours = [CellSet::default(); 2];
    let (mut frontier, mut turn) = (CellSet::from(start), 0);
    while !frontier.is_empty() {
        colours[turn] = colours[turn] | frontier;
        frontier = frontier.iter().fold(CellSet::default(), |next, cell| next | linked(cell))
            - colours[0]
            - colours[1];
        turn = 1 - turn;
    }
    colours
}
