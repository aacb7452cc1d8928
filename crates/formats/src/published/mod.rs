//! What the readers of SudokuPad, f-puzzles and Sudoku Maker share. Each fills in a [`Page`].

mod board;
mod cage;
pub(crate) mod css;
mod frame;
pub(crate) mod packing;
mod page;
mod words;

pub(crate) use cage::{DrawnCage, outline};
pub(crate) use frame::{Frame, Place};
pub(crate) use page::{Page, PageFog};
