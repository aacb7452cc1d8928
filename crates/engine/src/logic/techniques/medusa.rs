//! 3D Medusa colours candidates of any digit: opposite colours go to the two candidates of a cell, and to
//! the two places of a digit in a house. One colour is true throughout. A colour that rules itself out
//! is the false one, and a candidate that each colour would rule out goes.

use super::prelude::*;
use arrayvec::ArrayVec;

use crate::logic::link::Chain;

/// A larger cluster is harder to follow than the chain inside it.
const MOST_LINKS: usize = 11;

type Candidate = (Cell, Digit);
/// The cells of each digit.
type ByDigit = [CellSet; 16];

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let mut places = ByDigit::default();
    position
        .shape()
        .digits()
        .iter()
        .for_each(|digit| places[digit.index()] = position.cells_with(digit));
    // A cluster that mixes digits has a cell with two candidates.
    for start in position.cells_with_count(2).iter() {
        let mut members = ArrayVec::<(Candidate, usize), { MOST_LINKS + 1 }>::new();
        members.extend(position.digits(start).iter().take(1).map(|digit| ((start, digit), 0)));
        let (mut links, mut next) = (Chain::new(), 0);
        while let Some(&(from, colour)) = members.get(next) {
            for to in strongly_linked(position, from) {
                if members.iter().all(|member| member.0 != to)
                    && members.try_push((to, 1 - colour)).is_ok()
                {
                    links.push(ChainLink::new(
                        Node::at(from.0, from.1),
                        Node::at(to.0, to.1),
                        true,
                    ));
                }
            }
            next += 1;
        }
        if links.len() >= 3 {
            found.offer(conclude(position, &places, &members, links))?;
        }
    }
    GO_ON
}

fn strongly_linked(
    position: &Candidates,
    (cell, digit): Candidate,
) -> impl Iterator<Item = Candidate> {
    let shape = position.shape();
    let in_cell = (position.digits(cell) - digit.into()).single().map(|other| (cell, other));
    let in_houses = shape.houses_and_slots(cell).iter().filter_map(move |&(house, slot)| {
        let others =
            Some(position.places(house, digit) - slot).filter(|others| others.is_single())?;
        Some((shape.cells_at(house, others).next()?, digit))
    });
    in_cell.into_iter().chain(in_houses)
}

fn conclude(
    position: &Candidates,
    places: &ByDigit,
    members: &[(Candidate, usize)],
    links: Chain,
) -> Deduction {
    let (shape, mut ruled_out) = (position.shape(), [ByDigit::default(); 2]);
    for &((cell, digit), colour) in members {
        let ruled_out = &mut ruled_out[colour];
        ruled_out[digit.index()] = ruled_out[digit.index()] | shape.peers(cell);
        (position.digits(cell) - digit.into())
            .iter()
            .for_each(|other| ruled_out[other.index()].insert(cell));
    }
    let clash = members
        .iter()
        .find(|&&((cell, digit), colour)| ruled_out[colour][digit.index()].contains(cell));
    let mut step = Deduction::default();
    match clash {
        Some(&(_, wrong)) => {
            step.eliminations.extend(members.iter().filter(|it| it.1 == wrong).map(|it| it.0))
        }
        None => {
            for (at, digit) in shape.digits().iter().enumerate() {
                let targets = ruled_out[0][at] & ruled_out[1][at] & places[at];
                step.eliminations.extend(targets.iter().map(|cell| (cell, digit)));
            }
        }
    }
    if step.eliminations.is_empty() {
        step
    } else {
        Deduction { eliminations: step.eliminations, ..Deduction::of_links(links) }
    }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    // Each link leads from a candidate that has its colour to one that takes the other.
    let mut colours = [vec![step.links[0].start()], Vec::new()];
    for link in &step.links {
        let colour = usize::from(colours[0].contains(&link.start()));
        colours[colour].push(link.end());
    }
    let is_removed =
        |node: &Node| node.cells.iter().all(|cell| step.eliminations.contains(&(cell, node.digit)));
    let wrong = colours.iter().position(|colour| colour.iter().all(is_removed));
    colours.rotate_left(wrong.unwrap_or(0));
    let [first, second] = colours.map(|colour| {
        let name = |node: Node| {
            let message = Message::new("step-candidate").with("digit", step.digit(node.digit));
            Argument::Message(message.with("cell", step.all_cells(node.cells)))
        };
        Argument::list(colour.into_iter().map(name), "step-list-comma", "step-list-and")
    });
    let id = if wrong.is_some() { "step-medusa-wrap" } else { "step-medusa-trap" };
    step.removing_various(id).with("first", first).with("second", second)
}
