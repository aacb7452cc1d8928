//! Pencil-mark grids and `.sdx`, where a cell lists its candidates and `u1` is a player's 1.
//!
//! ```text
//! | 379  234  349 | 8  u5  1 | …
//! ```

use super::{Position, Symbols, drawn, scan::Mark};
use crate::{Cell, Digit, DigitSet, Size};

/// The marks of a row that has one word for each cell, some of them more than a single symbol.
pub(super) fn marks(words: &[&str]) -> Option<Vec<Mark>> {
    let size = Size::with_side(words.len())?;
    let mark = |word: &&str| match word.strip_prefix(['u', 'U']) {
        _ if word.chars().count() == 1 => Mark::from_field(word),
        Some(digit) => notes(digit, size)?.single().map(Mark::Entered),
        None => notes(word, size).map(Mark::Notes),
    };
    words.iter().map(mark).collect()
}

/// Candidates stand in rising order, which tells them from a run of cells.
pub(super) fn notes(word: &str, size: Size) -> Option<DigitSet> {
    let digits = word.chars().map(|symbol| Symbols::FromOne.read(Mark::Char(symbol), size)?);
    let digits: Vec<Digit> = digits.collect::<Option<_>>()?;
    digits.is_sorted_by(|a, b| a < b).then(|| digits.into())
}

/// Whether a grid's marks show a game in progress. Two digits run together among many blanks are
/// more likely a slip.
pub(super) fn is_progress(marks: &[Mark]) -> bool {
    let noted = marks.iter().filter(|mark| matches!(mark, Mark::Notes(_))).count();
    marks.iter().any(|mark| matches!(mark, Mark::Entered(_)))
        || noted > marks.iter().filter(|mark| mark.is_blank()).count()
}

/// The player's digit or notes.
pub(super) fn read(mark: Mark, size: Size) -> Option<(Option<Digit>, DigitSet)> {
    match mark {
        Mark::Entered(digit) => Some((Some(digit), DigitSet::default())),
        // On a large board, a row such as `12 5 …` looked like numbers.
        Mark::Notes(_) | Mark::Number(_) => Some((None, notes(&mark.to_string(), size)?)),
        Mark::Char(_) => None,
    }
}

pub(super) fn spell(digits: DigitSet) -> String {
    digits.iter().map(|digit| Symbols::FromOne.text(digit)).collect()
}

/// A cell with no notes gets all its candidates.
pub(super) fn write(position: &Position) -> String {
    let board = position.board();
    drawn::write(board.size(), |cell: Cell| {
        let notes = Some(position.notes(cell)).filter(|notes| !notes.is_empty());
        let digits =
            board[cell].map_or_else(|| notes.unwrap_or_else(|| board.candidates(cell)), Into::into);
        if digits.is_empty() { ".".into() } else { spell(digits) }
    })
}
