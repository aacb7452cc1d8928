//! Recognising sizes that the engine lacks, and boxes that are taller than wide.

use super::{
    record::Marked,
    scan::{self, Mark},
};
use crate::Size;

/// Sides that have boxes, and that people publish.
const OTHER_SIDES: [usize; 11] = [8, 10, 14, 15, 18, 20, 24, 25, 30, 36, 49];

/// Whether some board has this side, supported or not.
pub(super) fn is_side(side: usize) -> bool {
    Size::with_side(side).is_some() || OTHER_SIDES.contains(&side)
}

/// The side of an unsupported board with this many cells.
pub(super) fn other_side_for_area(area: usize) -> Option<usize> {
    OTHER_SIDES.into_iter().find(|side| side * side == area)
}

/// Whether the marks could be a row of an unsupported board.
pub(super) fn is_other_row(marks: &[Mark]) -> bool {
    match marks.len() {
        8 => !marks.contains(&Mark::Char('9')),
        // Otherwise it is a whole 6×6.
        36 => marks.iter().any(|mark| matches!(mark, Mark::Number(_))),
        length => OTHER_SIDES.contains(&length),
    }
}

/// The side of the unsupported board that all these rows could belong to.
pub(super) fn other_side(rows: &[Marked]) -> Option<usize> {
    let side = rows.first()?.marks.len();
    rows.iter().all(|row| row.marks.len() == side && is_other_row(&row.marks)).then_some(side)
}

/// Whether the rows are drawn with the size's boxes turned on end.
pub(super) fn has_tall_boxes(rows: &[Marked], size: Size) -> bool {
    let (height, width) = (size.box_columns(), size.box_rows());
    if height == width {
        return false;
    }
    let all_have = |count| rows.iter().all(|row| boxes_across(&row.text, size) == Some(count));
    let mut below_first = rows.iter().enumerate().skip(1);
    all_have(size.side() / width)
        || !all_have(size.side() / height)
            && below_first.all(|(at, row)| row.follows_break == (at % height == 0))
}

/// How many groups the heaviest divider in the row makes.
fn boxes_across(row: &str, size: Size) -> Option<usize> {
    let row = scan::without_comment(row).trim().replace(['┃', '║', '‖'], "||");
    let row = row.replace(|symbol| symbol == '+' || scan::is_box_drawing(symbol), "|");
    ["||", "|", "  ", " "].into_iter().find_map(|divider| {
        let groups = row.split(divider).map(str::trim).filter(|group| !group.is_empty());
        let lengths: Vec<usize> = groups.map(str::len).collect();
        let is_even = divider.contains('|') || lengths.iter().all(|&it| it == lengths[0]);
        Some(lengths.len()).filter(|count| is_even && (2..size.side()).contains(count))
    })
}
