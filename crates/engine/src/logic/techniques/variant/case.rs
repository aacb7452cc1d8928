//! Suppose that a cell has one of its digits, or is odd, even, low, high or from one of its line's groups. If a few plain thoughts about
//! the marks then leave something impossible, it does not.

use super::{group_count::Line, prelude::*};
use crate::logic::{
    proof::Inference,
    tools::{consequences::Reasoner, places},
};

/// People suppose a digit for a cell with no mark only if it has as few candidates as this.
const MOST_CANDIDATES: usize = 3;

/// `MOST` is how many inferences may lie between the supposition and the obstacle.
pub(in crate::logic) fn find<const MOST: usize>(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, mut reasoner) = (position.shape(), Reasoner::new(position, model(position)));
    let marked = reasoner.pieces().iter().fold(CellSet::default(), |all, piece| all | piece.blanks);
    let (all, side) = (shape.digits(), shape.size().side() as i32);
    let odd = DigitSet::from_iter(all.iter().filter(|digit| digit.get() % 2 == 1));
    let groups = [
        odd,
        all - odd,
        DigitSet::between(1, side / 2),
        DigitSet::between(side - side / 2 + 1, side),
    ];
    let lines = Line::all(position);
    let mut cells = Vec::from(position.blank_among(found.targets));
    cells.retain(|&cell| marked.contains(cell) || position.digits(cell).len() <= MOST_CANDIDATES);
    cells.sort_by_key(|&cell| position.digits(cell).len());
    for cell in cells {
        crate::interrupt::check();
        let candidates = position.digits(cell);
        let of_line = lines.iter().find(|line| line.has(cell)).map(|line| &line.groups[..]);
        let groups = of_line.unwrap_or(&groups).iter().map(|&group| group & candidates);
        let groups = groups.filter(|&it| marked.contains(cell) && it.len() > 1 && it != candidates);
        let singles =
            position.refutable(cell).iter().filter_map(|it| reasoner.doubt(cell, it.into(), MOST));
        let singles = Vec::from_iter(singles);
        // More follows from one digit than from a group, so a group fails only if each of its digits may.
        let safe = singles.iter().fold(candidates, |safe, doubt| safe - doubt.digits);
        let groups = groups.filter(|&group| (group & safe).is_empty());
        let groups = Vec::from_iter(groups.filter_map(|group| reasoner.doubt(cell, group, MOST)));
        for doubt in groups.iter().chain(&singles) {
            let (digits, Some((inferences, obstacle))) =
                (doubt.digits, reasoner.refute(doubt, MOST))
            else {
                continue;
            };
            let mut step = pattern(cell.into(), VariantRoles::House);
            for inference in &inferences {
                match inference {
                    Inference::OnlyDigit(cell, _) => step.cells.insert(*cell),
                    Inference::OnlyPlaces(home, _, cells) => {
                        step.add_home(home);
                        step.cells = step.cells | *cells;
                    }
                    Inference::Narrowed(marks, parts) => {
                        step.marks.extend(marks.iter().copied());
                        step.cells = parts.iter().fold(step.cells, |all, part| all | part.cells);
                    }
                }
            }
            step.add_obstacle(position, &obstacle);
            step.marks.extend(places::unmarked_rules(position, step.cells));
            step.proof = Some(
                Proof::Case { supposed: Part::new(cell, digits), inferences, obstacle }.into(),
            );
            found.offer(step.removing(position, digits, cell.into()))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Proof::Case { supposed, inferences, obstacle } = step.proof() else { unreachable!() };
    let opening = step.unmarked_rules().into_iter().chain([step.supposing(*supposed)]);
    let ending = [step.obstacle(obstacle), step.removing_various("step-case-fails")];
    step.sentences(opening.chain(inferences.iter().map(|it| step.inference(it))).chain(ending))
}
