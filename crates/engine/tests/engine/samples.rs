//! Grids for the tests to work on.

use std::collections::BTreeSet;

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use sparkdoku_engine::{Digit, Grid, Level, Puzzle, Recipe, Size, Symbols, Symmetry, Technique};
use sparkdoku_formats::{Reader, Record};

pub const JUDGE_LINE: &str =
    "9...5..6..2..7.1..3..1.2.4.7.38..529...345...516..94.3.5.2.8..6..7.9..1..3..1...4";

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_size() -> impl Strategy<Value = Size> {
    select(Size::GENERATED)
}

pub fn every_kind() -> impl Iterator<Item = (Size, Level)> {
    Size::GENERATED
        .iter()
        .flat_map(|&size| Level::offered(size).iter().map(move |&level| (size, level)))
}

pub fn easy(size: Size, seed: u64) -> Puzzle {
    Recipe::new(size, Level::Easy, seed).generate().unwrap()
}

pub fn minimal(size: Size, seed: u64) -> Puzzle {
    Recipe::minimal(size, seed).with_symmetry(Symmetry::None).generate().unwrap()
}

/// An easy puzzle with some clues taken out and perhaps one changed, so that it may have no
/// solution, one, or several.
pub fn damaged() -> impl Strategy<Value = Grid> {
    (
        any_size(),
        any::<u64>(),
        prop::collection::vec(0..256usize, 0..8),
        prop::option::of((0..256usize, 0..16u8)),
    )
        .prop_map(|(size, seed, blanks, slip)| {
            let mut grid = easy(size, seed).clues().clone();
            let cell = |at: usize| size.shape().cells().cycle().nth(at).unwrap();
            blanks.into_iter().for_each(|at| grid.set(cell(at), None));
            if let Some((at, value)) = slip {
                grid.set(cell(at), Digit::new(value % size.side() as u8 + 1));
            }
            grid
        })
}

/// The same puzzle in disguise: digits relabelled, two bands swapped, two rows of a band swapped,
/// and transposed if its boxes are square.
pub fn disguised(grid: &Grid, shift: u8) -> Grid {
    let (size, shape) = (grid.size(), grid.size().shape());
    let band = size.box_rows();
    let mut result = Grid::empty(size);
    for (cell, digit) in grid.filled() {
        let (row, column) = shape.position(cell);
        let row = if row < 2 * band { (row + band) % (2 * band) } else { row };
        let row = if row < 2 { 1 - row } else { row };
        let to = if band == size.box_columns() {
            shape.cell(column, row)
        } else {
            shape.cell(row, column)
        };
        result.set(to.unwrap(), Digit::new((digit.get() + shift) % size.side() as u8 + 1));
    }
    result
}

pub fn read_variant(text: &str) -> Record {
    let records = Reader::default().read_all(text);
    let [record] = records.try_into().unwrap();
    record.unwrap_or_else(|error| panic!("{error}: {text}"))
}

/// Checks each step against the solution and words it. Returns the techniques that were used.
pub fn check_steps(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let (mut board, mut used) = (puzzle.clues().clone(), BTreeSet::new());
    for step in puzzle.steps() {
        let is_true = |(cell, digit)| puzzle.solution()[cell] == Some(digit);
        assert!(step.placements().all(is_true) && !step.eliminations().any(is_true), "{step:?}");
        step.placements().for_each(|(cell, digit)| board.set(cell, Some(digit)));
        if used.insert(step.technique()) {
            let links = step
                .links()
                .iter()
                .map(|link| step.link_message(link, Symbols::FromOne).to_string());
            let texts = [
                step.nudge_message(Symbols::FromOne).to_string(),
                step.reason_message(Symbols::FromOne).to_string(),
            ];
            assert!(links.chain(texts).all(|text| text.ends_with('.') && !text.contains('{')));
        }
    }
    assert_eq!(&board, puzzle.solution());
    used
}
