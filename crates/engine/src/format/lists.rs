//! Nested lists, as JSON, Python and NumPy print them, over any number of lines.
//!
//! ```text
//! board = [[5, 3, 0, …], ["6", ".", null, …], "..8.9....", …]
//! ```

use std::mem;

use super::{
    error::Cause,
    reader::Block,
    record::Marked,
    rows::Rows,
    scan::{self, Mark},
    table,
};
use crate::Size;

const QUOTES: [char; 2] = ['"', '\''];

#[derive(Default)]
pub(super) struct Lists {
    depth: usize,
    /// The cells of the innermost list.
    cells: Vec<Mark>,
    /// The depth outside a list that is a solution, while within it.
    skips_to: Option<usize>,
}

impl Lists {
    /// Brackets also stand in titles, where they hold a word or two, and after puzzles.
    pub fn begin(text: &str) -> Option<Box<dyn Block>> {
        let (before, rest) = scan::without_comment(text).split_once('[')?;
        let first = rest.split(']').next()?.trim();
        let items = first.split([',', ' ']).filter(|item| !item.is_empty());
        let is_cells = items.clone().count() >= 4 && items.filter_map(cell).count() >= 3;
        let is_list =
            rest.trim().is_empty() || first.starts_with(['[', '{', '"', '\'']) || is_cells;
        (is_list && !scan::has_whole_grid(before)).then(|| Box::new(Self::default()) as _)
    }

    /// Takes what stands between two brackets or commas, the second included.
    fn take_piece(&mut self, piece: &str, rows: &mut Rows) {
        let bare = |text| {
            str::trim_matches(text, |symbol: char| {
                symbol.is_whitespace() || "{}[],".contains(symbol)
            })
        };
        let (key, value) = piece.rsplit_once(':').map_or((None, bare(piece)), |(keys, value)| {
            (
                keys.rsplit([':', '{'])
                    .next()
                    .map(|key| key.trim().trim_matches(QUOTES).to_lowercase()),
                bare(value),
            )
        });
        let is_solution =
            key.as_ref().is_some_and(|key| key.starts_with("sol") || key.starts_with("answer"));
        match key {
            _ if is_solution || self.skips_to.is_some() || value.is_empty() => {}
            // A field of an object, of which most are about the puzzle.
            Some(key) => {
                let (value, is_named) = (value.trim_matches(QUOTES), table::names_puzzles(&key));
                if is_named && value.len() > 8 || value.len() > 16 && scan::has_whole_grid(value) {
                    rows.push(rows.read_field(value));
                }
            }
            None if self.depth == 0 => {}
            None if value.starts_with(QUOTES) && value.matches(QUOTES).count() == 2 => {
                self.take_item(value, rows)
            }
            None => value.split_whitespace().for_each(|item| self.take_item(item, rows)),
        }
        if piece.ends_with('[') {
            self.skips_to = self.skips_to.or(is_solution.then_some(self.depth));
            self.depth += 1;
        } else if piece.ends_with(']') && self.depth > 0 {
            self.depth -= 1;
            self.skips_to.take_if(|depth| *depth == self.depth);
            match mem::take(&mut self.cells) {
                marks if marks.is_empty() => rows.close(),
                marks => rows.take_cells(Marked { line: rows.line, marks }),
            }
        }
    }

    fn take_item(&mut self, item: &str, rows: &mut Rows) {
        match cell(item) {
            Some(mark) if self.cells.len() < Size::Sixteen.area() => self.cells.push(mark),
            Some(_) => {
                self.cells.clear();
                rows.refuse(Cause::Damaged("list"));
            }
            None if self.cells.is_empty() && item.starts_with(QUOTES) => {
                // Each string of a list of strings is a row, or a puzzle.
                rows.take_text(item.trim_matches(QUOTES));
            }
            // Keeps its place, to be named as a stray.
            None => self.cells.push(Mark::Char(
                item.chars().find(|symbol| !symbol.is_ascii_digit()).unwrap_or('?'),
            )),
        }
    }
}

impl Block for Lists {
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        let text = scan::without_comment(text);
        let is_listed = text.contains(['[', ']', '{', '}', ',', '"', '\''])
            || text.split_whitespace().all(|item| cell(item).is_some());
        if !is_listed || self.depth == 0 && Self::begin(text).is_none() {
            return false;
        }
        text.split_inclusive(['[', ']', ',']).for_each(|piece| self.take_piece(piece, rows));
        true
    }

    fn end(&mut self, rows: &mut Rows) {
        if !self.cells.is_empty() {
            rows.refuse(Cause::Damaged("list"));
        }
    }
}

fn cell(item: &str) -> Option<Mark> {
    match item.trim_matches(QUOTES).trim() {
        "null" | "None" | "nil" | "undefined" | "nan" => Mark::from_field(""),
        // As floating-point numbers.
        item => Mark::from_field(
            item.strip_suffix(".0")
                .or(item.strip_suffix('.').filter(|rest| !rest.is_empty()))
                .unwrap_or(item),
        ),
    }
}
