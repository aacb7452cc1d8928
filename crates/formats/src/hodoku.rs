//! HoDoKu's library lines: `:technique:candidates:cells:deleted:…`. A `+` stands before a player's
//! digit, and a deleted candidate is its digit, row and column. Other programs write only
//! `cells:deleted`.

use sparkdoku_engine::{Cell, Digit, DigitSet, Size, Symbols};

use crate::{
    PlayedGrid, Read, ReadError, Record, candidates, error::check_count, mark::Mark,
    played_grid::Content,
};

pub(crate) fn read(text: &str) -> Option<Read> {
    let mut fields = text.trim().strip_prefix(':')?.split(':');
    fields.next().filter(|technique| technique.starts_with(|it: char| it.is_ascii_digit()))?;
    let (cells, deleted) = (fields.nth(1)?, fields.next().unwrap_or_default());
    Some(match deleted.split_whitespace().map(candidate).collect::<Option<Vec<_>>>() {
        Some(deleted) => decode(cells, Some(&deleted)),
        None => Err(ReadError::damaged("deleted-candidates")),
    })
}

/// The cells alone, with a `+` before some digit, and perhaps the deleted candidates.
pub(crate) fn read_cells(text: &str) -> Option<Read> {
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
    let record = decode(cells, (!deleted.is_empty()).then_some(&deleted));
    Some(record.and_then(|record| candidates::follow(record, false)))
}

/// Without a list of deleted candidates there are no notes.
fn decode(cells: &str, deleted: Option<&[(Cell, Digit)]>) -> Read {
    let (size, shape) = (Size::Nine, Size::Nine.shape());
    let symbols: Vec<&str> = cells.split_inclusive(|symbol| symbol != '+').collect();
    check_count("error-line-length", symbols.len(), size.area())?;
    let mut contents = Vec::new();
    for (cell, symbol) in shape.cells().zip(symbols) {
        let digit =
            symbol.chars().last().and_then(|it| Mark::Char(it).digit(Symbols::FromOne, size));
        let digit = digit.ok_or_else(|| ReadError::stray(symbol, size, cell))?;
        contents.push(Content::new(digit, !symbol.starts_with('+'), DigitSet::default()));
    }
    let mut position = PlayedGrid::of(size, contents);
    if let Some(deleted) = deleted {
        for cell in shape.cells() {
            let gone = deleted.iter().filter(|&&(at, _)| at == cell).map(|&(_, digit)| digit);
            let notes = position.candidates(cell) - gone.collect();
            position.write(cell, position.board()[cell], notes);
        }
    }
    Record::of_position(position, Vec::new())
}

fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    let cell = Size::Nine.shape().cell((row - b'1').into(), (column - b'1').into());
    cell.zip(Digit::new(digit - b'0'))
}
