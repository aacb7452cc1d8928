//! f-puzzles' JSON, and the links of f-puzzles and SudokuPad that pack it.

mod read;
mod ruleset;
mod write;

use crate::{Read, ReadError, json, published::packing, text};
pub(crate) use read::{has_a_rule, has_its_keys, is_puzzle, read};
pub(crate) use write::write;

pub(crate) const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
pub(crate) const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";
/// How packed text starts if it starts with a brace.
const PACKED_START: &str = "N4";

/// A payload is known by its prefix, whatever site it follows.
pub(crate) fn read_link(text: &str) -> Option<Read> {
    let mut records = text.match_indices(PACKED_START).filter_map(|(at, _)| {
        let (before, payload) = text.split_at(at);
        let is_bare = before.trim().is_empty() && payload.len() > 40;
        let is_after = |prefixes: &[&str]| prefixes.iter().any(|prefix| before.ends_with(prefix));
        if is_after(&["fpuzzles", "fpuz", "load=", "sudokupad.app/", "puzzleid="])
            || is_bare && ["N4Ig", "N4K"].iter().any(|start| payload.starts_with(start))
        {
            Some((before, Ok(payload)))
        } else if is_after(&["/scl", "/ctc", "=scl", "=ctc"])
            || matches!(before.trim(), "scl" | "ctc")
        {
            Some((before, Err(ReadError::new("error-only-drawings"))))
        } else {
            let is_maker = is_after(&["sudokumaker.app/?puzzle="]);
            is_maker.then(|| (before, Err(ReadError::named("error-other-program", "Sudoku Maker"))))
        }
    });
    let (before, payload) = records.next()?;
    // A link in a comment, after a puzzle or in a puzzle's own JSON only says where that is from.
    let words = before.trim_end_matches(|it: char| !it.is_whitespace() && !",;".contains(it));
    if text::without_comment(words) != words
        || before.starts_with('#')
        || text::has_whole_grid(words)
        || text.contains("\"grid\"")
    {
        return None;
    }
    let json = payload.and_then(packing::unpack);
    // Markdown often repeats a link as its own label.
    if records.take(4).any(|(_, other)| other.and_then(packing::unpack) != json) {
        return Some(Err(ReadError::new("error-shared-line")));
    }
    Some(json.and_then(|json| {
        let value = json::parse(&json, 0).filter(is_puzzle);
        read(&value.ok_or_else(|| ReadError::damaged("link"))?)
    }))
}
