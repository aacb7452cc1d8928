//! f-puzzles' JSON, and the links of f-puzzles and SudokuPad that pack it.

mod packing;
mod read;
mod write;

use super::{
    ReadError, Record,
    error::{Cause, Source},
    json,
    rows::Rows,
    scan,
};
pub(super) use read::{has_a_rule, has_its_keys, is_puzzle, read};
pub(super) use write::write;

const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";
/// How packed text starts if it starts with a brace.
const PACKED_START: &str = "N4";

pub(super) fn link(json: &str) -> String {
    format!("{F_PUZZLES}{}", lz_str::compress_to_base64(json))
}

pub(super) fn sudokupad_link(json: &str) -> String {
    format!("{SUDOKUPAD}{}", lz_str::compress_to_base64(json))
}

/// A payload is known by its prefix, whatever site it follows.
pub(super) fn read_link(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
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
            Some((before, Err(Cause::OnlyDrawings)))
        } else {
            let is_maker = is_after(&["sudokumaker.app/?puzzle="]);
            is_maker.then_some((before, Err(Cause::OtherProgram("Sudoku Maker"))))
        }
    });
    let (before, payload) = records.next()?;
    // A link in a comment, after a puzzle or in a puzzle's own JSON only says where that is from.
    let words = before.trim_end_matches(|it: char| !it.is_whitespace() && !",;".contains(it));
    if scan::without_comment(words) != words
        || before.starts_with('#')
        || scan::has_whole_grid(words)
        || text.contains("\"grid\"")
    {
        return None;
    }
    let json = payload.and_then(packing::unpack);
    // Markdown often repeats a link as its own label.
    if records.take(4).any(|(_, other)| other.and_then(packing::unpack) != json) {
        return Some(Err(Cause::SharedLine.at(rows.line)));
    }
    Some(json.map_err(|cause| cause.at(rows.line)).and_then(|json| {
        let value = json::parse(&json, rows.line).filter(is_puzzle);
        // The packed text may have lines of its own.
        read(&value.ok_or(Cause::Damaged(Source::Link).at(rows.line))?, rows.line)
    }))
}
