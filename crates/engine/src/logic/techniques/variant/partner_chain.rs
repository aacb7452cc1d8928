//! Two thoughts that join a dot, a thermometer or the like to the rule that digits do not repeat.
//!
//! ```text
//! 1248 ● 1248 ● 1248   →   1248 ● 24 ● 1248      A chain: the ends differ, so the middle needs two partners.
//! 5 . 5 is all that a row has left for its 5.      No place left: a 4 between them would rule out both.
//! ```

use std::cmp::Ordering;

use super::prelude::*;
use crate::{
    board::MAX_SIDE,
    rules::{Form, Pair, RuleKind},
};

/// A digit with more places than this is hardly ever kept out of them all.
const MOST_PLACES: usize = 4;

/// A cell is tied to two cells that see each other.
pub(in crate::logic) fn find_chain(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, model) = (position.shape(), model(position));
    for middle in position.blank_among(shape.all_cells()).iter() {
        let ties = model.pairs_at(middle);
        for (at, &second) in ties.iter().enumerate() {
            for ties in ties[..at]
                .iter()
                .map(|&first| [first, second].map(|(pair, side)| (&model.pairs[pair], side)))
            {
                let [a, b] = ties.map(|(pair, side)| pair.cells[1 - side]);
                let cells = CellSet::from_iter([a, middle, b]);
                if shape.peers(a).contains(b)
                    && cells.overlaps(found.changed)
                    && position.blank_among(cells) == cells
                {
                    let marks = ties.map(|(pair, _)| Mark::new(pair.rule, middle.into()));
                    let step = pattern(cells, VariantRoles::TwoPartners { marks, middle });
                    let allowed = chain_digits(position, middle, ties);
                    found.offer(step.keeping(position, [middle, a, b].into_iter().zip(allowed)))?;
                }
            }
        }
    }
    GO_ON
}

/// What the middle cell and each end can be.
fn chain_digits(position: &Candidates, middle: Cell, ties: [(&Pair, usize); 2]) -> [DigitSet; 3] {
    let mut allowed = [DigitSet::default(); 3];
    for digit in position.digits(middle).iter() {
        let [a, b] = ties.map(|(pair, side)| {
            pair.partners[side][digit.index()] & position.digits(pair.cells[1 - side])
        });
        let beside =
            |own: DigitSet, other: DigitSet| if other.at_most_one() { own - other } else { own };
        let ends = [beside(a, b), beside(b, a)];
        if !ends[0].is_empty() && !ends[1].is_empty() {
            allowed = [allowed[0] | digit.into(), allowed[1] | ends[0], allowed[2] | ends[1]];
        }
    }
    allowed
}

/// A candidate would keep another digit out of every place that it has in a house.
pub(in crate::logic) fn find_no_place(position: &Candidates, found: &mut Found) -> Flow {
    let (shape, model, changed) = (position.shape(), model(position), found.changed);
    let houses = shape
        .boxes_then_lines()
        .filter(|&house| !model.pairs.is_empty() && shape.members(house).overlaps(changed));
    for (house, digit) in
        houses.flat_map(|house| position.missing(house).iter().map(move |it| (house, it)))
    {
        let places = position.cells_in(house, digit);
        let Some(first) = places.first().filter(|_| places.len() <= MOST_PLACES) else { continue };
        let ties =
            |place| model.pairs_at(place).iter().map(|&(pair, side)| (&model.pairs[pair], side));
        for target in ties(first).map(|(pair, side)| pair.cells[1 - side]).chain([first]) {
            let (mut lost, mut rule) = (position.digits(target) - digit.into(), None);
            for place in (places - target.into()).iter() {
                let mut allowed = shape.digits();
                for (pair, side) in
                    ties(place).filter(|(pair, side)| pair.cells[1 - side] == target)
                {
                    (allowed, rule) =
                        (allowed & pair.partners[side][digit.index()], Some(pair.rule));
                }
                lost = lost - allowed;
            }
            if let Some(rule) = rule.filter(|_| !lost.is_empty()) {
                let step = pattern(places, VariantRoles::Mark(Mark::new(rule, target.into())));
                let step = Deduction { houses: smallvec![house], digits: digit.into(), ..step };
                found.offer(step.removing(position, lost, target.into()))?;
            }
        }
    }
    find_no_place_on_thermometers(position, found)
}

/// A digit that a house has only on one thermometer is above the cells before its places, and below
/// those after them.
fn find_no_place_on_thermometers(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for (rule, line) in &model(position).thermometers {
        let cells = CellSet::from(line.clone());
        let houses = shape.boxes_then_lines().filter(|&it| (shape.members(it) & cells).len() > 1);
        for (house, digit) in
            houses.flat_map(|it| position.missing(it).iter().map(move |digit| (it, digit)))
        {
            let places = position.cells_in(house, digit);
            if !places.is_within(cells) || places.len() < 2 {
                continue;
            }
            for (at, &target) in line.iter().enumerate() {
                let left_by = |(place_at, _): (usize, _)| {
                    let bound = i32::from(digit.get()) + at as i32 - place_at as i32;
                    match at.cmp(&place_at) {
                        Ordering::Less => DigitSet::between(1, bound),
                        Ordering::Equal => digit.into(),
                        Ordering::Greater => DigitSet::between(bound, MAX_SIDE as i32),
                    }
                };
                let on_line = line.iter().enumerate().filter(|(_, cell)| places.contains(**cell));
                let lost =
                    on_line.map(left_by).fold(position.digits(target), |lost, left| lost - left);
                let step = pattern(places, VariantRoles::Mark(Mark::new(*rule, target.into())));
                let step = Deduction { houses: smallvec![house], digits: digit.into(), ..step };
                found.offer(step.removing(position, lost, target.into()))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    match roles(step) {
        VariantRoles::TwoPartners { marks, middle } => step
            .by_example("step-partner-chain", failed_chain(step, marks, middle))
            .with("rules", names(step, marks))
            .with("middle", step.cell(middle))
            .with("ends", step.all_cells(step.cells - middle.into())),
        VariantRoles::Mark(mark) => step
            .removing("step-no-place-left")
            .with(
                "rule",
                match step.rule(mark).kind {
                    RuleKind::Thermometer => step.mark(mark),
                    _ => names(step, ties_to_places(step, mark.cell)),
                },
            )
            .with("house", step.house(step.houses[0]))
            .with("digit", step.all_digits(step.digits))
            .with("places", step.any_cell(step.cells)),
        _ => unreachable!(),
    }
}

/// Why one candidate of a chain leaves the other two cells no digits.
fn failed_chain(step: &Wording, marks: [Mark; 2], middle: Cell) -> Message {
    let model = step.rules.model().expect("the puzzle is a variant");
    // What the step's ties leave in one cell, with this digit in the other.
    let partners = |(from, digit): (Cell, Digit), to: Cell| {
        let ties = model.pairs_at(from).iter().map(|&(pair, side)| (&model.pairs[pair], side));
        let ties = ties.filter(|&(pair, side)| {
            pair.cells[1 - side] == to && marks.iter().any(|it| usize::from(it.rule) == pair.rule)
        });
        ties.fold(step.before.options(to), |left, (pair, side)| {
            left & pair.partners[side][digit.index()]
        })
    };
    let tried = step.example(|cell, _| cell == middle);
    let ends = step.cells - middle.into() - tried.0.into();
    let reached = if tried.0 == middle { ends } else { middle.into() };
    if let Some(cell) = reached.iter().find(|&cell| partners(tried, cell).is_empty()) {
        return step.trying("step-tried-no-partner", tried).with("partner", step.cell(cell));
    }
    let digits = reached.iter().fold(DigitSet::default(), |all, cell| all | partners(tried, cell));
    let id = if tried.0 == middle { "step-tried-middle" } else { "step-tried-end" };
    step.trying(id, tried)
        .with("digits", step.any_digit(digits))
        .with("middle", step.cell(middle))
        .with("ends", step.all_cells(ends))
}

/// The rules by which what the target loses would keep the step's digit out of its places.
fn ties_to_places(step: &Wording, target: Cell) -> Vec<Mark> {
    let model = step.rules.model().expect("the puzzle is a variant");
    let ties = model.pairs_at(target).iter().map(|&(pair, side)| (&model.pairs[pair], 1 - side));
    let needed = ties.filter(|&(pair, place)| {
        step.cells.contains(pair.cells[place])
            && !(step.removed_digits() - pair.partners_of(place, step.digits)).is_empty()
    });
    needed.map(|(pair, _)| Mark::new(pair.rule, target.into())).collect()
}

/// Two dots of a kind have one name.
fn names(step: &Wording, marks: impl IntoIterator<Item = Mark>) -> Argument {
    let name = |mark: &Mark| {
        let rule = step.rules.list().get(usize::from(mark.rule))?;
        let is_dot = matches!(rule.kind.form(), Form::Edge | Form::Sign);
        Some((rule.kind as usize, if is_dot { rule.value() } else { Some(mark.rule) }))
    };
    let mut marks = Vec::from_iter(marks);
    marks.sort_by_key(name);
    marks.dedup_by_key(|mark| name(mark));
    step.all_marks(marks)
}
