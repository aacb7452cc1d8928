//! One grid that was read, and how it was written.

use super::{
    Position, ReadError, Symbols, candidates,
    error::{Cause, Variant},
    pencil,
    scan::Mark,
};
use crate::{
    Cell, Digit, DigitSet, Grid, Message, Rules, Setup, Size,
    message::Argument,
    rules::{Kind, jigsaw},
    search,
};

/// A line of text that holds cells.
#[derive(Clone)]
pub(super) struct Marked {
    pub line: usize,
    pub marks: Vec<Mark>,
    /// A row as it was written, which shows its boxes. Empty for the rows of a list.
    pub text: String,
    /// Whether a ruler or a blank line stands just before it.
    pub follows_break: bool,
}

impl Marked {
    pub fn new(line: usize, marks: Vec<Mark>) -> Self {
        Self { line, marks, text: String::new(), follows_break: false }
    }
}

/// A grid read from text, with its rules. The digits of a classic one do not clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    grid: Grid,
    line: usize,
    in_rows: bool,
    symbols: Option<Symbols>,
    lower_case: bool,
    extra: Option<Box<Extra>>,
}

/// What few records have, kept out of line so that a million plain ones stay small.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Extra {
    progress: Option<Position>,
    attachment: Vec<u8>,
    rules: Option<Rules>,
    /// The kinds of drawing that may stand for a rule, by their keys in f-puzzles' JSON.
    drawings: Vec<&'static str>,
    columns: Vec<(String, String)>,
    line_text: Option<String>,
}

impl Record {
    /// Reads a grid from its one line, or from one line a row.
    pub(super) fn new(
        lines: &[Marked],
        rules: &Rules,
        symbols: Option<Symbols>,
    ) -> Result<Self, ReadError> {
        let (size, shape) = (rules.size(), rules.shape());
        let in_rows = lines.len() > 1;
        let line_of = |cell| lines[if in_rows { shape.position(cell).0 } else { 0 }].line;
        let marks: Vec<Mark> = lines.iter().flat_map(|line| line.marks.iter().copied()).collect();
        let has_progress = pencil::is_progress(&marks);
        let symbols = if has_progress {
            Some(Symbols::FromOne)
        } else {
            symbols.or_else(|| Symbols::detect(&marks, size))
        };
        let (mut grid, mut written) = (Grid::empty(size), Vec::new());
        for (cell, &mark) in shape.cells().zip(&marks) {
            if let Some(digit) = symbols.unwrap_or_default().read(mark, size) {
                grid.set(cell, digit);
            } else if let Some(progress) = pencil::read(mark, size).filter(|_| has_progress) {
                written.push((cell, progress));
            } else {
                return Err(Cause::stray(mark, size, cell).at(line_of(cell)));
            }
        }
        let mut record = Self::checked(grid, rules, lines[0].line, symbols, line_of)?;
        let is_lower = |mark: &Mark| matches!(mark, Mark::Char('a'..='p'));
        (record.in_rows, record.lower_case) = (in_rows, marks.iter().any(is_lower));
        if written.is_empty() {
            return Ok(record);
        }
        let record = record.with_progress(written);
        Ok(if pencil::is_players(lines, &record.position()) {
            candidates::with_notes(record)
        } else {
            candidates::with_given(record)
        })
    }

    /// A grid that some format has decoded from this line.
    pub(super) fn of(grid: Grid, line: usize) -> Result<Self, ReadError> {
        let rules = Rules::classic(grid.size());
        Self::checked(grid, rules, line, Some(Symbols::FromOne), |_| line)
    }

    /// The same with rules, which may be the classic ones or be misshapen.
    pub(super) fn of_setup(setup: Setup, line: usize) -> Result<Self, ReadError> {
        let rules = setup.prepare().map_err(|fault| Cause::Rules(fault).at(line))?;
        Self::checked(setup.clues, &rules, line, Some(Symbols::FromOne), |_| line)
    }

    fn checked(
        grid: Grid,
        rules: &Rules,
        line: usize,
        symbols: Option<Symbols>,
        line_of: impl Fn(Cell) -> usize,
    ) -> Result<Self, ReadError> {
        // A clash is offered for editing as a classic grid. A variant with one just has no solution.
        match describe_clash(&grid, symbols.unwrap_or_default()).filter(|_| rules.is_classic()) {
            Some((cause, cell)) => Err(cause.at(line_of(cell))),
            None => {
                let record =
                    Self { grid, line, in_rows: false, symbols, lower_case: false, extra: None };
                Ok(record.with_rules(rules))
            }
        }
    }

    fn with_extra(mut self, is_needed: bool, change: impl FnOnce(&mut Extra)) -> Self {
        if is_needed {
            change(self.extra.get_or_insert_default());
        }
        self
    }

    pub(super) fn with_rules(self, rules: &Rules) -> Self {
        self.with_extra(!rules.is_classic(), |extra| extra.rules = Some(rules.clone()))
    }

    pub(super) fn with_drawings(self, drawings: Vec<&'static str>) -> Self {
        self.with_extra(!drawings.is_empty(), |extra| extra.drawings = drawings)
    }

    pub(super) fn with_columns(self, columns: Vec<(String, String)>) -> Self {
        self.with_extra(!columns.is_empty(), |extra| extra.columns = columns)
    }

    pub(super) fn keep_line_text(&mut self, text: &str) {
        self.extra.get_or_insert_default().line_text = Some(text.into());
    }

    /// The name and the value of each column of the CSV record that this came from, if the reader
    /// [keeps the source](super::Reader::with_source).
    pub fn columns(&self) -> &[(String, String)] {
        self.extra.as_ref().map_or(&[], |extra| &extra.columns)
    }

    /// The whole line, if the puzzle had one to itself that can be read alone, and the reader
    /// [keeps the source](super::Reader::with_source).
    pub fn line_text(&self) -> Option<&str> {
        self.extra.as_ref()?.line_text.as_deref()
    }

    /// Whether what was read is a classic grid, with or without a clash.
    pub(super) fn is_classic(read: &Result<Self, ReadError>) -> bool {
        read.as_ref().map_or_else(|error| error.grid().is_some(), |it| it.rules().is_classic())
    }

    pub(super) fn is_in_rows(&self) -> bool {
        self.in_rows
    }

    /// Why a caller that knows no variants cannot have this record.
    pub(super) fn refusal_as_classic(&self) -> Option<ReadError> {
        let extra =
            self.extra.as_ref().filter(|it| it.rules.is_some() || !it.drawings.is_empty())?;
        let (rules, size) = (self.rules(), self.grid.size());
        let cause = match extra.rules.as_ref().and_then(|rules| rules.list().first()) {
            Some(rule) if Some(rule) == jigsaw::tall_boxes(size).as_ref() => Cause::TallBoxes(size),
            _ if rules.has(Kind::Cage) => Cause::Variant(Variant::Killer),
            _ if rules.has(Kind::Jigsaw) => Cause::Variant(Variant::Jigsaw),
            _ if rules.has(Kind::Windoku) => Cause::Variant(Variant::Windoku),
            _ if rules.has(Kind::RisingDiagonal) => Cause::Variant(Variant::Diagonal),
            _ if rules.has(Kind::Candidates) => Cause::Candidates,
            _ => Cause::Variant(Variant::Unknown),
        };
        Some(cause.at(self.line))
    }

    /// Adds the digits and the notes that a player has written.
    pub(super) fn with_progress(
        self,
        written: impl IntoIterator<Item = (Cell, (Option<Digit>, DigitSet))>,
    ) -> Self {
        let mut written = written.into_iter().peekable();
        if written.peek().is_none() {
            return self;
        }
        let mut position = self.position();
        written.for_each(|(cell, (digit, notes))| position.write(cell, digit, notes));
        self.with_extra(true, |extra| extra.progress = Some(position))
    }

    pub(super) fn with_attachment(self, bytes: Vec<u8>) -> Self {
        self.with_extra(!bytes.is_empty(), |extra| extra.attachment = bytes)
    }

    /// A 9×9 in numerals and dots, if it is that and has no clash.
    pub(super) fn plain(text: &[u8; 81], line: usize) -> Option<Self> {
        if !text.iter().fold(true, |fits, &byte| fits & (byte.is_ascii_digit() | (byte == b'.'))) {
            return None;
        }
        let grid = Grid::from_values(Size::Nine, &text.map(|byte| byte.saturating_sub(b'0')));
        let symbols = Some(Symbols::FromOne);
        (!search::has_clash(&grid)).then_some(Self {
            grid,
            line,
            in_rows: false,
            symbols,
            lower_case: false,
            extra: None,
        })
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The clues and the rules.
    pub fn setup(&self) -> Setup {
        self.rules().setup(self.grid.clone())
    }

    /// The grid with whatever progress and notes were written with it.
    pub fn position(&self) -> Position {
        let progress = self.extra.as_ref().and_then(|extra| extra.progress.clone());
        progress.unwrap_or_else(|| Position::new(self.grid.clone()))
    }

    /// The rules, which are the classic ones unless the reader [takes variants](super::Reader::with_variants).
    pub fn rules(&self) -> &Rules {
        let variant = self.extra.as_ref().and_then(|extra| extra.rules.as_ref());
        variant.unwrap_or_else(|| Rules::classic(self.grid.size()))
    }

    /// Names the puzzle's drawings, if it has some that may stand for a rule and were not read.
    pub fn warning(&self) -> Option<Message> {
        let drawings = &self.extra.as_ref().filter(|extra| !extra.drawings.is_empty())?.drawings;
        let name = |&key| {
            Argument::Message(Message::new("error-drawing").with("key", Argument::Literal(key)))
        };
        let list = Argument::list(drawings.iter().map(name), "step-list-comma", "step-list-and");
        let cause = Argument::Message(Message::new("error-drawings").with("drawings", list));
        Some(Message::new("error-at-line").with_number("line", self.line).with("cause", cause))
    }

    /// What the [`Code`](super::Code) that this was read from carried beside its clues.
    pub fn attachment(&self) -> &[u8] {
        self.extra.as_ref().map_or(&[], |extra| &extra.attachment)
    }

    /// The line where the grid starts, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The symbols that the grid was written in, or `None` if they fit both `1-G` and `0-F`, in
    /// which case it was read as `1-G`.
    pub fn symbols(&self) -> Option<Symbols> {
        self.symbols
    }

    /// Writes a grid as this one was written: one line or rows, in the same symbols, with no
    /// newline at the end.
    pub fn write_alike(&self, grid: &Grid) -> String {
        let symbols = self.symbols.unwrap_or_default();
        if symbols == Symbols::FromOne && !self.in_rows && !self.lower_case {
            return grid.to_line();
        }
        let gap = if symbols == Symbols::Numbers { " " } else { "" };
        let mut text = String::new();
        for cell in grid.shape().cells() {
            text += match grid.shape().position(cell) {
                (0, 0) => "",
                (_, 0) if self.in_rows => "\n",
                _ => gap,
            };
            text += grid[cell].map_or(".", |digit| symbols.text(digit));
        }
        if self.lower_case {
            text.make_ascii_lowercase();
        }
        text
    }
}

/// The first clash, and the later of its two cells.
fn describe_clash(grid: &Grid, symbols: Symbols) -> Option<(Cause, Cell)> {
    let clash = Rules::classic(grid.size()).first_clash(grid)?;
    let (house, symbol, cells) = (clash.house, symbols.text(clash.digit), clash.cells);
    Some((Cause::Clash { house, symbol, cells, grid: grid.clone().into() }, cells[1]))
}
