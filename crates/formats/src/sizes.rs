//! Telling a board's size from its text, which may be a size that the engine lacks.
//!
//! A text is taken for the nearest [common](COMMON) size, so that a slip gets a message about that
//! slip. It is of another size only if its rows and cells are exactly as many as that size has.

use sparkdoku_engine::{Size, Symbols};

use crate::mark::{Mark, Marked};

pub(crate) const COMMON: &[Size] =
    &[Size::Four, Size::Six, Size::Nine, Size::Twelve, Size::Sixteen];

/// The other sides that have boxes, and that people publish.
const OTHER_SIDES: [usize; 11] = [8, 10, 14, 15, 18, 20, 24, 25, 30, 36, 49];

pub(crate) fn common_with_side(side: usize) -> Option<Size> {
    COMMON.iter().copied().find(|size| size.side() == side)
}

pub(crate) fn common_with_area(area: usize) -> Option<Size> {
    COMMON.iter().copied().find(|size| size.area() == area)
}

pub(crate) fn with_area(area: usize) -> Option<Size> {
    Size::with_side(area.isqrt()).filter(|size| size.area() == area)
}

/// Whether some board with boxes has this side, supported or not.
pub(crate) fn is_side(side: usize) -> bool {
    common_with_side(side).is_some() || OTHER_SIDES.contains(&side)
}

/// The size whose cells the marks are as many as, if each fits it and some are clues.
pub(crate) fn filled_by(marks: &[Mark]) -> Option<Size> {
    let has_clue = || marks.iter().any(|mark| !mark.is_blank());
    with_area(marks.len()).filter(|&size| all_fit(marks, size) && has_clue())
}

fn all_fit(marks: &[Mark], size: Size) -> bool {
    marks.iter().all(|mark| mark.digit(Symbols::FromOne, size).is_some())
}

/// The side of a board of no common size that has these cells.
pub(crate) fn other_side_for_line(marks: &[Mark]) -> Option<usize> {
    let without_boxes = || filled_by(marks).filter(|size| !size.has_boxes()).map(Size::side);
    OTHER_SIDES.into_iter().find(|side| side * side == marks.len()).or_else(without_boxes)
}

/// Whether the marks could be a row of a board with boxes, of no common size.
pub(crate) fn is_other_row(marks: &[Mark]) -> bool {
    match marks.len() {
        8 => !marks.contains(&Mark::Char('9')),
        // Otherwise it is a whole 6×6.
        36 => marks.iter().any(|mark| matches!(mark, Mark::Number(_))),
        // Otherwise it is a whole 5×5 or 7×7.
        25 | 49 => filled_by(marks).is_none(),
        length => OTHER_SIDES.contains(&length),
    }
}

/// The side of the board of no common size that all these rows could belong to.
pub(crate) fn other_side(rows: &[Marked]) -> Option<usize> {
    let first = &rows.first()?.marks;
    let is_varied = || rows.iter().any(|row| row.marks != *first);
    let without_boxes = Size::with_side(first.len()).filter(|it| !it.has_boxes() && is_varied());
    let fits = |marks: &[Mark]| {
        marks.len() == first.len()
            && without_boxes.map_or_else(|| is_other_row(marks), |size| all_fit(marks, size))
    };
    rows.iter().all(|row| fits(&row.marks)).then_some(first.len())
}
