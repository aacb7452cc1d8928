//! HoDoKu's library lines: `:technique:candidates:cells:deleted:…`. A `+` stands before a player's
//! digit, and a deleted candidate is its digit, row and column.

use super::{ReadError, Record, Symbols, error::Cause, rows::Rows, scan::Mark};
use crate::{Cell, Digit, DigitSet, Grid, Size};

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    let mut fields = text.trim().strip_prefix(':')?.split(':');
    fields
        .next()
        .filter(|technique| technique.starts_with(|symbol: char| symbol.is_ascii_digit()))?;
    let (cells, deleted) = (fields.nth(1)?, fields.next().unwrap_or_default());
    Some(decode(cells, deleted, rows.line))
}

fn decode(cells: &str, deleted: &str, line: usize) -> Result<Record, ReadError> {
    let (size, shape) = (Size::Nine, Size::Nine.shape());
    let symbols: Vec<&str> = cells.split_inclusive(|symbol| symbol != '+').collect();
    if symbols.len() != size.area() {
        return Err(Cause::LineLength { found: symbols.len(), expected: size.area() }.at(line));
    }
    let (mut clues, mut board) = (Grid::empty(size), Grid::empty(size));
    for (cell, symbol) in shape.cells().zip(symbols) {
        let digit =
            symbol.chars().last().and_then(|last| Symbols::FromOne.read(Mark::Char(last), size));
        board.set(cell, digit.ok_or_else(|| Cause::stray(symbol, size, cell).at(line))?);
        clues.set(cell, board[cell].filter(|_| !symbol.starts_with('+')));
    }
    let deleted: Option<Vec<_>> = deleted.split_whitespace().map(candidate).collect();
    let deleted = deleted.ok_or(Cause::Damaged("list of deleted candidates").at(line))?;
    let notes = |cell| {
        let gone: DigitSet =
            deleted.iter().filter(|&&(at, _)| at == cell).map(|&(_, digit)| digit).collect();
        board.candidates(cell) - gone
    };
    Ok(Record::of(clues, line)?
        .with_progress(shape.cells().map(|cell| (cell, (board[cell], notes(cell))))))
}

fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    Some((
        Size::Nine.shape().cell((row - b'1').into(), (column - b'1').into())?,
        Digit::new(digit - b'0')?,
    ))
}
