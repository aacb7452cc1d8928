//! SudokuPad's JSON, which is mostly a picture, and its compact classic form.

mod cages;
pub(crate) mod compact;
mod fog;
mod lines;
mod metadata;
mod notes;
mod read;
mod shape;
pub(crate) mod zipped;

pub(crate) use cages::Cage;
pub(crate) use fog::{light, read_triggers};
pub(crate) use metadata::{Metadata, solution_cells};
pub(crate) use notes::add_notes;
pub(crate) use read::{has_its_keys, is_puzzle, read};
pub(crate) use shape::{Shape, pixels};
