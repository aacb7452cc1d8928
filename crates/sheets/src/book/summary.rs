//! What a section's puzzles share and need, found by unpacking each of them once.

use sparkdoku_draw::prose;
use sparkdoku_engine::{Division, Puzzle, Size};

use crate::{PackedPuzzle, Printer, Sheets};

/// Each option is `None` unless all the puzzles have the same.
pub(super) struct Summary {
    pub kind: Option<String>,
    /// In our words. A setter's stand under their board.
    pub rules: Option<String>,
    pub division: Option<Division>,
    /// The most that any board needs, in points.
    pub least_side: f32,
    pub side_for_sums: f32,
}

impl Printer {
    /// `None` if there is no puzzle.
    pub(super) fn summary(&self, sheets: &Sheets, puzzles: &[PackedPuzzle]) -> Option<Summary> {
        let of_each = puzzles.iter().map(PackedPuzzle::unpack).map(|puzzle| Summary {
            kind: self.kind(&puzzle),
            rules: prose(puzzle.rules())
                .is_none()
                .then(|| self.rules(puzzle.rules(), sheets.greyscale)),
            division: Some(puzzle.rules().shape().division()),
            least_side: least_side(&puzzle, sheets),
            side_for_sums: sheets.side_for_sums(&puzzle),
        });
        of_each.reduce(|all, next| Summary {
            kind: shared(all.kind, next.kind),
            rules: shared(all.rules, next.rules),
            division: shared(all.division, next.division),
            least_side: all.least_side.max(next.least_side),
            side_for_sums: all.side_for_sums.max(next.side_for_sums),
        })
    }
}

fn shared<T: PartialEq>(first: Option<T>, second: Option<T>) -> Option<T> {
    first.filter(|first| Some(first) == second.as_ref())
}

/// In points, for cells with room to write in. A variant's need room for notes beside its marks.
fn least_side(puzzle: &Puzzle, sheets: &Sheets) -> f32 {
    let classic = match puzzle.clues().size() {
        Size::Four => 130.0,
        Size::Five | Size::Six => 170.0,
        Size::Seven | Size::Eight | Size::Nine => 200.0,
        Size::Ten => 225.0,
        Size::Eleven | Size::Twelve => 280.0,
        _ => 420.0,
    };
    let for_variant: f32 = if puzzle.rules().is_classic() { 1.0 } else { 1.35 };
    let side = classic * for_variant.max(if sheets.large_print { 1.8 } else { 1.0 });
    side.max(sheets.side_for_sums(puzzle))
}
