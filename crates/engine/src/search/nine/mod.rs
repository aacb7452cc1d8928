//! The search for 9×9 alone, on bit boards, with the widest vectors that the processor has.

mod bits;
mod board;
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
    let mut board = Board::new(simd, grid);
    if let Some((cell, digit)) = query.avoided {
        board = board
            .split(Candidate { bit: bits::of(cell.index()) as u32, digit: digit.index() as u32 });
    }
    // Each guess on the way down fills a cell.
    let mut stack = ArrayVec::<Board<S>, 81>::new();
    let (mut found, mut dead_ends) = (Solutions::default(), 0);
    while found.count < query.limit {
        match board.propagate() {
            Outcome::Open => {
                let guess = match &mut query.random {
                    Some(random) => random_guess(&board, random),
                    None => best_guess(&board),
                };
                stack.push(board.split(guess));
                continue;
            }
            Outcome::Solved => {
                if found.count == 0 {
                    found.first = Some(board.grid());
                }
                (found.count, dead_ends) = (found.count + 1, 0);
                if found.count.is_multiple_of(SOLUTIONS_PER_CHECK) {
                    interrupt::check();
                }
            }
            Outcome::DeadEnd if dead_ends == MAX_DEAD_ENDS => return None,
            Outcome::DeadEnd => dead_ends += 1,
        }
        let Some(next) = stack.pop() else { break };
        board = next;
    }
    Some(found)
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
