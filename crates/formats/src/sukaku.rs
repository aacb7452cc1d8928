//! Sukaku, where a cell has one place for each digit: `1...5.78.` has the candidates 1, 5, 7 and 8.

use sparkdoku_engine::{DigitSet, Size, Symbols};

use crate::mark::Mark;

/// The cells of a whole board, if the marks are that.
pub(crate) fn board(marks: &[Mark]) -> Option<Vec<Mark>> {
    cells(marks, *Size::ALL.iter().find(|size| size.side() * size.area() == marks.len())?)
}

/// The cells of one row of a 9×9, if the marks are that. A row with one candidate in every cell
/// could also be a puzzle of nine clues, so it cannot be the first.
pub(crate) fn row(marks: &[Mark], is_first: bool) -> Option<Vec<Mark>> {
    let cells = (marks.len() == Size::Nine.area()).then(|| cells(marks, Size::Nine))??;
    (!is_first || cells.iter().any(|mark| matches!(mark, Mark::Notes(_)))).then_some(cells)
}

fn cells(marks: &[Mark], size: Size) -> Option<Vec<Mark>> {
    let cell = |places: &[Mark]| {
        let mut digits = DigitSet::default();
        for (at, &mark) in places.iter().enumerate() {
            if let Some(digit) = mark.digit(Symbols::FromOne, size)? {
                digits = digits | (digit.index() == at).then_some(digit)?.into();
            }
        }
        Mark::from_candidates(digits)
    };
    marks.chunks(size.side()).map(cell).collect()
}
