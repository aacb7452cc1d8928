//! Gathering lines of cells into grids: one line a puzzle, or one line a row.

use std::mem;

use sparkdoku_engine::Size;

use crate::{
    Read, ReadError, Record, drawn,
    grid::Options,
    mark::{Mark, Marked},
    record::at_line,
    scan, sizes, sukaku, text,
};

/// A line with more cells than this is meant as a whole puzzle, not as a row.
const LONGEST_ROW: usize = 24;

/// A format that takes several lines, and has to be told from plain rows by how it begins.
pub(crate) trait Block: Send + Sync {
    /// Whether the line was the block's. The first that is not ends it.
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool;

    /// Takes some of a line that is too long to hold, and returns how many bytes.
    fn take_part(&mut self, _text: &str, _rows: &mut Rows) -> Result<usize, ReadError> {
        Err(ReadError::new("error-line-too-long"))
    }

    /// Whether it has rows that it has yet to pass on.
    fn holds_rows(&self) -> bool {
        false
    }

    fn end(&mut self, rows: &mut Rows);
}

#[derive(Default)]
pub(crate) struct Rows {
    pub options: Options,
    /// The number of the line in hand.
    pub line: usize,
    pub ready: Vec<Read>,
    /// The rows of the grid being gathered.
    rows: Vec<Marked>,
    /// How many of those rows stand before the latest blank line.
    gap: usize,
    /// The first row is a Markdown table's header or a spreadsheet's spacing, unless the grid would
    /// be short without it.
    may_have_header: bool,
    /// Rulers before a grid, which are its first rows if its blanks turn out to be dashes.
    dashes: Vec<Marked>,
    /// Empty spreadsheet rows after the first, which are the grid's if it would be short.
    spare_empty_rows: usize,
    /// Whether the latest line was a ruler or blank.
    after_break: bool,
    /// The latest line, if it had bars and no rows before it. A ruler may make it a table's header.
    first_barred: Option<String>,
    /// The number of columns, within a Markdown table that has no outer bars.
    table_columns: Option<usize>,
    /// The latest line that was a title, and its number.
    pub title: String,
    pub title_line: usize,
    /// The latest grid of a list, whose solution may be the next.
    pub last_listed: Option<Record>,
    /// What to say if the input turns out to have no puzzle.
    pub why_empty: Option<ReadError>,
}

impl Rows {
    /// Whether the line was a bare 9×9, perhaps with its rating or its solution.
    pub fn take_plain(&mut self, text: &str) -> bool {
        let is_remark = |rest: &str| match rest.strip_prefix([',', ';', ' ', '\t']) {
            Some(rating) if rating.len() < 16 => rating.parse::<f32>().is_ok(),
            Some(solution) => {
                !solution.contains(['0', '.']) && self.options.read_plain(solution).is_some()
            }
            None => rest.is_empty(),
        };
        let parts = text.split_at_checked(Size::Nine.area());
        let cells = parts.filter(|(_, rest)| self.rows.is_empty() && is_remark(rest));
        let Some(mut record) = cells.and_then(|it| self.options.read_plain(it.0)) else {
            return false;
        };
        record.line = self.line;
        self.dashes.clear();
        self.ready.push(Ok(record));
        true
    }

    /// Ends the grid being gathered, and adds a record of this line after it.
    pub fn push(&mut self, read: Read) {
        self.push_at(self.line, read);
    }

    pub fn push_at(&mut self, line: usize, read: Read) {
        self.close();
        self.ready.push(at_line(read, line));
    }

    pub fn refuse(&mut self, error: ReadError) {
        self.push(Err(error));
    }

    pub fn close(&mut self) {
        self.restore_empty_rows();
        self.close_rows(self.rows.len());
        self.table_columns = None;
    }

    /// Whether no grid is being gathered.
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.table_columns.is_none()
    }

    /// As [`Self::is_idle`], but a spreadsheet's empty row may have come.
    pub fn is_above_grid(&self) -> bool {
        self.is_idle() || matches!(&self.rows[..], [only] if text::is_empty_row(&only.text))
    }

    /// Takes text that was held back from an earlier line.
    pub fn take_text_at(&mut self, line: usize, text: &str) {
        let current = mem::replace(&mut self.line, line);
        self.take_text(text);
        self.line = current;
    }

    pub fn take_text(&mut self, text: &str) {
        if text::is_rounded(text) {
            return self.refuse(ReadError::new("error-rounded"));
        }
        let Some(marks) = scan::marks(text, self.bare_columns()) else {
            return self.refuse(ReadError::new("error-shared-line"));
        };
        let marks = sukaku::row(&marks, self.rows.is_empty()).unwrap_or(marks);
        let mut line = Marked::new(self.line, marks);
        let is_first_barred = self.rows.is_empty() && text.contains('|') && !text::is_ruler(text);
        let header = mem::replace(&mut self.first_barred, is_first_barred.then(|| text.into()));
        line.text = text.into();
        if line.marks.is_empty() {
            self.take_blank_line();
        } else if text::is_ruler(text) && !self.is_row_of_dashes(&line) {
            self.take_ruler(line, text, header);
        } else {
            line.follows_break = mem::take(&mut self.after_break);
            let blanks_are_dashes = line.marks.contains(&Mark::Char('-'));
            let dashes = mem::take(&mut self.dashes).into_iter();
            self.rows.extend(
                dashes.filter(|row| {
                    blanks_are_dashes && text::layout(&row.text).eq(text::layout(text))
                }),
            );
            if text::is_empty_row(text) { self.take_empty_row(line) } else { self.take_marks(line) }
        }
    }

    /// The number of columns, if the rows so far have bars between cells and not around them.
    fn bare_columns(&self) -> Option<usize> {
        let is_bare =
            |row: &&Marked| row.text.contains('|') && drawn::inside_bars(&row.text).is_none();
        self.table_columns.or_else(|| Some(self.rows.iter().find(is_bare)?.marks.len()))
    }

    fn take_blank_line(&mut self) {
        self.restore_empty_rows();
        let is_short = self.rows.len() < self.side();
        self.gap = if self.may_have_header && is_short { 1 } else { self.rows.len() };
        (self.after_break, self.table_columns) = (true, None);
        self.dashes.clear();
    }

    fn take_ruler(&mut self, line: Marked, text: &str, header: Option<String>) {
        if let Some(columns) = drawn::table_columns(text).filter(|_| self.rows.len() <= 1) {
            self.table_columns = Some(columns);
            // Only now is it known that the line above has no outer bars.
            if let Some(header) = header {
                self.rows.clear();
                self.take_text_at(self.line - 1, &header);
                self.table_columns = Some(columns);
            }
        }
        if let [first] = &self.rows[..]
            && drawn::is_header(&first.marks, text)
        {
            (self.may_have_header, self.gap) = (true, 1);
        } else if self.spare_empty_rows == 0 && mem::take(&mut self.may_have_header) {
            self.gap = 0;
        }
        if self.rows.is_empty() && self.dashes.len() < LONGEST_ROW {
            self.dashes.push(line);
        }
        self.after_break = true;
    }

    /// A spreadsheet's row with nothing in it is a row of the grid, or spacing around it.
    fn take_empty_row(&mut self, line: Marked) {
        if self.may_have_header && self.rows.len() == 1 {
            self.spare_empty_rows += 1;
            return;
        }
        if self.rows.len() == self.side() {
            // The grid is complete. With an empty row at each end, the first is the grid's.
            self.close();
        }
        self.take_row(line);
        if self.rows.len() == 1 {
            (self.may_have_header, self.gap) = (true, 1);
        }
    }

    /// Gives a short grid the empty rows that stood before it, if they complete it.
    fn restore_empty_rows(&mut self) {
        if self.may_have_header && self.rows.len() > 1 {
            let missing = self.side().saturating_sub(self.rows.len());
            if missing <= self.spare_empty_rows {
                self.rows.splice(..0, vec![self.rows[0].clone(); missing]);
            }
        }
    }

    /// Dashes are a row of blanks where the rows so far have dashes for blanks, and are laid out alike.
    fn is_row_of_dashes(&self, line: &Marked) -> bool {
        let is_alike = |row: &Marked| text::layout(&row.text).eq(text::layout(&line.text));
        line.marks.len() == self.side()
            && self.rows.iter().any(|row| row.marks.contains(&Mark::Char('-')))
            && self.rows.iter().any(is_alike)
    }

    /// Where the first of the rows of dashes is and how far they are apart, if they stand just where rulers would.
    fn first_ruler(&self) -> Option<(usize, usize)> {
        let period = self.options.size_of(&self.rows).box_rows() + 1;
        let are_rulers = |&first: &usize| {
            self.rows.iter().skip(first).step_by(period).all(|row| text::is_ruler(&row.text))
        };
        [0, period - 1].into_iter().find(are_rulers).map(|first| (first, period))
    }

    /// Whether the first row counts the columns, and clashes with a digit under it.
    fn starts_with_column_numbers(&self) -> bool {
        let [first, rest @ ..] = &self.rows[..] else { return false };
        let repeats = |(a, b): (&Mark, &Mark)| a == b && !a.is_blank();
        [0, 1].into_iter().any(|from| drawn::counts_from(&first.marks, from))
            && rest.iter().any(|row| first.marks.iter().zip(&row.marks).any(repeats))
    }

    fn take_marks(&mut self, line: Marked) {
        let (side, length) = (self.side(), line.marks.len());
        let amid_rows = (1..side).contains(&self.rows.len());
        let has_word_in_cell = || self.rows.len() > 1 && text::is_sheet_row(&line.text, side);
        let is_slip = amid_rows && (length == side || length <= 3 || has_word_in_cell());
        let is_title = text::is_title_line(&line.text, &line.marks) && !is_slip;
        if is_title || drawn::names_columns(&line.text) {
            self.close();
            (self.title_line, self.title) = (line.line, line.text);
        } else {
            self.take_cells(line);
        }
    }

    /// Takes a row, or a whole puzzle.
    pub fn take_cells(&mut self, line: Marked) {
        if line.marks.len() > LONGEST_ROW && !sizes::is_other_row(&line.marks) {
            self.push_at(line.line, self.options.read_whole(line));
        } else {
            self.take_row(line);
        }
    }

    fn take_row(&mut self, row: Marked) {
        if self.rows.last().is_some_and(|last| {
            let lengths = [last.marks.len(), row.marks.len()];
            lengths[0] != lengths[1] && lengths.iter().any(|&length| length > LONGEST_ROW)
        }) {
            self.close();
        }
        // A grid with a blank line inside waits for this line: if the rows run on, the blank line
        // was the end of a grid that is too short.
        if self.rows.len() >= self.side() {
            self.close_rows(self.gap);
        }
        self.rows.push(row);
        // So was a blank line that a whole grid of another size follows.
        let latest = &self.rows[self.gap.min(self.rows.len())..];
        if self.gap > 0 && self.options.other_side(latest) == Some(latest.len()) {
            self.close_rows(self.gap);
        }
        if self.rows.len() >= self.side() && self.gap == 0 {
            // They are rulers if enough rows follow to make a grid without them.
            if let Some((first, period)) = self.first_ruler() {
                let rows = self.rows.iter().enumerate().filter(|(at, _)| at % period != first);
                let rows = Vec::from_iter(rows.map(|(_, row)| row.clone()));
                if rows.len() < self.side() {
                    return;
                }
                self.rows = rows;
            }
            if self.starts_with_column_numbers() {
                return (self.may_have_header, self.gap) = (true, 1);
            }
            self.close_rows(self.rows.len());
        }
    }

    /// Reads the first `count` gathered lines as the rows of one grid, or as one puzzle each.
    fn close_rows(&mut self, count: usize) {
        let rows: Vec<Marked> = self.rows.drain(..count).collect();
        (self.gap, self.spare_empty_rows) = (0, 0);
        if mem::take(&mut self.may_have_header) && count == 1 || rows.is_empty() {
            return;
        }
        let (options, first) = (self.options, rows[0].line);
        let are_small_puzzles = options.are_small_puzzles(&rows);
        let are_rows =
            rows[0].marks.len() <= LONGEST_ROW || options.other_side(&rows) == Some(count);
        if !are_small_puzzles && are_rows {
            return self.ready.push(at_line(options.read_rows(&rows), first));
        }
        for line in rows.into_iter().filter(|it| are_small_puzzles || !text::is_title(&it.marks)) {
            // Until now, the line could have been a row.
            let text = (options.keeps_source && !line.text.is_empty()).then(|| line.text.clone());
            let (number, mut read) = (line.line, options.read_whole(line));
            if let (Ok(record), Some(_)) = (&mut read, &text) {
                record.extra().line_text = text;
            }
            self.ready.push(at_line(read, number));
        }
    }

    /// How many rows the grid being gathered needs.
    fn side(&self) -> usize {
        self.options
            .other_side(&self.rows)
            .unwrap_or_else(|| self.options.size_of(&self.rows).side())
    }
}
