//! Which exercises a lesson may work through: those that its words fit.

use crate::{Exercise, HouseKind, Technique::*};

pub(super) fn suits_lesson(exercise: &Exercise) -> bool {
    let (hint, rules) = (exercise.example(), exercise.rules());
    let (step, shape) = (hint.step(), rules.shape());
    let lies_in = |nth, kind| step.houses().nth(nth).is_some_and(|it| shape.kind(it) == kind);
    // A learner cannot see why an earlier step took a candidate away.
    let is_plain = || {
        let cells = step.houses().flat_map(|house| shape.cells_in(house));
        cells
            .filter(|&cell| exercise.board()[cell].is_none())
            .all(|cell| exercise.candidates(cell) == rules.candidates_in(exercise.board(), cell))
    };
    match step.technique() {
        HiddenSingle => lies_in(0, HouseKind::Box) && hint.blockers().len() > 1,
        Pointing | Claiming => is_plain() && !hint.blockers().is_empty(),
        NakedPair | HiddenPair | NakedTriple | HiddenTriple => is_plain(),
        XWing | Swordfish | Jellyfish | FinnedXWing | SashimiXWing => lies_in(0, HouseKind::Row),
        EmptyRectangle => lies_in(1, HouseKind::Column),
        _ => true,
    }
}
