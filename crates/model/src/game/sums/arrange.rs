//! Whether some digits can be put in some cells, one in each.

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet};

/// After this many tries, digits that repeat are taken to fit.
const MOST_TRIES: usize = 500;

/// An empty cell.
#[derive(Clone, Copy)]
pub(super) struct Blank {
    pub cell: Cell,
    pub candidates: DigitSet,
    pub peers: CellSet,
}

/// There are as many digits as blanks, in rising order.
pub(super) fn can_arrange(digits: &[Digit], blanks: &[Blank]) -> bool {
    let repeats = digits.windows(2).any(|pair| pair[0] == pair[1]);
    can_match(digits, &Vec::from_iter(blanks.iter().map(|it| it.candidates)))
        && (!repeats || can_keep_apart(digits, blanks, &mut { MOST_TRIES }))
}

/// Whether each digit can have a cell of its own that has it as a candidate.
pub(super) fn can_match(digits: &[Digit], cells: &[DigitSet]) -> bool {
    let mut held = vec![None; cells.len()];
    digits.iter().all(|&digit| find_room(digit, cells, &mut held, &mut vec![false; cells.len()]))
}

/// Moves other digits on if it must.
fn find_room(
    digit: Digit,
    cells: &[DigitSet],
    held: &mut [Option<Digit>],
    tried: &mut [bool],
) -> bool {
    (0..cells.len()).any(|at| {
        let has_room = cells[at].contains(digit)
            && !std::mem::replace(&mut tried[at], true)
            && held[at].is_none_or(|other| find_room(other, cells, held, tried));
        if has_room {
            held[at] = Some(digit);
        }
        has_room
    })
}

/// Whether the digits fit with no two equal ones in cells that see each other.
fn can_keep_apart(digits: &[Digit], blanks: &[Blank], tries: &mut usize) -> bool {
    let Some((&digit, rest)) = digits.split_first() else { return true };
    let mut blanks = blanks.to_vec();
    for at in 0..blanks.len() {
        let Blank { candidates, peers, .. } = blanks[at];
        if !candidates.contains(digit) {
            continue;
        }
        let Some(left) = tries.checked_sub(1) else { return true };
        *tries = left;
        let mut others = blanks.clone();
        others.remove(at);
        for other in others.iter_mut().filter(|it| peers.contains(it.cell)) {
            other.candidates = other.candidates - digit.into();
        }
        if can_keep_apart(rest, &others, tries) {
            return true;
        }
        // Nor can a later copy of the digit go here.
        blanks[at].candidates = candidates - digit.into();
    }
    false
}
