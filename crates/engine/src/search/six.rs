//! A small solver for 6×6 alone, with one word for each digit. Only one dig in thousands gives a hard
//! 6×6, so the generator has to judge the others in very little time.

use std::sync::LazyLock;

use crate::{Grid, Size, board::ones};

struct Tables {
    peers: [u64; 36],
    houses: [u64; 18],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let shape = Size::Six.shape();
    let mut peers = shape.cells().map(|cell| shape.peers(cell).0[0]);
    let mut houses = shape.houses().map(|house| shape.members(house).0[0]);
    Tables {
        peers: std::array::from_fn(|_| peers.next().unwrap_or_default()),
        houses: std::array::from_fn(|_| houses.next().unwrap_or_default()),
    }
});

/// What it takes to solve a 6×6 that has a solution.
#[derive(Debug, PartialEq)]
pub(crate) enum Needs {
    Singles,
    /// It has one solution, which singles do not find.
    More,
    /// It has several solutions.
    AnotherClue,
}

pub(crate) fn needs(grid: &Grid) -> Needs {
    let tables = &*TABLES;
    let (mut placed, mut seen) = ([0; 7], [0; 7]);
    for (at, value) in grid.values::<36>().map(usize::from).into_iter().enumerate() {
        placed[value] |= 1 << at;
        seen[value] |= tables.peers[at];
    }
    let mut board =
        Board { places: std::array::from_fn(|at| placed[0] & !seen[at + 1]), blanks: placed[0] };
    while board.naked_singles(tables).is_some_and(|pairs| pairs != 0)
        && board.hidden_singles(tables)
    {}
    match board.blanks {
        0 => Needs::Singles,
        _ if board.count(tables, 2) == 1 => Needs::More,
        _ => Needs::AnotherClue,
    }
}

#[derive(Clone, Copy)]
struct Board {
    /// For each digit, the blanks that can take it.
    places: [u64; 6],
    blanks: u64,
}

impl Board {
    fn place(&mut self, tables: &Tables, at: usize, digit: usize) {
        self.blanks &= !(1 << at);
        self.places[digit] &= !tables.peers[at];
    }

    /// Returns the best blanks to guess in, or `None` at a dead end.
    fn naked_singles(&mut self, tables: &Tables) -> Option<u64> {
        loop {
            let (mut once, mut twice, mut more) = (0, 0, 0);
            for places in &mut self.places {
                *places &= self.blanks;
                (once, twice, more) =
                    (once | *places, twice | once & *places, more | twice & *places);
            }
            if once != self.blanks {
                return None;
            } else if once == twice {
                return Some(if twice == more { more } else { twice & !more });
            }
            for digit in 0..6 {
                let singles = self.places[digit] & !twice;
                let seen = ones(singles).fold(0, |seen, at| seen | tables.peers[at]);
                // Two singles that clash stay blank, with nothing left to hold.
                self.blanks &= !singles | seen;
                self.places[digit] &= !seen;
            }
        }
    }

    fn hidden_singles(&mut self, tables: &Tables) -> bool {
        let before = self.blanks;
        for digit in 0..6 {
            let places = self.places[digit];
            let only = |house: &u64| {
                Some(places & house).filter(|it| it & it.wrapping_sub(1) == 0).unwrap_or(0)
            };
            let singles = tables.houses.iter().map(only).fold(0, |all, single| all | single);
            ones(singles).for_each(|at| self.place(tables, at, digit));
        }
        self.blanks != before
    }

    fn count(mut self, tables: &Tables, limit: u32) -> u32 {
        let Some(best) = self.naked_singles(tables) else { return 0 };
        let Some(at) = ones(best).next() else { return 1 };
        let mut count = 0;
        for digit in (0..6).filter(|&digit| self.places[digit] >> at & 1 == 1) {
            let mut guessed = self;
            guessed.place(tables, at, digit);
            count += guessed.count(tables, limit - count);
            if count == limit {
                break;
            }
        }
        count
    }
}

#[cfg(test)]
#[test]
fn it_agrees_with_the_general_solvers() {
    use crate::{Puzzle, Recipe, Symmetry, Technique};

    let mut seen = Vec::new();
    for seed in 0..500 {
        let puzzle =
            Recipe::minimal(Size::Six, seed).with_symmetry(Symmetry::None).generate().unwrap();
        let mut fewer = puzzle.clues().clone();
        fewer.set(puzzle.clues().filled().next().unwrap().0, None);
        for grid in [puzzle.clues().clone(), fewer] {
            let expected = match Puzzle::new(grid.clone()).map(|it| it.hardest_technique()) {
                Ok(hardest) if hardest <= Technique::NakedSingle => Needs::Singles,
                Ok(_) => Needs::More,
                Err(_) => Needs::AnotherClue,
            };
            assert_eq!(needs(&grid), expected, "{grid}");
            seen.push(expected);
        }
    }
    assert!([Needs::Singles, Needs::More, Needs::AnotherClue].iter().all(|it| seen.contains(it)));
}
