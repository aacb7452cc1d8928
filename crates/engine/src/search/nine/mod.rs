//! The search for 9×9 alone, on bit boards, with the widest vectors that the processor has.

mod bits;
mod board;
mod pass;
mod rules;

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};

use super::{Query, Solutions};
use crate::{Grid, interrupt, random::Random};
use board::{Board, Candidate, Outcome};

/// Dead ends in a row before the kernel gives up. No known puzzle comes near, but a sparse grid with
/// no solution can take billions.
const MAX_DEAD_ENDS: u32 = 20_000;
/// Only counting can go on for long.
const SOLUTIONS_PER_CHECK: u64 = 4096;

/// `None` if the grid is better left to the general search.
pub(super) fn search(level: Level, grid: &Grid, query: &mut Query) -> Option<Solutions> {
    dispatch!(level, simd => search_with(simd, grid, query))
}

#[inline(always)]
fn search_with<S: Simd>(simd: S, grid: &Grid, query: &mut Query) -> Option<Solutions> {
    if query.limit == 0 {
        return Some(Solutions::default());
    }
    let mut board = Board::new(simd, grid);
    if let Some((cell, digit)) = query.avoided {
        board = board
            .split(Candidate { bit: bits::of(cell.index()) as u32, digit: digit.index() as u32 });
    }
    let mut stack = ArrayVec::new();
    // A proof needs every branch, so nothing is lost by working on a second beside the first.
    let takes_two = query.limit > 1 && query.random.is_none();
    let mut branches =
        Branches { query, stack: &mut stack, found: Solutions::default(), dead_ends: 0 };
    loop {
        let outcome = board.propagate();
        let mut goes_on = branches.follow(&mut board, outcome)?;
        if takes_two
            && goes_on
            && let Some(mut other) = branches.stack.pop()
        {
            let mut other_goes_on = true;
            while goes_on && other_goes_on {
                let [first, second] = board.propagate_both(&mut other);
                if let Some(outcome) = first {
                    goes_on = branches.follow(&mut board, outcome)?;
                }
                if let Some(outcome) = second {
                    other_goes_on = branches.follow(&mut other, outcome)?;
                }
            }
            if other_goes_on {
                (board, goes_on) = (other, true);
            }
        }
        if !goes_on || branches.found.count == branches.query.limit {
            return Some(branches.found);
        }
    }
}

struct Branches<'a, S: Simd> {
    query: &'a mut Query,
    /// The branches that are still to be tried. Each guess fills a cell, and there are two ways down at a time.
    stack: &'a mut ArrayVec<Board<S>, { 2 * 81 }>,
    found: Solutions,
    dead_ends: u32,
}

impl<S: Simd> Branches<'_, S> {
    /// Guesses on the board, or puts another branch in its place. Returns whether there is one to go on
    /// with, or `None` to give up.
    #[inline(always)]
    fn follow(&mut self, board: &mut Board<S>, outcome: Outcome) -> Option<bool> {
        match outcome {
            Outcome::Open => {
                let guess = match &mut self.query.random {
                    Some(random) => random_guess(board, random),
                    None => best_guess(board),
                };
                self.stack.try_push(board.split(guess)).ok()?;
                return Some(true);
            }
            Outcome::Solved => {
                if self.found.count == 0 {
                    self.found.first = Some(board.grid());
                }
                // The other board may have just reached the limit.
                (self.found.count, self.dead_ends) =
                    (self.query.limit.min(self.found.count + 1), 0);
                if self.found.count == self.query.limit {
                    return Some(false);
                }
                if self.found.count.is_multiple_of(SOLUTIONS_PER_CHECK) {
                    interrupt::check();
                }
            }
            Outcome::DeadEnd if self.dead_ends == MAX_DEAD_ENDS => return None,
            Outcome::DeadEnd => self.dead_ends += 1,
        }
        let Some(next) = self.stack.pop() else { return Some(false) };
        *board = next;
        Some(true)
    }
}

/// Of the cells with the fewest candidates, the one where either answer removes most candidates from
/// its peers.
#[inline(always)]
fn best_guess<S: Simd>(board: &Board<S>) -> Candidate {
    let ([two, three, more], places) = (board.open_cells(), board.places());
    let mut cells = if two != 0 {
        two
    } else if three != 0 {
        three
    } else {
        more
    };
    // The score, the cell and the digit in one number, so that choosing needs no branch.
    let mut best = 0;
    while cells != 0 {
        let bit = cells.trailing_zeros();
        cells &= cells - 1;
        let digits = board.digits(bit);
        let mut score = 1;
        for digit in [digits.trailing_zeros(), digits.ilog2()] {
            let affected_peers = bits::PEERS[bit as usize] & places[digit as usize];
            // A peer with two candidates is left with a single.
            score *= 1 + affected_peers.count_ones() + 2 * (affected_peers & two).count_ones();
        }
        best = best.max(score << 11 | bit << 4 | digits.trailing_zeros());
    }
    Candidate { bit: best >> 4 & 127, digit: best & 15 }
}

#[inline(always)]
fn random_guess<S: Simd>(board: &Board<S>, random: &mut Random) -> Candidate {
    let [two, three, more] = board.open_cells();
    let bit = random_bit(two | three | more, random);
    Candidate { bit, digit: random_bit(board.digits(bit).into(), random) }
}

#[inline(always)]
fn random_bit(mut set: u128, random: &mut Random) -> u32 {
    for _ in 0..random.below(set.count_ones() as usize) {
        set &= set - 1;
    }
    set.trailing_zeros()
}

/// Whether singles and locked candidates solve a 9×9.
pub(crate) fn is_solved_by_simple_steps(grid: &Grid) -> bool {
    let outcome = dispatch!(Level::new(), simd => Board::new(simd, grid).propagate());
    matches!(outcome, Outcome::Solved)
}

/// Whether two of a 9×9's digits clash.
pub(crate) fn has_clash(grid: &Grid) -> bool {
    dispatch!(Level::new(), simd => Board::new(simd, grid).has_clash())
}
