//! HoDoKu's library lines: `:technique:candidates:cells:deleted:…`. A `+` stands before a player's
//! digit, and a deleted candidate is its digit, row and column. Other programs write only
//! `cells:deleted`.

use super::{
    ReadError, Record, Symbols, candidates,
    error::{Cause, Source},
    rows::Rows,
    scan::Mark,
};
use crate::{Cell, Digit, DigitSet, Grid, Size};

pub(super) fn read(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    let mut fields = text.trim().strip_prefix(':')?.split(':');
    fields
        .next()
        .filter(|technique| technique.starts_with(|symbol: char| symbol.is_ascii_digit()))?;
    let (cells, deleted) = (fields.nth(1)?, fields.next().unwrap_or_default());
    let damaged = Cause::Damaged(Source::DeletedCandidates).at(rows.line);
    let deleted: Option<Vec<_>> = deleted.split_whitespace().map(candidate).collect();
    Some(deleted.ok_or(damaged).and_then(|deleted| decode(cells, Some(&deleted), rows.line)))
}

/// The cells alone, with a `+` before some digit, and perhaps the deleted candidates.
pub(super) fn read_cells(text: &str, rows: &Rows) -> Option<Result<Record, ReadError>> {
    text.contains('+').then_some(())?;
    let is_cells = |word: &&str| {
        let runs: Vec<&str> = word.split('+').collect();
        // A `+` after every row or box is a separator.
        let is_separated = runs.iter().all(|run| run.len() == runs[0].len());
        word.len() - (runs.len() - 1) == Size::Nine.area()
            && !is_separated
            && runs[1..].iter().all(|run| run.starts_with(|it| matches!(it, '1'..='9')))
    };
    let cells = text.split([' ', '\t', ':']).find(is_cells)?;
    let deleted = text.split_once(cells)?.1.strip_prefix(':').unwrap_or_default();
    let deleted: Vec<_> = deleted.split([' ', ':']).map_while(candidate).collect();
    let record = decode(cells, (!deleted.is_empty()).then_some(&deleted), rows.line);
    Some(record.map(candidates::with_notes))
}

/// Without a list of deleted candidates there are no notes.
fn decode(
    cells: &str,
    deleted: Option<&[(Cell, Digit)]>,
    line: usize,
) -> Result<Record, ReadError> {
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
    let notes = |cell| {
        let Some(deleted) = deleted else { return DigitSet::default() };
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
