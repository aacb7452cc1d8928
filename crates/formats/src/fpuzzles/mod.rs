//! f-puzzles' JSON, which the links of f-puzzles and SudokuPad pack.

mod cells;
mod drawings;
mod marks;
mod read;
mod rules;
mod ruleset;
mod write;

pub(crate) use read::{has_its_keys, is_puzzle, read};
pub(crate) use rules::has_a_rule;
pub(crate) use write::write;

pub(crate) const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
pub(crate) const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";
