//! Writes a published puzzle with its setter's words, drawings, fog and solution.
//!
//! f-puzzles' JSON also keeps the rules as rules, so it comes first. SudokuPad's own form holds any
//! picture.

mod as_fpuzzles;
mod as_sudokupad;
mod notation;
mod parts;
mod shown;

use crate::fpuzzles;
pub(crate) use as_fpuzzles::write as fpuzzles_json;
pub(crate) use shown::Shown;

pub(crate) fn sudokupad_link(shown: &Shown) -> String {
    // Triggers belong to SudokuPad's own form.
    let has_triggers = shown.published.fog.as_ref().is_some_and(|fog| fog.triggers.is_some());
    let (start, json) = match (!has_triggers).then(|| fpuzzles_json(shown)) {
        Some(Ok(json)) => (fpuzzles::SUDOKUPAD, json),
        _ => ("https://sudokupad.app/scl", as_sudokupad::write(shown)),
    };
    format!("{start}{}", lz_str::compress_to_base64(&json))
}
