//! A candidate goes if each way to fill a mark with it leaves a cell with no digit, a digit with no place
//! in a house, or another mark with no way.
//!
//! ```text
//! With 5 in its circle, an arrow is 1 + 4 or 2 + 3. Beside a 1/4 cell and a 5 cage, it can be neither.
//! ```

use super::prelude::*;
use crate::logic::{
    proof::{Obstacle, Way},
    proof_wording::is_readable,
    tools::{
        pieces::Piece,
        places::{self, OpenHouse, Places},
        ways::Fillings,
    },
};

/// Ways that fail for different reasons are told one by one, so they must be few.
const MOST_CASES: usize = 3;

/// `USES_MARKS` counts other marks as obstacles too.
pub(in crate::logic) fn find<const USES_MARKS: bool>(
    position: &Candidates,
    found: &mut Found,
) -> Flow {
    let (shape, model, places) = (position.shape(), model(position), Places::new(position));
    let (pieces, targets) = (Piece::all(position, model, shape.all_cells()), found.targets);
    let houses = OpenHouse::all(position, model);
    for piece in pieces.iter().filter(|piece| piece.blanks.overlaps(targets)) {
        let Some(fillings) = piece.fillings(position) else { continue };
        let near = shape.seeing_any(piece.blanks) | piece.blanks;
        let others = pieces.iter().filter(|other| {
            USES_MARKS && other.blanks.overlaps(near) && !other.blanks.is_within(piece.blanks)
        });
        let others = Vec::from_iter(others);
        let (mut doubtful, mut failed) = (places.clone(), Vec::new());
        for way in fillings.ways() {
            let after = fillings.after(position, &places, way);
            let still_doubtful = doubtful.without(&after);
            if still_doubtful != doubtful {
                match obstacle(position, &places, &after, &houses, &others) {
                    Some(obstacle) => failed.push((Way::from(way), after, obstacle)),
                    None => doubtful = still_doubtful,
                }
            }
        }
        for (cell, digit) in doubtful.candidates().take_while(|_| !failed.is_empty()) {
            let ways = failed.iter().filter(|(_, after, _)| after.of(digit).contains(cell));
            let ways =
                Vec::from_iter(ways.map(|(way, _, obstacle)| (way.clone(), obstacle.clone())));
            let Some((_, first)) = ways.first() else { continue };
            let is_fair = ways.len() <= MOST_CASES
                || ways.iter().all(|it| it.1 == *first)
                    && is_readable(&Vec::from_iter(ways.iter().map(|it| it.0.clone())));
            if is_fair {
                found.offer(step(position, piece, ways).removing(
                    position,
                    digit.into(),
                    cell.into(),
                ))?;
            }
        }
    }
    GO_ON
}

fn obstacle(
    position: &Candidates,
    before: &Places,
    after: &Places,
    houses: &[OpenHouse],
    others: &[&Piece],
) -> Option<Obstacle> {
    let lost = before.without(after);
    let (changed, digits) = (lost.cells(), lost.digits_anywhere());
    let no_place = |house: &OpenHouse| {
        let mut digits = (house.missing & digits).iter();
        let digit = digits.find(|&digit| !after.of(digit).overlaps(house.blanks))?;
        Some(Obstacle::NoPlace(house.home.clone(), digit))
    };
    let no_digit = (changed - after.cells()).first().map(Obstacle::EmptyCell);
    let mut houses = houses.iter().filter(|house| house.blanks.overlaps(changed));
    no_digit.or_else(|| houses.find_map(no_place)).or_else(|| {
        let mut others = others.iter().filter(|piece| piece.blanks.overlaps(changed));
        let is_blocked = |it: &Fillings| it.is_blocked_by(after);
        let piece = others.find(|piece| piece.fillings(position).is_some_and(is_blocked))?;
        Some(Obstacle::Unfillable(piece.marks.clone(), piece.blanks))
    })
}

fn step(position: &Candidates, piece: &Piece, ways: Vec<(Way, Obstacle)>) -> Deduction {
    let roles = VariantRoles::Mark(piece.marks[0]);
    let mut step = Deduction { marks: piece.marks.clone(), ..pattern(piece.blanks, roles) };
    ways.iter().for_each(|(_, obstacle)| step.add_obstacle(position, obstacle));
    step.marks.extend(places::unmarked_rules(position, step.cells));
    let proof = Proof::Blocked { marks: piece.marks.clone(), cells: piece.blanks, ways };
    Deduction { proof: Some(proof.into()), ..step }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Proof::Blocked { marks, cells, ways } = step.proof() else { unreachable!() };
    let ((cell, digit), all) =
        (step.eliminations[0], Vec::from_iter(ways.iter().map(|it| it.0.clone())));
    let opening =
        step.with_ways(Message::new("step-ways"), *cells, &all).with("rules", step.names(marks));
    let mut sentences = Vec::from_iter(step.unmarked_rules());
    sentences.extend([step.supposing(Part::new(cell, digit.into())), opening]);
    if ways.iter().all(|it| it.1 == ways[0].1) {
        sentences.push(step.obstacle(&ways[0].1));
    } else {
        for (way, obstacle) in ways {
            let way = step.joined(way.iter().copied(), "step-list-run");
            sentences
                .extend([Message::new("step-ways-one").with("way", way), step.obstacle(obstacle)]);
        }
    }
    step.sentences(sentences.into_iter().chain([step.removing_various("step-case-fails")]))
}
