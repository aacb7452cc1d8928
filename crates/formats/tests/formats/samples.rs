//! Puzzles for the tests to work on.

use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use sparkdoku_engine::{Level, Puzzle, Recipe, Size, Symmetry};
use sparkdoku_formats::Record;

pub const JUDGE_ROWS: &str = "900050060\n020070100\n300102040\n703800529\n000345000\n516009403\n050208006\n007090010\n030010004\n";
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
    select(Size::ALL)
}

pub fn easy(size: Size, seed: u64) -> Puzzle {
    Recipe::new(size, Level::Easy, seed).generate().unwrap()
}

pub fn minimal(size: Size, seed: u64) -> Puzzle {
    Recipe::minimal(size, seed).with_symmetry(Symmetry::None).generate().unwrap()
}

pub fn read_variant(text: &str) -> Record {
    sparkdoku_formats::read_one(text).unwrap_or_else(|error| panic!("{error}: {text}"))
}
