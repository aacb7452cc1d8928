//! f-puzzles' JSON, and the links of f-puzzles and SudokuPad that pack it.

mod packing;
mod read;
mod write;

use super::{
    ReadError, Record,
    error::{Cause, Source},
    lists::json,
    rows::Rows,
    scan,
};
pub(super) use packing::MAX_UNPACKED_BYTES;
pub(super) use read::{has_a_rule, has_its_keys, is_puzzle, read};
pub(super) use write::write;

const F_PUZZLES: &str = "https://www.f-puzzles.com/?load=";
const SUDOKUPAD: &str = "https://sudokupad.app/fpuzzles";
const SUDOKUPAD_SITES: [&str; 3] =
    ["sudokupad.app/", "crackingthecryptic.com/sudoku/", "?puzzleid="];
/// How packed JSON starts when its first key is `size`, and when it is any other.
const PACKED_STARTS: [&str; 2] = ["N4Ig", "N4K"];

pub(super) fn link(json: &str) -> String {
    format!("{F_PUZZLES}{}", lz_str::compress_to_base64(json))
}

pub(super) fn sudokupad_link(json: &str) -> String {
    format!("{SUDOKUPAD}{}", lz_str::compress_to_base64(json))
}

pub(super) fn read_link(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    // A link in a comment, beside a puzzle or in a puzzle's own JSON only says where that is from.
    payload(text)?.ok()?;
    let plain = scan::without_comment(text);
    if payload(plain).is_none() || scan::has_whole_grid(plain) || text.contains("\"grid\"") {
        return None;
    }
    let payload = payload(text)?.ok()?;
    let record = |json: String| {
        let value = json::parse(&json, rows.line).filter(is_puzzle)?;
        // The packed text may have lines of its own.
        Some(read(&value, rows.line))
    };
    Some(match packing::unpack(payload) {
        Ok(json) => record(json).unwrap_or(Err(Cause::Damaged(Source::Link).at(rows.line))),
        Err(cause) => Err(cause.at(rows.line)),
    })
}

/// Why the line's link cannot be read, for input that turns out to hold no puzzle.
pub(super) fn refusal(text: &str) -> Option<Cause> {
    payload(text)?.err()
}

/// The text from where the packed JSON starts. `None` if the line has no such link.
fn payload(text: &str) -> Option<Result<&str, Cause>> {
    if !text.contains("puz") && !text.contains("sudoku") && !text.starts_with('N') {
        return None;
    }
    if let Some((_, rest)) = text.split_once("f-puzzles.com/") {
        let payload = rest.split_once("load=").map(|(_, payload)| Ok(payload));
        return payload.or(rest.contains("id=").then_some(Err(Cause::ShortLink)));
    }
    let on_site = SUDOKUPAD_SITES.iter().rev().find_map(|site| Some(text.split_once(site)?.1));
    let id = on_site.map_or(text.trim(), |id| id.trim_start_matches("sudoku/"));
    match ["fpuzzles", "fpuz", ""].into_iter().find_map(|prefix| id.strip_prefix(prefix))? {
        payload
            if PACKED_STARTS.iter().any(|start| payload.starts_with(start))
                && payload.len() > 40 =>
        {
            Some(Ok(payload))
        }
        _ if on_site.is_none() || id.is_empty() => None,
        payload if payload != id => Some(Ok(payload)),
        _ if id.len() > 40 && ["scl", "ctc"].iter().any(|it| id.starts_with(it)) => {
            Some(Err(Cause::OnlyDrawings))
        }
        _ => Some(Err(Cause::ShortLink)),
    }
}
