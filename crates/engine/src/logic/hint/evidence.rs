//! What a step up to the hard level rests on: the fewest placed digits, and any earlier eliminations.

use crate::{Cell, CellSet, Digit, DigitSet, Grid, House, Shape, Step, Technique::*};

/// A hidden subset with more blockers than this would fill the card with cell names.
const MOST_NAMED_FOR_SUBSET: usize = 8;

#[derive(Default)]
pub(super) struct Evidence {
    /// Placed digits, each with the house along which it blocks.
    pub blockers: Vec<(Cell, House)>,
    /// The candidates that the step needs gone, and that no placed digit blocks.
    pub earlier: Vec<(Cell, Digit)>,
}

impl Evidence {
    pub fn of(step: &Step, board: &Grid) -> Self {
        let mut evidence = Self::default();
        match (step.technique(), step.houses().next()) {
            _ if !step.rules().is_classic() => {}
            (
                HiddenSingle | Pointing | Claiming | HiddenPair | HiddenTriple | HiddenQuad,
                Some(house),
            ) => {
                let empty =
                    board.size().shape().cells_in(house).filter(|&cell| board[cell].is_none());
                let others = empty.collect::<CellSet>() - step.cells();
                step.digits().iter().for_each(|digit| evidence.keep_out(board, digit, others));
                evidence.blockers.sort();
            }
            (NakedSingle | NakedPair | NakedTriple | NakedQuad, _) => {
                for cell in step.cells().iter() {
                    let unblocked = crate::Rules::classic(board.size()).candidates_in(board, cell)
                        - step.digits();
                    evidence.earlier.extend(unblocked.iter().map(|digit| (cell, digit)));
                }
                if let Some((cell, _)) = step.placements().next() {
                    evidence.blockers = digits_around(board, cell);
                }
            }
            _ => {}
        }
        evidence
    }

    /// The blockers that the reason names one by one.
    pub fn named_blockers(&self, step: &Step) -> &[(Cell, House)] {
        let are_too_many = step.digits().len() > 1 && self.blockers.len() > MOST_NAMED_FOR_SUBSET;
        if are_too_many { &[] } else { &self.blockers }
    }

    pub fn earlier_cells(&self) -> CellSet {
        self.earlier.iter().map(|&(cell, _)| cell).collect()
    }

    /// Adds what keeps the digit out of these cells, which share a house.
    fn keep_out(&mut self, board: &Grid, digit: Digit, cells: CellSet) {
        let shape = board.size().shape();
        let placed = shape.cells().filter(|&cell| board[cell] == Some(digit)).collect();
        let blocked = cells & shape.seeing_any(placed);
        self.earlier.extend((cells - blocked).iter().map(|cell| (cell, digit)));
        let fewest = (0..=blocked.len()).find_map(|most| cover(shape, placed, blocked, most));
        for blocker in fewest.unwrap_or_default().iter() {
            // Whatever a cell blocks in a house that it is not in, it blocks along one of its own.
            let reached = blocked & shape.peers(blocker);
            let along =
                shape.houses_of(blocker).find(|&house| (reached - shape.members(house)).is_empty());
            self.blockers.extend(along.map(|house| (blocker, house)));
        }
    }
}

/// At most `most` of the placed digits that together block all the cells. Some digit must block the
/// first cell, and at most two can, so the search is small.
fn cover(shape: &Shape, placed: CellSet, cells: CellSet, most: usize) -> Option<CellSet> {
    let Some(first) = cells.first() else { return Some(CellSet::default()) };
    let most = most.checked_sub(1)?;
    (shape.peers(first) & placed).iter().find_map(|blocker| {
        Some(cover(shape, placed, cells - shape.peers(blocker), most)? | blocker.into())
    })
}

/// One of each digit among the cell's peers, from as few of its houses as have them all.
fn digits_around(board: &Grid, cell: Cell) -> Vec<(Cell, House)> {
    const FEWEST_FIRST: [&[usize]; 7] = [&[0], &[1], &[2], &[0, 1], &[0, 2], &[1, 2], &[0, 1, 2]];
    let shape = board.size().shape();
    let count =
        (shape.digits() - crate::Rules::classic(board.size()).candidates_in(board, cell)).len();
    let one_of_each = |chosen: &[usize]| {
        let (mut blockers, mut seen) = (Vec::new(), DigitSet::default());
        for house in chosen.iter().filter_map(|&nth| shape.houses_of(cell).nth(nth)) {
            for peer in shape.cells_in(house) {
                if let Some(digit) = board[peer].filter(|&digit| !seen.contains(digit)) {
                    seen = seen | digit.into();
                    blockers.push((peer, house));
                }
            }
        }
        blockers
    };
    FEWEST_FIRST.into_iter().map(one_of_each).find(|found| found.len() == count).unwrap_or_default()
}
