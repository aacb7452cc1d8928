//! Recognising the sizes of boards, those that the engine lacks among them.

use sparkdoku_engine::Size;

use crate::mark::{Mark, Marked};

/// Sides that have boxes, and that people publish.
const OTHER_SIDES: [usize; 11] = [8, 10, 14, 15, 18, 20, 24, 25, 30, 36, 49];

pub(crate) fn with_area(area: usize) -> Option<Size> {
    Size::ALL.iter().copied().find(|size| size.area() == area)
}

/// Whether some board has this side, supported or not.
pub(crate) fn is_side(side: usize) -> bool {
    Size::with_side(side).is_some() || OTHER_SIDES.contains(&side)
}

/// The side of an unsupported board with this many cells.
pub(crate) fn other_side_for_area(area: usize) -> Option<usize> {
    OTHER_SIDES.into_iter().find(|side| side * side == area)
}

/// Whether the marks could be a row of an unsupported board.
pub(crate) fn is_other_row(marks: &[Mark]) -> bool {
    match marks.len() {
        8 => !marks.contains(&Mark::Char('9')),
        // Otherwise it is a whole 6×6.
        36 => marks.iter().any(|mark| matches!(mark, Mark::Number(_))),
        length => OTHER_SIDES.contains(&length),
    }
}

/// The side of the unsupported board that all these rows could belong to.
pub(crate) fn other_side(rows: &[Marked]) -> Option<usize> {
    let side = rows.first()?.marks.len();
    rows.iter().all(|row| row.marks.len() == side && is_other_row(&row.marks)).then_some(side)
}
