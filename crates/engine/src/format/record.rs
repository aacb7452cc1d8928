//! One grid that was read, and how it was written.

use super::{Position, ReadError, Symbols, candidates, error::Cause, pencil, scan::Mark};
use crate::{Cell, Digit, DigitSet, Grid, Size, search};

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

/// A grid read from text. Its digits do not clash.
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it is boxed as a whole")]
enum Extra {
    Progress(Position),
    Attachment(Vec<u8>),
}

impl Record {
    /// Reads a grid from its one line, or from one line a row.
    pub(super) fn new(
        lines: &[Marked],
        size: Size,
        symbols: Option<Symbols>,
    ) -> Result<Self, ReadError> {
        let shape = size.shape();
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
        let mut record = Self::checked(grid, lines[0].line, symbols, line_of)?;
        let is_lower = |mark: &Mark| matches!(mark, Mark::Char('a'..='p'));
        (record.in_rows, record.lower_case) = (in_rows, marks.iter().any(is_lower));
        if written.is_empty() {
            return Ok(record);
        }
        let record = record.with_progress(written);
        if pencil::is_players(lines, &record.position()) {
            candidates::check_notes(record)
        } else {
            candidates::check_given(record)
        }
    }

    /// A grid that some format has decoded from this line.
    pub(super) fn of(grid: Grid, line: usize) -> Result<Self, ReadError> {
        Self::checked(grid, line, Some(Symbols::FromOne), |_| line)
    }

    fn checked(
        grid: Grid,
        line: usize,
        symbols: Option<Symbols>,
        line_of: impl Fn(Cell) -> usize,
    ) -> Result<Self, ReadError> {
        match describe_clash(&grid, symbols.unwrap_or_default()) {
            Some((cause, cell)) => Err(cause.at(line_of(cell))),
            None => {
                Ok(Self { grid, line, in_rows: false, symbols, lower_case: false, extra: None })
            }
        }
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
        Self { extra: Some(Extra::Progress(position).into()), ..self }
    }

    pub(super) fn with_attachment(self, bytes: Vec<u8>) -> Self {
        Self { extra: (!bytes.is_empty()).then(|| Extra::Attachment(bytes).into()), ..self }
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

    /// The grid with whatever progress and notes were written with it.
    pub fn position(&self) -> Position {
        match self.extra.as_deref() {
            Some(Extra::Progress(position)) => position.clone(),
            _ => Position::new(self.grid.clone()),
        }
    }

    /// What the [`Code`](super::Code) that this was read from carried beside its clues.
    pub fn attachment(&self) -> &[u8] {
        match self.extra.as_deref() {
            Some(Extra::Attachment(bytes)) => bytes,
            _ => &[],
        }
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
            return super::line::write(grid);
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
    let clash = grid.first_clash()?;
    let (house, symbol, cells) = (clash.house, symbols.text(clash.digit), clash.cells);
    Some((Cause::Clash { house, symbol, cells, grid: grid.clone().into() }, cells[1]))
}
