//! A line, a clue or a few dots can be filled in only a few ways. What no way has goes, and so does what
//! every way rules out.
//!
//! ```text
//! Two black dots in a row are 1 2 4 or 2 4 8, either way round, so the rest of the row loses 2 and 4.
//! ```

use super::prelude::*;
use crate::logic::{
    proof::Way,
    proof_wording::is_readable,
    tools::{
        pieces::Piece,
        places::{self, Places},
        ways::Fillings,
    },
};

/// Where the ways are too many to list, a person still tries out this many cells.
const MOST_UNLISTED_BLANKS: usize = 4;

/// Visits each changed piece that a person can try out, with a step that has no conclusion yet. Cages and
/// renbans have techniques of their own.
fn each_piece(
    position: &Candidates,
    changed: CellSet,
    mut visit: impl FnMut(&Fillings, &Places, &dyn Fn() -> Option<Deduction>) -> Flow,
) -> Flow {
    let (model, places) = (model(position), Places::new(position));
    for piece in Piece::all(position, model, changed).iter().filter(|it| !it.is_cage(model)) {
        let Some(fillings) = piece.fillings(position) else { continue };
        visit(fillings, &places, &|| {
            let mut ways = Vec::from_iter(fillings.ways().map(Way::from));
            if !is_readable(&ways) {
                ways.clear();
            }
            let is_fair = !ways.is_empty() || piece.blanks.len() <= MOST_UNLISTED_BLANKS;
            let step =
                proved(piece.blanks, VariantRoles::Mark(piece.marks[0]), Proof::Fillings(ways));
            let marks =
                piece.marks.iter().copied().chain(places::unmarked_rules(position, piece.blanks));
            is_fair.then(|| Deduction { marks: marks.collect(), ..step })
        })?;
    }
    GO_ON
}

pub(in crate::logic) fn find_inside(position: &Candidates, found: &mut Found) -> Flow {
    each_piece(position, found.changed, |fillings, _, pattern| {
        let allowed = fillings
            .cells
            .iter()
            .enumerate()
            .map(|(at, &cell)| (cell, DigitSet::from_iter(fillings.ways().map(|way| way[at]))));
        let is_useful = allowed.clone().any(|(cell, digits)| digits != position.digits(cell));
        let step = is_useful.then(pattern).flatten();
        step.map_or(GO_ON, |step| found.offer(step.keeping(position, allowed)))
    })
}

pub(in crate::logic) fn find_outside(position: &Candidates, found: &mut Found) -> Flow {
    each_piece(position, found.changed, |fillings, places, pattern| {
        let (mut lost, inside) =
            (places.clone(), CellSet::from_iter(fillings.cells.iter().copied()));
        for way in fillings.ways() {
            lost = lost.without(&fillings.after(position, places, way));
            if lost.cells().is_within(inside) {
                return GO_ON;
            }
        }
        let mut lost = lost.candidates().filter(|(cell, _)| !inside.contains(*cell)).peekable();
        let Some(step) = lost.peek().and_then(|_| pattern()) else { return GO_ON };
        let eliminations = SmallVec::from_iter(lost);
        let digits = eliminations.iter().map(|&(_, digit)| digit).collect();
        found.offer(Deduction { eliminations, digits, ..step })
    })
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Proof::Fillings(ways) = step.proof() else { unreachable!() };
    let rules = step.names(&step.marks);
    let opening = match &ways[..] {
        [] => Message::new("step-ways-unlisted").with("cells", step.all_cells(step.cells)),
        ways => step.with_ways(Message::new("step-ways"), step.cells, ways),
    };
    let ending = match step.digits.is_empty() {
        true => step.removing_various("step-ways-inside"),
        false => step
            .removing_various("step-ways-outside")
            .with("digits", step.all_digits(step.removed_digits())),
    };
    step.sentences([opening.with("rules", rules), ending])
}
