//! The least and the most that a sum can be, where cells that see each other hold different digits.

use smallvec::SmallVec;

use super::sums::Allowed;
use crate::{CellSet, Digit, DigitSet, Shape, board::MAX_SIDE, logic::open_sum::Term};

/// Terms of one weight that all see each other, with the digits that make them least or most.
pub(in crate::logic) struct Clique {
    pub cells: CellSet,
    pub weight: i32,
    pub digits: DigitSet,
}

/// The least that some terms can make if the sign is 1, or the most if it is -1.
pub(in crate::logic) struct Bound {
    pub cliques: SmallVec<[Clique; 8]>,
    sign: i32,
}

impl Bound {
    /// People split a line at the box borders, or else take the most cells that see each other first.
    pub fn new(shape: &Shape, terms: &[Term], sign: i32) -> Self {
        let by_size = Self::split(shape, terms, sign, false);
        if by_size.cliques.len() == 1 || by_size.cliques.len() == terms.len() {
            return by_size;
        }
        let by_box = Self::split(shape, terms, sign, true);
        if sign * by_box.total() >= sign * by_size.total() { by_box } else { by_size }
    }

    fn split(shape: &Shape, terms: &[Term], sign: i32, is_by_box: bool) -> Self {
        let mut left: CellSet = terms.iter().map(|term| term.cell).collect();
        let mut cliques = SmallVec::new();
        while let Some(first) = terms.iter().find(|term| left.contains(term.cell)) {
            let alike = terms.iter().filter(|term| term.weight == first.weight);
            let alike = alike.map(|term| term.cell).collect::<CellSet>() & left;
            let mut cells = CellSet::from(first.cell);
            for cell in alike.iter() {
                for house in shape.houses_of(cell) {
                    let members = shape.members(house) & alike;
                    let is_box = shape.kind(house) == crate::board::HouseKind::Box;
                    if members.len() > cells.len() && (is_box || !is_by_box) {
                        cells = members;
                    }
                }
            }
            while let Some(cell) = (shape.seeing(cells) & alike).first() {
                cells.insert(cell);
            }
            let digits = extreme_digits(terms, cells, first.weight * sign > 0);
            cliques.push(Clique { cells, weight: first.weight, digits });
            left = left - cells;
        }
        Self { cliques, sign }
    }

    pub fn total(&self) -> i32 {
        self.cliques.iter().map(|clique| clique.weight * clique.digits.sum()).sum()
    }

    /// What each term can be if they are to make this total. Terms that lose nothing are left out.
    pub fn allowed(&self, terms: &[Term], total: i32) -> Allowed {
        let (spare, mut allowed) = (self.sign * (total - self.total()), Allowed::new());
        for clique in &self.cliques {
            let (reach, is_low) = (spare / clique.weight.abs(), clique.weight * self.sign > 0);
            for term in terms.iter().filter(|term| clique.cells.contains(term.cell)) {
                if term.digits.greatest() - term.digits.least() > reach {
                    let others = extreme_digits(terms, clique.cells - term.cell.into(), is_low);
                    let own = clique.digits.sum() - others.sum();
                    let digits = match is_low {
                        true => DigitSet::between(1, own + reach),
                        false => DigitSet::between(own - reach, MAX_SIDE as i32),
                    };
                    if !(term.digits - digits).is_empty() {
                        allowed.push((term.cell, digits));
                    }
                }
            }
        }
        allowed
    }
}

/// The different digits with the least or the greatest sum that the cells can hold. Taking each digit in
/// turn, if a cell can be freed for it, finds them.
fn extreme_digits(terms: &[Term], cells: CellSet, is_low: bool) -> DigitSet {
    let terms = terms.iter().filter(|term| cells.contains(term.cell));
    let candidates = SmallVec::<[DigitSet; MAX_SIDE]>::from_iter(terms.map(|term| term.digits));
    let mut left = candidates.iter().fold(DigitSet::default(), |all, &digits| all | digits);
    let (mut held, mut taken) = ([None; MAX_SIDE], DigitSet::default());
    while taken.len() < candidates.len() && !left.is_empty() {
        let next = if is_low { left.least() } else { left.greatest() };
        let digit = Digit::from_index(next as usize - 1);
        left = left - digit.into();
        if give_cell(&candidates, digit, &mut held, &mut 0) {
            taken = taken | digit.into();
        }
    }
    taken
}

/// `tried` has a bit for each cell.
fn give_cell(
    candidates: &[DigitSet],
    digit: Digit,
    held: &mut [Option<Digit>; MAX_SIDE],
    tried: &mut u32,
) -> bool {
    (0..candidates.len()).any(|at| {
        let is_free = candidates[at].contains(digit) && *tried >> at & 1 == 0 && {
            *tried |= 1 << at;
            held[at].is_none_or(|other| give_cell(candidates, other, held, tried))
        };
        if is_free {
            held[at] = Some(digit);
        }
        is_free
    })
}
