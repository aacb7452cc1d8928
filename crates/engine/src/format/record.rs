//! One grid that was read, and how it was written.

use super::{ReadError, Symbols, error::Cause, scan::Mark};
use crate::{Cell, Grid, Size, board::HouseKind, search};

/// A line of text that holds cells.
#[derive(Clone)]
pub(super) struct Marked {
    pub line: usize,
    pub marks: Vec<Mark>,
}

/// A grid read from text. Its digits do not clash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    grid: Grid,
    line: usize,
    in_rows: bool,
    symbols: Option<Symbols>,
    lower_case: bool,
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
        let symbols = symbols.or_else(|| Symbols::detect(&marks, size));
        let mut grid = Grid::empty(size);
        for (cell, &mark) in shape.cells().zip(&marks) {
            let Some(digit) = symbols.unwrap_or_default().read(mark, size) else {
                let (row, column) = counted_from_one(&grid, cell);
                let symbol = mark.to_string();
                return Err(Cause::Stray { symbol, row, column, size }.at(line_of(cell)));
            };
            grid.set(cell, digit);
        }
        if let Some((cause, cell)) = describe_clash(&grid, symbols.unwrap_or_default()) {
            return Err(cause.at(line_of(cell)));
        }
        let is_lower = |mark: &Mark| matches!(mark, Mark::Char('a'..='p'));
        let lower_case = marks.iter().any(is_lower);
        Ok(Self { grid, line: lines[0].line, in_rows, symbols, lower_case })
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
        })
    }

    /// The grid.
    pub fn grid(&self) -> &Grid {
        &self.grid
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

fn counted_from_one(grid: &Grid, cell: Cell) -> (usize, usize) {
    let (row, column) = grid.shape().position(cell);
    (row + 1, column + 1)
}

/// The first clash in words, and the later of its two cells.
fn describe_clash(grid: &Grid, symbols: Symbols) -> Option<(Cause, Cell)> {
    let clash = grid.first_clash()?;
    let [(row_a, column_a), (row_b, column_b)] = clash.cells.map(|c| counted_from_one(grid, c));
    let (kind, places) = match grid.shape().kind(clash.house) {
        HouseKind::Row => ("row", format!("columns {column_a} and {column_b}")),
        HouseKind::Column => ("column", format!("rows {row_a} and {row_b}")),
        HouseKind::Box => {
            ("box", format!("row {row_a}, column {column_a} and row {row_b}, column {column_b}"))
        }
    };
    let house = format!("{kind} {}", grid.shape().number(clash.house));
    let symbol = symbols.text(clash.digit).to_owned();
    Some((Cause::Clash { house, symbol, places }, clash.cells[1]))
}
