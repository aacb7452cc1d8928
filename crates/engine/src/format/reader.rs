//! Gathering lines of text into grids.

use std::mem;

use super::{
    ReadError, Record, Symbols,
    error::Cause,
    record::Marked,
    scan::{self, Mark},
};
use crate::Size;

/// The longest line that a [`Reader`] accepts.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// A line with more cells than this is meant as a whole puzzle, not as a row.
const LONGEST_ROW: usize = 24;

/// Reads a stream of grids of any sizes, a line at a time, in constant memory.
///
/// Titles, comments, rulers, separators and blank lines are passed over. A bad grid gives one
/// error, and reading goes on with the next.
#[derive(Default)]
pub struct Reader {
    size: Option<Size>,
    symbols: Option<Symbols>,
    line: usize,
    /// The rows of the grid being gathered.
    rows: Vec<Marked>,
    /// How many of those rows stand before the latest blank line.
    gap: usize,
    /// Rulers before a grid, which are its first rows if its blanks turn out to be dashes.
    dashes: Vec<Marked>,
    ready: Vec<Result<Record, ReadError>>,
    found_any: bool,
}

impl Reader {
    /// Takes every grid to be of this size, which tells 4×4 lines from the rows of a 16×16.
    #[must_use]
    pub fn with_size(self, size: Option<Size>) -> Self {
        Self { size, ..self }
    }

    /// Takes every grid to be written in these symbols.
    #[must_use]
    pub fn with_symbols(self, symbols: Option<Symbols>) -> Self {
        Self { symbols, ..self }
    }

    /// Reads a whole text. The result is never empty: a text with no grid gives an error.
    pub fn read_all(mut self, text: &str) -> Vec<Result<Record, ReadError>> {
        let mut records: Vec<_> = text.lines().flat_map(|line| self.read_line(line)).collect();
        records.extend(self.finish());
        records
    }

    /// Reads the next line, and returns the grids that it completes.
    pub fn read_line(&mut self, text: &str) -> Vec<Result<Record, ReadError>> {
        self.line += 1;
        if let Some(record) = self.plain_line(text) {
            self.found_any = true;
            self.dashes.clear();
            return vec![Ok(record)];
        }
        if text.len() > MAX_LINE_BYTES {
            self.refuse_line(Cause::LineTooLong);
        } else {
            // A lone carriage return ends a line too, though editors don't count it as one.
            text.trim_end_matches('\r').split('\r').for_each(|part| self.take_text(part));
        }
        self.found_any |= !self.ready.is_empty();
        mem::take(&mut self.ready)
    }

    /// Ends the input, and returns the grids that were still being gathered.
    pub fn finish(mut self) -> Vec<Result<Record, ReadError>> {
        self.close_rows(self.rows.len());
        if !self.found_any && self.ready.is_empty() {
            self.ready.push(Err(Cause::NoPuzzle.at(self.line.max(1))));
        }
        self.ready
    }

    /// Large collections are bare 9×9 lines, and the general way takes longer than solving them.
    fn plain_line(&self, text: &str) -> Option<Record> {
        let is_expected = self.rows.is_empty()
            && self.symbols.is_none()
            && self.size.is_none_or(|size| size == Size::Nine);
        Record::plain(text.as_bytes().try_into().ok().filter(|_| is_expected)?, self.line)
    }

    fn take_text(&mut self, text: &str) {
        let Some(marks) = scan::marks(text) else { return self.refuse_line(Cause::SharedLine) };
        let line = Marked { line: self.line, marks };
        if line.marks.is_empty() {
            self.gap = self.rows.len();
            self.dashes.clear();
        } else if scan::is_ruler(text) && !self.is_row_of_dashes(&line.marks) {
            if self.rows.is_empty() && self.dashes.len() < LONGEST_ROW {
                self.dashes.push(line);
            }
        } else {
            let blanks_are_dashes = line.marks.contains(&Mark::Char('-'));
            let dashes = mem::take(&mut self.dashes).into_iter();
            self.rows.extend(
                dashes.filter(|row| blanks_are_dashes && row.marks.len() == line.marks.len()),
            );
            self.take_marks(line);
        }
    }

    fn refuse_line(&mut self, cause: Cause) {
        self.close_rows(self.rows.len());
        self.ready.push(Err(cause.at(self.line)));
    }

    /// Dashes are a row of blanks where the rows so far have dashes for blanks.
    fn is_row_of_dashes(&self, marks: &[Mark]) -> bool {
        marks.len() == self.size_of(&self.rows).side()
            && self.rows.iter().any(|row| row.marks.contains(&Mark::Char('-')))
    }

    fn take_marks(&mut self, line: Marked) {
        let side = self.size_of(&self.rows).side();
        let amid_rows = (1..side).contains(&self.rows.len());
        let is_slip = amid_rows && (line.marks.len() == side || line.marks.len() <= 3);
        if scan::is_title(&line.marks) && !is_slip {
            self.close_rows(self.rows.len());
        } else if line.marks.len() > LONGEST_ROW {
            self.close_rows(self.rows.len());
            self.ready.push(self.read_whole(line));
        } else {
            self.take_row(line, side);
        }
    }

    fn take_row(&mut self, row: Marked, side: usize) {
        // A grid with a blank line inside waits for this line: if the rows run on, the blank line
        // was the end of a grid that is too short.
        if self.rows.len() >= side {
            self.close_rows(self.gap);
        }
        self.rows.push(row);
        if self.rows.len() >= self.size_of(&self.rows).side() && self.gap == 0 {
            self.close_rows(self.rows.len());
        }
    }

    /// Makes what it can of the first `count` gathered rows.
    fn close_rows(&mut self, count: usize) {
        let rows: Vec<Marked> = self.rows.drain(..count).collect();
        self.gap = 0;
        if self.are_small_puzzles(&rows) {
            let records: Vec<_> = rows.into_iter().map(|line| self.read_whole(line)).collect();
            self.ready.extend(records);
        } else if !rows.is_empty() {
            self.ready.push(self.read_rows(&rows));
        }
    }

    /// Whether lines of about 16 cells are 4×4 puzzles, rather than the rows of a 16×16.
    fn are_small_puzzles(&self, lines: &[Marked]) -> bool {
        let wide = lines.iter().filter(|line| line.marks.len() > 13).count() * 2 > lines.len();
        if let Some(size) = self.size {
            return wide && size == Size::Four;
        }
        let fits = |&mark: &Mark| Symbols::FromOne.read(mark, Size::Four).is_some();
        let small = || lines.iter().filter(|line| line.marks.iter().all(fits));
        let with_clues = small().filter(|line| !line.marks.iter().all(|m| m.is_blank())).count();
        let all_small = small().count() == lines.len() && (with_clues > 0 || lines.len() < 16);
        // Short of a 16×16's rows, a few slips don't change what most of the lines are.
        wide && (all_small
            || with_clues * 4 >= lines.len() * 3
            || lines.len() < 16 && with_clues * 2 >= lines.len())
    }

    /// The size that the rows come closest to, by the middle one of their lengths.
    fn size_of(&self, rows: &[Marked]) -> Size {
        let mut lengths: Vec<usize> = rows.iter().map(|row| row.marks.len()).collect();
        lengths.sort_unstable();
        self.nearest_size(Size::side, lengths.get(lengths.len() / 2).copied().unwrap_or(0))
    }

    fn nearest_size(&self, measure: fn(Size) -> usize, length: usize) -> Size {
        let nearest = Size::ALL.iter().rev().copied().min_by_key(|&s| measure(s).abs_diff(length));
        self.size.or(nearest).unwrap_or(Size::Nine)
    }

    fn read_whole(&self, line: Marked) -> Result<Record, ReadError> {
        let size = self.nearest_size(Size::area, line.marks.len());
        let (found, expected) = (line.marks.len(), size.area());
        if found != expected {
            return Err(Cause::LineLength { found, expected }.at(line.line));
        }
        Record::new(&[line], size, self.symbols)
    }

    fn read_rows(&self, rows: &[Marked]) -> Result<Record, ReadError> {
        let size = self.size_of(rows);
        let expected = size.side();
        if let Some(row) = rows.iter().find(|row| row.marks.len() != expected) {
            return Err(Cause::RowLength { found: row.marks.len(), expected }.at(row.line));
        }
        if rows.len() != expected {
            return Err(Cause::RowCount { found: rows.len(), expected }.at(rows[0].line));
        }
        Record::new(rows, size, self.symbols)
    }
}
