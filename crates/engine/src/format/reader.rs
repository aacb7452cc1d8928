//! Handing each line to the format that it belongs to.

use std::mem;

use super::{
    ReadError, Record, Symbols, code, error::Cause, fpuzzles, hodoku, jsudoku, link, lists::Lists,
    opensudoku::OpenSudoku, rows::Rows, scan, sdk::Sections, solo, spaced::Spaced, table::Table,
};
use crate::Size;

/// The longest line that a [`Reader`] accepts.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// Reads a stream of grids of any sizes and formats, a line at a time, in constant memory.
///
/// Titles, comments, rulers, separators and blank lines are passed over. A bad grid gives one
/// error, and reading goes on with the next.
#[derive(Default)]
pub struct Reader {
    rows: Rows,
    /// The format that earlier lines have opened.
    open: Option<Box<dyn Block>>,
    found_any: bool,
}

/// A format that takes several lines, and has to be told from plain rows by how it begins.
pub(super) trait Block: Send + Sync {
    /// Whether the line was the block's. The first that is not ends it.
    fn take(&mut self, text: &str, rows: &mut Rows) -> bool;

    fn end(&mut self, rows: &mut Rows);
}

/// The formats that fit a puzzle in one line. Each passes on a line that is not its own.
const ONE_LINE: [fn(&str, &Rows) -> Option<Result<Record, ReadError>>; 7] = [
    code::read,
    fpuzzles::read_link,
    link::read,
    jsudoku::read,
    solo::read,
    hodoku::read,
    hodoku::read_cells,
];

/// Each returns its block if the line begins one. The block is then given that line too.
const BLOCKS: [fn(&str, &Rows) -> Option<Box<dyn Block>>; 5] =
    [OpenSudoku::begin, Sections::begin, Lists::begin, Table::begin, Spaced::begin];

impl Reader {
    /// Takes every grid to be of this size, which tells 4×4 lines from the rows of a 16×16.
    #[must_use]
    pub fn with_size(mut self, size: Option<Size>) -> Self {
        self.rows.size = size;
        self
    }

    /// Takes every grid to be written in these symbols.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Option<Symbols>) -> Self {
        self.rows.symbols = symbols;
        self
    }

    /// Reads variants too, whose [rules](Record::rules) the caller must then follow. Without this, a
    /// variant is an error, so that its clues are never taken for a classic puzzle.
    #[must_use]
    pub fn with_variants(mut self) -> Self {
        self.rows.takes_variants = true;
        self
    }

    /// Keeps what stood beside each puzzle, as [`Record::columns`] or [`Record::line_text`].
    #[must_use]
    pub fn with_source(mut self) -> Self {
        self.rows.keeps_source = true;
        self
    }

    /// Reads a whole text. The result is never empty: a text with no grid gives an error.
    pub fn read_all(mut self, text: &str) -> Vec<Result<Record, ReadError>> {
        let mut records: Vec<_> = text.lines().flat_map(|line| self.read_line(line)).collect();
        records.extend(self.finish());
        records
    }

    /// Reads the next line, and returns the grids that it completes.
    pub fn read_line(&mut self, text: &str) -> Vec<Result<Record, ReadError>> {
        self.rows.line += 1;
        if text.len() > MAX_LINE_BYTES {
            self.end_block();
            self.rows.refuse(Cause::LineTooLong);
        } else if self.open.is_some() || !self.rows.take_plain(text) {
            // A lone carriage return ends a line too, though editors don't count it as one.
            let text = text.trim_start_matches('\u{feff}').trim_end_matches('\r');
            text.split('\r').for_each(|part| self.take(part));
        }
        self.found_any |= !self.rows.ready.is_empty();
        if self.rows.keeps_source {
            self.keep_line_text(text.trim_start_matches('\u{feff}'));
        }
        self.take_ready()
    }

    fn keep_line_text(&mut self, text: &str) {
        let Rows { size, symbols, line, ref mut ready, .. } = self.rows;
        let read_alone =
            || Self::default().with_size(size).with_symbols(symbols).with_variants().read_all(text);
        if let Some(Ok(record)) = ready.last_mut()
            && record.line() == line
            && record.columns().is_empty()
            && matches!(&read_alone()[..], [Ok(alone)] if alone.grid() == record.grid() && alone.rules() == record.rules())
        {
            record.keep_line_text(text);
        }
    }

    /// Ends the input, and returns the grids that were still being gathered.
    pub fn finish(mut self) -> Vec<Result<Record, ReadError>> {
        self.end_block();
        self.rows.close();
        if !self.found_any && self.rows.ready.is_empty() {
            let no_puzzle = Cause::NoPuzzle.at(self.rows.line.max(1));
            self.rows.ready.push(Err(self.rows.why_empty.take().unwrap_or(no_puzzle)));
        }
        self.take_ready()
    }

    fn take_ready(&mut self) -> Vec<Result<Record, ReadError>> {
        for result in self.rows.ready.iter_mut().filter(|_| !self.rows.takes_variants) {
            if let Some(refusal) = result.as_ref().ok().and_then(Record::refusal_as_classic) {
                *result = Err(refusal);
            }
        }
        mem::take(&mut self.rows.ready)
    }

    fn take(&mut self, text: &str) {
        if self.open.as_mut().is_some_and(|block| block.take(text, &mut self.rows)) {
            return;
        }
        self.end_block();
        // A line of spaces may be a row of blanks.
        let is_comment = scan::is_comment(text) && !text.trim().is_empty() && !code::is_in(text);
        if !is_comment && let Some(record) = ONE_LINE.iter().find_map(|read| read(text, &self.rows))
        {
            self.rows.push(record);
        } else if !is_comment
            && let Some(mut block) = BLOCKS.iter().find_map(|begin| begin(text, &self.rows))
        {
            self.rows.close();
            block.take(text, &mut self.rows);
            self.open = Some(block);
        } else {
            let needs_server = link::needs_server(text).then_some(Cause::NeedsServer);
            if let Some(cause) = needs_server.or_else(|| fpuzzles::refusal(text)) {
                self.rows.explain_if_empty(cause.at(self.rows.line));
            }
            self.rows.take_text(text);
        }
    }

    fn end_block(&mut self) {
        if let Some(mut block) = self.open.take() {
            block.end(&mut self.rows);
        }
    }
}
