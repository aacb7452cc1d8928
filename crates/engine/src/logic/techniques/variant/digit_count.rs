//! A house has each digit once. If its marks need as many of some digits as it has, its other cells get
//! none of them.
//!
//! ```text
//! Each white dot has an even digit. With four such dots in a box, its ninth cell is odd.
//! ```

use super::prelude::*;
use crate::logic::{
    proof::{Home, Share},
    tools::{
        pieces::Piece,
        places::{self, OpenHouse},
    },
};

/// A larger group is tried only if it has a name: odd, even, low or high.
const MOST_UNNAMED_DIGITS: usize = 3;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let model = model(position);
    let pieces = Piece::all(position, model, position.shape().all_cells());
    let targets = found.targets;
    for house in OpenHouse::all(position, model).iter().filter(|it| it.blanks.overlaps(targets)) {
        // For each piece, the sets of digits that it can have in this house.
        let inside =
            pieces.iter().filter(|piece| (piece.blanks & house.blanks).iter().nth(1).is_some());
        let inside = inside.filter_map(|piece| Some((piece.fillings(position)?, piece)));
        let inside = Vec::from_iter(inside.map(|(fillings, piece)| {
            let mut sets = Vec::new();
            for way in fillings.ways() {
                let own = fillings.cells.iter().zip(way).filter(|it| house.blanks.contains(*it.0));
                let set = DigitSet::from_iter(own.map(|(_, &digit)| digit));
                sets.extend((!sets.contains(&set)).then_some(set));
            }
            (piece, sets)
        }));
        let reach = inside.iter().fold(house.blanks, |all, (piece, _)| all | piece.blanks);
        if !inside.is_empty() && reach.overlaps(found.changed) {
            let is_needed = |digits: DigitSet, (_, sets): &(_, Vec<DigitSet>)| {
                sets.iter().all(|&set| !(set & digits).is_empty())
            };
            for digits in groups(house.missing) {
                if inside.iter().any(|it| is_needed(digits, it)) {
                    offer(position, house, &inside, digits, found)?;
                }
            }
        }
    }
    GO_ON
}

fn groups(missing: DigitSet) -> Vec<DigitSet> {
    let mut groups = Vec::with_capacity(160);
    groups.push(DigitSet::default());
    for digit in missing.iter() {
        for at in 0..groups.len() {
            if groups[at].len() < MOST_UNNAMED_DIGITS {
                groups.push(groups[at] | digit.into());
            }
        }
    }
    let odd = DigitSet::from_iter(missing.iter().filter(|digit| digit.get() % 2 == 1));
    let low = missing.iter().map(|digit| missing & DigitSet::between(1, digit.get().into()));
    let named = low.chain([odd]).flat_map(|group| [group, missing - group]);
    groups.extend(named.filter(|group| group.len() > MOST_UNNAMED_DIGITS));
    groups.retain(|&group| group.len() > 1 && group != missing);
    groups.sort_by_key(|group| group.len());
    groups
}

fn offer(
    position: &Candidates,
    house: &OpenHouse,
    inside: &[(&Piece, Vec<DigitSet>)],
    digits: DigitSet,
    found: &mut Found,
) -> Flow {
    let lone = lone_cells(position, house.blanks, digits);
    let mut needs = SmallVec::<[_; 8]>::new();
    for (piece, sets) in inside {
        let (cells, counts) =
            (piece.blanks & house.blanks, sets.iter().map(|&set| (set & digits).len()));
        let free = (cells & lone).len();
        let count = counts.clone().all(|count| count > free).then(|| counts.min()).flatten();
        needs.extend(count.map(|count| (*piece, cells, count)));
    }
    // The pieces that take the most for their size go first.
    needs.sort_by_key(|&(_, cells, count)| 60 * cells.len() / count);
    let mut used = CellSet::default();
    needs.retain(|&mut (_, cells, _)| {
        let is_new = !cells.overlaps(used);
        used = if is_new { used | cells } else { used };
        is_new
    });
    let (lone, count) = (lone - used, needs.iter().map(|need| need.2).sum::<usize>());
    if needs.is_empty() || count + lone.len() != digits.len() {
        return GO_ON;
    }
    if (position.digits_in(house.blanks - used - lone) & digits).is_empty() {
        return GO_ON;
    }
    let shares = needs.iter().map(|&(piece, cells, count)| Share {
        marks: piece.marks.clone(),
        cells,
        count,
    });
    let mut shares = Vec::from_iter(shares);
    shares.extend(Share::of_lone_cells(position, lone, digits));
    let mut step = step(house, digits, &shares);
    step.marks.extend(places::unmarked_rules(position, used));
    step.proof = Some(Proof::Shares(shares).into());
    found.offer(step.removing(position, digits, house.blanks - used - lone))
}

impl Share {
    /// Those of the cells that have no candidates but these digits.
    pub(super) fn of_lone_cells(
        position: &Candidates,
        cells: CellSet,
        digits: DigitSet,
    ) -> Option<Self> {
        let cells = lone_cells(position, cells, digits);
        (!cells.is_empty()).then(|| Self { marks: smallvec![], cells, count: cells.len() })
    }
}

fn lone_cells(position: &Candidates, cells: CellSet, digits: DigitSet) -> CellSet {
    cells.iter().filter(|&cell| (position.digits(cell) - digits).is_empty()).collect()
}

/// A step with no proof or conclusion yet.
pub(super) fn step(house: &OpenHouse, digits: DigitSet, shares: &[Share]) -> Deduction {
    let cells = shares.iter().flat_map(|share| share.cells.iter()).collect();
    let mut step = Deduction { digits, ..pattern(cells, VariantRoles::House) };
    match house.home {
        Home::ExtraHouse(mark) => step.roles = Roles::Variant(VariantRoles::Mark(mark)),
        ref home => step.add_home(home),
    }
    step.marks.extend(shares.iter().flat_map(|share| share.marks.clone()));
    step
}

/// The sentences that say who takes the step's digits.
pub(super) fn counting(step: &Wording, shares: &[Share]) -> Vec<Message> {
    let house =
        step.roles.mark().map_or_else(|| step.house(step.houses[0]), |mark| step.mark(mark));
    let opening = Message::new("step-count-digits")
        .with("house", house)
        .with("digits", step.all_digits(step.digits));
    let shares = shares.iter().map(|Share { marks, cells, count }| {
        let message = match marks.is_empty() {
            true => Message::new("step-count-cells"),
            false => Message::new("step-count-marks").with("rules", step.names(marks)),
        };
        message.with("cells", step.all_cells(*cells)).with_number("count", *count)
    });
    [opening].into_iter().chain(shares).collect()
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Proof::Shares(shares) = step.proof() else { unreachable!() };
    let ending = step.removing_various("step-count-all-taken");
    step.sentences(step.unmarked_rules().into_iter().chain(counting(step, shares)).chain([ending]))
}
