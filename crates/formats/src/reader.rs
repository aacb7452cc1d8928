//! Finding what the input is, and handing it to the format that it belongs to.

use std::mem;

use sparkdoku_engine::{Argument, Code, Size, Symbols};

use crate::{
    ReadError, Record,
    grid::Options,
    labels::Labels,
    lines::{Lines, Piece},
    link,
    lists::Lists,
    one_line,
    opensudoku::OpenSudoku,
    regions,
    rows::{Block, Rows},
    sdk::Sections,
    signature,
    spaced::Spaced,
    table::{Headerless, Table},
    text,
    text_form::{Ending, Gathered, TextForm},
};

/// Reads a text that holds exactly one puzzle, in any format.
pub fn read_one(text: &str) -> Result<Record, ReadError> {
    let mut records = Reader::default().read_all(text);
    let first = records.remove(0)?;
    match records.into_iter().next().transpose()? {
        Some(second) => Err(ReadError::new("error-second-puzzle").at(second.line)),
        None => Ok(first),
    }
}

/// Reads a stream of grids of any sizes and formats, in constant memory.
///
/// Titles, comments, rulers, separators and blank lines are passed over. A bad grid gives one
/// error, and reading goes on with the next.
#[derive(Default)]
pub struct Reader {
    lines: Lines,
    labels: Labels,
    rows: Rows,
    /// The format that earlier lines have opened.
    open: Option<Box<dyn Block>>,
    text_form: Option<TextForm>,
    /// Whether the lines in hand are those that were held as a text form, and were not one.
    is_rereading: bool,
    table: Option<Table>,
    headerless: Option<Headerless>,
    unread_links: link::Waiting,
    is_not_text: bool,
    found_any: bool,
}

/// Returns its block if the line begins one. The block is then given that line too.
type Begin = fn(&str, &Rows) -> Option<Box<dyn Block>>;

/// A line that starts with one of these is theirs, whatever links or commas it has.
const DOCUMENTS: [Begin; 2] = [OpenSudoku::begin_document, Lists::begin_document];
const BLOCKS: [Begin; 4] = [OpenSudoku::begin, Sections::begin, Lists::begin, Spaced::begin];

impl Reader {
    /// Takes every grid to be of this size, which tells 4×4 lines from the rows of a 16×16.
    #[must_use]
    pub fn with_size(mut self, size: Option<Size>) -> Self {
        self.rows.options.size = size;
        self
    }

    /// Takes every grid to be written in these symbols.
    #[must_use]
    pub fn with_symbols(mut self, symbols: Option<Symbols>) -> Self {
        self.rows.options.symbols = symbols;
        self
    }

    /// Keeps what stood beside each puzzle, as [`Record::columns`] or [`Record::line_text`].
    #[must_use]
    pub fn with_source(mut self) -> Self {
        self.rows.options.keeps_source = true;
        self
    }

    /// Reads a whole text. The result is never empty: a text with no grid gives an error.
    pub fn read_all(mut self, text: &str) -> Vec<Result<Record, ReadError>> {
        let mut records = self.read(text);
        records.extend(self.finish());
        records
    }

    /// Reads more of the text, which may be cut anywhere, and returns the grids that it completes.
    /// The last is kept back, since a jigsaw's regions may follow it.
    pub fn read(&mut self, mut text: &str) -> Vec<Result<Record, ReadError>> {
        if self.lines.number == 0
            && !self.is_not_text
            && let Some(kind) = signature::kind_of_file(text)
        {
            self.is_not_text = true;
            let error = ReadError::new("error-other-file").with("kind", Argument::Literal(kind));
            self.rows.push_at(1, Err(error));
        }
        while !self.is_not_text
            && let Some(piece) = self.lines.next(&mut text)
        {
            self.rows.line = self.lines.number;
            match piece {
                Piece::Line(line) => self.take_line(&line),
                Piece::Part(part) => self.take_part(&part),
            }
        }
        self.take_ready(true)
    }

    /// Returns the grid that was kept back, for when the input may be waiting for an answer.
    pub fn pause(&mut self) -> Vec<Result<Record, ReadError>> {
        let holds_rows = self.open.as_ref().is_some_and(|block| block.holds_rows());
        self.take_ready(holds_rows || self.lines.is_in_line || !self.rows.is_idle())
    }

    /// Whether the rest of the input is not worth reading: it is not text, or its line has no end.
    pub fn has_given_up(&self) -> bool {
        self.is_not_text || self.lines.is_endless()
    }

    /// Ends the input, and returns the grids that were still being gathered.
    pub fn finish(mut self) -> Vec<Result<Record, ReadError>> {
        let mut records = if self.lines.is_in_line { self.read("\n") } else { Vec::new() };
        let is_alone = !self.found_any && self.rows.ready.is_empty() && self.rows.is_idle();
        self.end_text_form(if is_alone { Ending::Alone } else { Ending::AmongOthers });
        let earlier = self.rows.ready.len();
        let held = self.labels.end();
        self.take_all(held);
        self.end_block();
        self.table.iter_mut().for_each(|table| table.end(&mut self.rows));
        self.rows.close();
        let is_empty = !self.found_any && self.rows.ready.is_empty();
        self.unread_links.settle(&mut self.rows.ready, earlier, is_empty);
        if is_empty && self.rows.ready.is_empty() {
            let no_puzzle = ReadError::new("error-no-puzzle").at(self.rows.line.max(1));
            self.rows.ready.push(Err(self.rows.why_empty.take().unwrap_or(no_puzzle)));
        }
        records.extend(self.take_ready(false));
        records
    }

    fn take_ready(&mut self, may_keep_last: bool) -> Vec<Result<Record, ReadError>> {
        let is_last_free = regions::join(&mut self.rows.ready);
        let kept = self.rows.ready.pop_if(|_| may_keep_last && is_last_free);
        let ready = mem::replace(&mut self.rows.ready, Vec::from_iter(kept));
        self.found_any |= !ready.is_empty();
        ready
    }

    fn take_line(&mut self, text: &str) {
        let text = text.trim_start_matches('\u{feff}');
        if let Some(form) = &mut self.text_form {
            if !form.is_full() && form.take(self.rows.line, text, self.rows.options) {
                return;
            }
            self.end_text_form(Ending::AmongOthers);
        }
        let earlier = self.rows.ready.len();
        let followed_link = mem::take(&mut self.unread_links.follows_link);
        let is_between = self.open.is_none() && !self.is_in_quotes() && !self.labels.is_active();
        let is_under_title = self.rows.title_line + 1 == self.rows.line;
        let may_have_columns = (self.table.is_some() || is_under_title)
            && (self.rows.options.keeps_source || text.len() > 81);
        if !is_between || may_have_columns || !self.rows.take_plain(text) {
            self.unread_links.follows_link = followed_link;
            let is_idle = self.open.is_none() && !self.is_in_quotes() && self.rows.is_above_grid();
            match self.labels.take(self.rows.line, text, is_idle) {
                Some(lines) => self.take_all(lines),
                None => self.take(text),
            }
        }
        if self.rows.ready.len() > earlier {
            self.unread_links.settle(&mut self.rows.ready, earlier, false);
            if self.rows.options.keeps_source {
                self.keep_line_text(text);
            }
        }
    }

    fn take_all(&mut self, lines: Vec<(usize, String)>) {
        for (number, text) in lines {
            self.rows.line = number;
            self.take(&text);
        }
        self.rows.line = self.lines.number;
    }

    fn take(&mut self, text: &str) {
        if self.open.as_mut().is_some_and(|block| block.take(text, &mut self.rows)) {
            return;
        }
        self.end_block();
        if !self.is_in_quotes() && !self.is_rereading {
            self.text_form = TextForm::begin(self.rows.line, text, self.rows.options);
            if self.text_form.is_some() {
                return;
            }
        }
        if !self.is_in_quotes() && self.begin_block(&DOCUMENTS, text) || self.take_in_table(text) {
            return;
        }
        self.headerless = self.headerless.or_else(|| Headerless::of(text, &self.rows));
        let headerless = self.headerless.filter(|_| self.table.is_none());
        if let Some(error) = headerless.and_then(|it| it.fault_in(text, &self.rows)) {
            return self.rows.refuse(error);
        }
        // A line of spaces may be a row of blanks.
        if text::is_comment(text) && !text.trim().is_empty() && !Code::is_in(text) {
            return self.rows.take_text(text);
        }
        if let Some(record) = one_line::read(text, self.rows.options) {
            self.rows.close();
            let end = self.rows.ready.len();
            self.unread_links.settle(&mut self.rows.ready, end, true);
            self.unread_links.follows_link = true;
            self.rows.push(record);
        } else if self.begin_block(&BLOCKS, text) {
        } else if let Some(link) = link::unread(text) {
            self.rows.close();
            self.unread_links.add(link, self.rows.line, &mut self.rows.ready);
        } else {
            let earlier = self.rows.ready.len();
            self.rows.take_text(text);
            self.unread_links.follows_link &= self.rows.ready.len() == earlier;
        }
    }

    fn is_in_quotes(&self) -> bool {
        self.table.as_ref().is_some_and(Table::is_in_quotes)
    }

    fn take_in_table(&mut self, text: &str) -> bool {
        if !self.is_in_quotes() {
            if let Some(table) = Table::with_header(text, &self.rows) {
                self.rows.close();
                self.table = Some(table);
                return true;
            }
            self.table = self.table.take().or_else(|| Table::under_title(text, &self.rows));
        }
        self.table.as_mut().is_some_and(|table| table.take(text, &mut self.rows))
    }

    fn take_part(&mut self, part: &str) {
        let text = part.trim_start_matches('\u{feff}');
        self.end_text_form(Ending::AmongOthers);
        if self.open.is_none() {
            self.rows.close();
            self.open = BLOCKS.iter().find_map(|begin| begin(text, &self.rows));
            self.open = self.open.take().or_else(|| link::packed::LongLink::begin(text));
        }
        let taken = self.open.as_mut().map(|block| block.take_part(text, &mut self.rows));
        match taken.unwrap_or_else(|| Err(ReadError::new("error-line-too-long"))) {
            Ok(length) => self.lines.put_back(&text[length..]),
            Err(error) => {
                self.end_block();
                self.rows.refuse(error);
                self.lines.skip_line();
            }
        }
    }

    fn begin_block(&mut self, formats: &[Begin], text: &str) -> bool {
        self.open = formats.iter().find_map(|begin| begin(text, &self.rows));
        if let Some(block) = &mut self.open {
            self.rows.close();
            block.take(text, &mut self.rows);
        }
        self.open.is_some()
    }

    fn end_block(&mut self) {
        if let Some(mut block) = self.open.take() {
            block.end(&mut self.rows);
        }
    }

    fn end_text_form(&mut self, ending: Ending) {
        match self.text_form.take().map(|form| form.end(ending, self.rows.options)) {
            Some(Gathered::Puzzle(read)) => self.rows.push(*read),
            Some(Gathered::OtherLines(lines)) => {
                self.is_rereading = true;
                for (number, text) in lines {
                    self.rows.line = number;
                    self.take_line(&text);
                }
                (self.is_rereading, self.rows.line) = (false, self.lines.number);
            }
            None => {}
        }
    }

    fn keep_line_text(&mut self, text: &str) {
        let Some(Ok(record)) = self.rows.ready.last_mut() else { return };
        if record.line == self.rows.line && record.columns().is_empty() {
            let Options { size, symbols, .. } = self.rows.options;
            let alone = Self::default().with_size(size).with_symbols(symbols).read_all(text);
            if matches!(&alone[..], [Ok(alone)] if alone.setup() == record.setup()) {
                record.extra().line_text = Some(text.into());
            }
        }
    }
}
