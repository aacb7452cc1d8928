//! CSV collections: a header that names the puzzles' column, then one puzzle a record.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::{
    MAX_LINE_BYTES, Position,
    error::{Cause, Source},
    reader::Block,
    rows::Rows,
    scan,
};

const PUZZLE_COLUMNS: [&str; 10] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "sudoku", "problem", "grid", "board",
    "data",
];
const MOST_COLUMNS: usize = 256;

pub(super) const HEADER: &str = "puzzle,size,clues\n";

pub(super) fn names_puzzles(name: &str) -> bool {
    PUZZLE_COLUMNS.iter().any(|known| name.trim().trim_matches('"').eq_ignore_ascii_case(known))
}

pub(super) struct Table {
    parser: csv_core::Reader,
    column: usize,
    has_puzzles: bool,
    /// The names in the header, once it has been taken.
    columns: Option<Vec<String>>,
    /// The record so far, which a quoted field may carry over several lines.
    bytes: Vec<u8>,
    ends: [usize; MOST_COLUMNS],
    filled: (usize, usize),
    is_unfinished: bool,
}

impl Table {
    pub fn begin(text: &str, _: &Rows) -> Option<Box<dyn Block>> {
        let delimiter = [',', ';', '\t']
            .into_iter()
            .find(|&it| text.contains(it) && text.split(it).any(names_puzzles))?;
        // A header has no cells in it.
        (!scan::has_whole_grid(text)).then_some(())?;
        Some(Box::new(Self {
            parser: ReaderBuilder::new().delimiter(delimiter as u8).build(),
            column: 0,
            has_puzzles: false,
            columns: None,
            bytes: vec![0; MAX_LINE_BYTES],
            ends: [0; MOST_COLUMNS],
            filled: (0, 0),
            is_unfinished: false,
        }))
    }

    fn parse(&mut self, input: &[u8]) -> ReadRecordResult {
        let (bytes, ends) = self.filled;
        let (result, _, more_bytes, more_ends) =
            self.parser.read_record(input, &mut self.bytes[bytes..], &mut self.ends[ends..]);
        self.filled = (bytes + more_bytes, ends + more_ends);
        result
    }

    /// Reads the record, which has so many fields.
    fn read(&mut self, count: usize, rows: &mut Rows) {
        self.has_puzzles = true;
        let value = |at: usize| if at < count { self.field(at).into() } else { String::new() };
        let names = self.columns.iter().flatten().enumerate().filter(|_| rows.keeps_source);
        let kept = names.map(|(at, name)| (name.clone(), value(at))).collect();
        rows.push(rows.read_field(self.field(self.column)).map(|it| it.with_columns(kept)));
    }

    /// Some programs leave out the empty fields at the end of a record.
    fn has_puzzle_among(&self, count: usize, columns: usize) -> bool {
        (self.column + 1..columns).contains(&count) && scan::has_whole_grid(self.field(self.column))
    }

    fn has_only_words(&self, count: usize) -> bool {
        let is_word = |at| self.field(at).chars().filter(|it| it.is_alphabetic()).count() > 1;
        let has_grid = |at| scan::has_whole_grid(self.field(at));
        (0..count).any(is_word)
            && !(0..count).any(has_grid)
            && self.column < count
            && self.field(self.column).is_empty()
    }

    fn field(&self, at: usize) -> &str {
        let start = at.checked_sub(1).map_or(0, |before| self.ends[before]);
        str::from_utf8(&self.bytes[start..self.ends[at]]).unwrap_or_default().trim()
    }
}

impl Block for Table {
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool {
        if !self.is_unfinished && scan::is_comment(text) {
            return true;
        }
        if !self.is_unfinished && self.columns.is_some() && Self::begin(text, rows).is_some() {
            return false;
        }
        // A stray quote would swallow the records after it.
        if self.is_unfinished
            && self.filled.1 > self.column
            && text.split([',', ';', '\t']).nth(self.column).is_some_and(scan::has_whole_grid)
        {
            return false;
        }
        let result = self.parse(format!("{text}\n").as_bytes());
        self.is_unfinished = result != ReadRecordResult::Record;
        if self.is_unfinished {
            return result == ReadRecordResult::InputEmpty;
        }
        let (_, count) = std::mem::take(&mut self.filled);
        match &self.columns {
            None => {
                self.columns = Some((0..count).map(|at| self.field(at).into()).collect());
                self.column =
                    (0..count).position(|at| names_puzzles(self.field(at))).unwrap_or(count);
            }
            Some(_) if (0..count).all(|at| self.field(at).is_empty()) => {}
            Some(names) if rows.keeps_source && self.has_puzzle_among(count, names.len()) => {
                self.read(count, rows)
            }
            // A row of words, such as a group's name, has no puzzle to lose.
            Some(names)
                if rows.keeps_source && count == names.len() && self.has_only_words(count) => {}
            // Some other format has begun, or the header was only a title.
            Some(columns) if count != columns.len() || count <= self.column => return false,
            Some(_) if !self.has_puzzles && self.field(self.column).len() <= 8 => return false,
            Some(_) => self.read(count, rows),
        }
        true
    }

    fn end(&mut self, rows: &mut Rows) {
        if self.is_unfinished {
            rows.refuse(Cause::Damaged(Source::CsvRecord));
        }
    }
}

/// No field ever needs quoting.
pub(super) fn write(position: &Position) -> String {
    let clues = position.clues();
    format!("{clues},{},{}", clues.size(), clues.filled().count())
}
