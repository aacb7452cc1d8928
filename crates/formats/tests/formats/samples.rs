//! Puzzles for the tests to work on.

#[allow(dead_code, reason = "only the engine's tests use some of them")]
#[path = "../../../engine/tests/engine/samples.rs"]
mod engine;

pub use engine::{JUDGE_LINE, any_size, easy, minimal, read_variant, seeded};

pub const JUDGE_ROWS: &str = "900050060\n020070100\n300102040\n703800529\n000345000\n516009403\n050208006\n007090010\n030010004\n";
