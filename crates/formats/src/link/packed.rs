//! The links of f-puzzles and SudokuPad. A payload is known by its prefix, whatever site it follows.

use percent_encoding::percent_decode_str;

use crate::{
    Read, ReadError, fpuzzles, json,
    limits::MAX_UNPACKED_BYTES,
    published::packing,
    rows::{Block, Rows},
    sudokupad::{self, compact, zipped},
    text,
};

/// How packed text starts if it starts with a brace.
const PACKED_START: &str = "N4";
const PREFIXES: [&str; 5] = ["fpuzzles", "fpuz", "load=", "sudokupad.app/", "puzzleid="];

/// Whether the text ends in one of these, as the start of a puzzle's id.
fn ends_in_prefix(before: &str, prefixes: &[&str]) -> bool {
    let mut stems = prefixes.iter().filter_map(|prefix| before.strip_suffix(prefix));
    stems.any(|stem| !stem.ends_with(|it: char| it.is_alphanumeric() || it == '+'))
}

/// Each packed payload, after the text before it.
fn payloads(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let halves = text.match_indices(PACKED_START).map(|(at, _)| text.split_at(at));
    halves.filter(|&(before, payload)| {
        let is_bare = payload.len() > 40 && before.trim_end().is_empty();
        PREFIXES.iter().any(|prefix| before.ends_with(prefix))
            || ends_in_prefix(before, &["scl", "ctc"])
            || is_bare && ["N4Ig", "N4K"].iter().any(|start| payload.starts_with(start))
    })
}

/// A link in a comment, after a puzzle or in a puzzle's own JSON only says where that is from.
fn is_only_source(text: &str, before: &str) -> bool {
    let words = before.trim_end_matches(|it: char| !it.is_whitespace() && !",;".contains(it));
    text::without_comment(words) != words
        || before.starts_with('#')
        || text::has_whole_grid(words)
        || text.contains("\"grid\"")
}

pub(crate) fn read(text: &str) -> Option<Read> {
    if let Some(read) = read_plain(text) {
        return Some(read);
    }
    let mut payloads = payloads(text);
    let Some((before, payload)) = payloads.next() else { return read_compact(text) };
    if is_only_source(text, before) {
        return None;
    }
    let unpacked = packing::unpack(payload);
    // Markdown often repeats a link as its own label. A prefix may also occur within a payload.
    let is_link = |&(before, _): &(&str, &str)| {
        let mut between = before[text.len() - payload.len()..].chars();
        between.any(|it| !it.is_ascii_alphanumeric() && !"+/%".contains(it))
    };
    if payloads.take(4).filter(is_link).any(|(_, other)| packing::unpack(other) != unpacked) {
        return Some(Err(ReadError::new("error-shared-line")));
    }
    Some(unpacked.and_then(|text| read_unpacked(&text)))
}

fn read_unpacked(text: &str) -> Read {
    match json::parse(text, 0).or_else(|| zipped::parse(text)) {
        Some(puzzle) if fpuzzles::is_puzzle(&puzzle) => fpuzzles::read(&puzzle),
        Some(puzzle) if puzzle.first_cell("cells").is_some() => sudokupad::read(&puzzle),
        _ => Err(ReadError::damaged("link")),
    }
}

/// SudokuPad also takes a payload that was not packed.
fn read_plain(text: &str) -> Option<Read> {
    if zipped::is_puzzle(text) {
        return Some(read_unpacked(text));
    }
    let (before, payload) = text.split_at(text.find('{').or_else(|| text.find("%7B"))?);
    (ends_in_prefix(before, &["scl", "ctc", "fpuz", "fpuzzles"]) && !is_only_source("", before))
        .then(|| read_unpacked(&percent_decode_str(payload).decode_utf8_lossy()))
}

fn read_compact(text: &str) -> Option<Read> {
    text.rmatch_indices("scf").take(4).find_map(|(at, _)| {
        let (before, payload) = text.split_at(at + 3);
        let is_link = before.contains('/') || before.trim_start() == "scf";
        (is_link && ends_in_prefix(before, &["scf"]) && !is_only_source(text, before))
            .then(|| compact::read(payload.split([' ', '?', '&', '>', ')', ']', '"']).next()?))?
    })
}

/// A link that is longer than other lines may be.
#[derive(Default)]
pub(crate) struct LongLink {
    text: String,
}

impl LongLink {
    pub fn begin(part: &str) -> Option<Box<dyn Block>> {
        payloads(part).next().map(|_| Box::new(Self::default()) as _)
    }
}

impl Block for LongLink {
    fn take(&mut self, line: &str, rows: &mut Rows) -> bool {
        let start = std::mem::take(&mut self.text);
        if !start.is_empty() {
            let read = read(&format!("{start}{line}"));
            rows.push(read.unwrap_or_else(|| Err(ReadError::new("error-line-too-long"))));
        }
        !start.is_empty()
    }

    fn take_part(&mut self, text: &str, _: &mut Rows) -> Result<usize, ReadError> {
        if self.text.is_empty() && payloads(text).next().is_none() {
            return Err(ReadError::new("error-line-too-long"));
        }
        self.text += text;
        if self.text.len() > MAX_UNPACKED_BYTES {
            return Err(packing::too_large());
        }
        Ok(text.len())
    }

    fn end(&mut self, _: &mut Rows) {}
}
