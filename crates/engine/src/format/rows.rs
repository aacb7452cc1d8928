//! Gathering lines of cells into grids: one line a puzzle, or one line a row.

use std::mem;

use super::{
    ReadError, Record, Symbols, drawn,
    error::Cause,
    record::Marked,
    scan::{self, Mark},
};
use crate::Size;

/// A line with more cells than this is meant as a whole puzzle, not as a row.
const LONGEST_ROW: usize = 24;

#[derive(Default)]
pub(super) struct Rows {
    pub size: Option<Size>,
    pub symbols: Option<Symbols>,
    /// The number of the line in hand.
    pub line: usize,
    pub ready: Vec<Result<Record, ReadError>>,
    /// The rows of the grid being gathered.
    rows: Vec<Marked>,
    /// How many of those rows stand before the latest blank line.
    gap: usize,
    /// The first row is a Markdown table's header or a spreadsheet's spacing, unless the grid would
    /// be short without it.
    may_have_header: bool,
    /// Rulers before a grid, which are its first rows if its blanks turn out to be dashes.
    dashes: Vec<Marked>,
}

impl Rows {
    /// Large collections are bare 9×9 lines, and the general way takes longer than solving them.
    /// Returns whether the line was one.
    pub fn take_plain(&mut self, text: &str) -> bool {
        let is_expected = self.rows.is_empty()
            && self.symbols.is_none()
            && self.size.is_none_or(|size| size == Size::Nine);
        let bytes = text.as_bytes().try_into().ok().filter(|_| is_expected);
        let Some(record) = bytes.and_then(|bytes| Record::plain(bytes, self.line)) else {
            return false;
        };
        self.dashes.clear();
        self.ready.reserve_exact(1);
        self.ready.push(Ok(record));
        true
    }

    /// Ends the grid being gathered, and adds a record after it.
    pub fn push(&mut self, record: Result<Record, ReadError>) {
        self.close();
        self.ready.push(record);
    }

    pub fn refuse(&mut self, cause: Cause) {
        self.push(Err(cause.at(self.line)));
    }

    pub fn close(&mut self) {
        self.close_rows(self.rows.len());
    }

    /// Reads the part of this line that another format has found to be a whole puzzle.
    pub fn read_field(&self, field: &str) -> Result<Record, ReadError> {
        let marks = scan::marks(field).ok_or(Cause::SharedLine.at(self.line))?;
        self.read_whole(Marked { line: self.line, marks })
    }

    pub fn take_text(&mut self, text: &str) {
        let Some(marks) = scan::marks(text) else { return self.refuse(Cause::SharedLine) };
        let line = Marked { line: self.line, marks };
        if line.marks.is_empty() {
            self.gap = if self.may_have_header && self.rows.len() < self.size_of(&self.rows).side()
            {
                1
            } else {
                self.rows.len()
            };
            self.dashes.clear();
        } else if scan::is_ruler(text) && !self.is_row_of_dashes(&line.marks) {
            if let [first] = &self.rows[..]
                && drawn::is_header(&first.marks, text)
            {
                (self.may_have_header, self.gap) = (true, 1);
            } else if mem::take(&mut self.may_have_header) {
                self.gap = 0;
            }
            if self.rows.is_empty() && self.dashes.len() < LONGEST_ROW {
                self.dashes.push(line);
            }
        } else {
            let blanks_are_dashes = line.marks.contains(&Mark::Char('-'));
            let dashes = mem::take(&mut self.dashes).into_iter();
            self.rows.extend(
                dashes.filter(|row| blanks_are_dashes && row.marks.len() == line.marks.len()),
            );
            if self.may_have_header
                && scan::is_empty_row(text)
                && self.rows.len() == self.size_of(&self.rows).side()
            {
                // With an empty row at each end, the first is the grid's.
                self.close();
            }
            self.take_marks(line);
            if scan::is_empty_row(text) && self.rows.len() == 1 {
                (self.may_have_header, self.gap) = (true, 1);
            }
        }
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
            self.close();
        } else {
            self.take_cells(line);
        }
    }

    /// Takes a row, or a whole puzzle.
    pub fn take_cells(&mut self, line: Marked) {
        if line.marks.len() > LONGEST_ROW {
            self.push(self.read_whole(line));
        } else {
            self.take_row(line, self.size_of(&self.rows).side());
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
        if mem::take(&mut self.may_have_header) && count == 1 {
            return;
        }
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

    pub fn read_whole(&self, line: Marked) -> Result<Record, ReadError> {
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
