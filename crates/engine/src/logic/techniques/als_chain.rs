//! Almost locked sets in a row, each sharing a restricted digit with the next, and never the same digit
//! on both sides. If the first set lacks a digit Z it is locked, and so is each next set in turn. So Z
//! is in the first set or the last, and leaves every cell that sees all their Zs.
//!
//! ```text
//! {Z W …} ─W─ {W X …} ─X─ {X Y …} ─Y─ {Y Z …}
//! ```

use super::prelude::*;
use crate::logic::{
    roles::{ChainedSet, MOST_CHAINED_SETS},
    tools::almost_locked::{self, AlmostLocked, Restrictions, Sets},
};

/// Three sets are an ALS-XY-Wing.
const FEWEST_SETS: usize = 4;
/// With larger sets the search is slow, and nobody could follow the result.
const LARGEST_SET: usize = 4;

/// A set that the chain has reached, the digit that it has lost, and the index of the visit before.
#[derive(Clone, Copy)]
struct Visit {
    set: usize,
    lost: Option<Digit>,
    parent: usize,
    sets: usize,
    cells: usize,
}

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let mut sets = Sets::new();
    almost_locked::gather(position, 1..=LARGEST_SET, &mut sets);
    let restrictions = Restrictions::new(position, &sets);
    let links_from = |set: &AlmostLocked| {
        let mut links = Vec::new();
        _ = restrictions.each(set, sets.len(), |at, digits| {
            links.extend(digits.iter().map(|digit| (at, digit)));
            GO_ON
        });
        links
    };
    let links = Vec::from_iter(sets.iter().map(links_from));
    let sizes = Vec::from_iter(sets.iter().map(|set| set.size));
    let (mut visits, mut seen) = (Vec::new(), vec![DigitSet::default(); sets.len()]);
    for (start, first) in sets.iter().enumerate() {
        for (second, opening) in links[start].iter().copied() {
            let root = Visit { set: start, lost: None, parent: 0, sets: 1, cells: first.size };
            if (first.digits - opening.into()).iter().all(|z| first.seeing(z).is_empty()) {
                continue;
            }
            visits.clear();
            visits.extend([
                root,
                Visit {
                    set: second,
                    lost: Some(opening),
                    sets: 2,
                    cells: first.size + sets[second].size,
                    ..root
                },
            ]);
            seen.fill(DigitSet::default());
            let mut next = 1;
            while let Some(&visit) = visits.get(next) {
                let last = &sets[visit.set];
                let shared = (first.digits & last.digits)
                    - opening.into()
                    - visit.lost.into_iter().collect();
                let targets = |z| first.seeing(z) & last.seeing(z);
                if visit.sets >= FEWEST_SETS
                    && first.seen_by.overlaps(last.seen_by)
                    && shared.iter().any(|z| !targets(z).is_empty())
                {
                    let step = chain(&sets, &visits, next);
                    found.offer(
                        shared
                            .iter()
                            .fold(step, |step, z| step.removing(position, z.into(), targets(z))),
                    )?;
                }
                let room =
                    found.max_size.min(MOST_CELLS) * usize::from(visit.sets < MOST_CHAINED_SETS);
                for &(set, digit) in &links[visit.set] {
                    let cells = visit.cells + sizes[set];
                    // The sets come smallest first.
                    if cells > room {
                        break;
                    }
                    if !seen[set].contains(digit) && Some(digit) != visit.lost && set != start {
                        seen[set] = seen[set] | digit.into();
                        visits.push(Visit {
                            set,
                            lost: Some(digit),
                            parent: next,
                            sets: visit.sets + 1,
                            cells,
                        });
                    }
                }
                next += 1;
            }
        }
    }
    GO_ON
}

/// In all the sets of a chain together.
const MOST_CELLS: usize = 10;

fn chain(sets: &Sets, visits: &[Visit], last: usize) -> Deduction {
    let (mut step, mut chained) = (Deduction::default(), [None; MOST_CHAINED_SETS]);
    for visit in std::iter::successors(Some(last), |&at| (at > 0).then(|| visits[at].parent))
        .map(|at| visits[at])
    {
        let AlmostLocked { cells, digits, .. } = sets[visit.set];
        let mut repeated = cells.iter().cycle();
        let cells_of_set = std::array::from_fn(|_| repeated.next().unwrap_or(Cell::from_index(0)));
        chained[visit.sets - 1] =
            Some(ChainedSet { cells: cells_of_set, digits, lost: visit.lost });
        (step.cells, step.digits) = (step.cells | cells, step.digits | digits);
    }
    Deduction { roles: Roles::AlsChain(chained), ..step }
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::AlsChain(sets) = step.roles else { unreachable!() };
    let sentence = |set: ChainedSet| {
        let message = match set.lost {
            Some(digit) => Message::new("step-als-chain-next").with("lost", step.digit(digit)),
            None => Message::new("step-als-chain-first")
                .with("needed", step.any_digit(step.removed_digits())),
        };
        let message = message.with("cells", step.all_cells(CellSet::from_iter(set.cells)));
        Argument::Message(message.with("digits", step.all_digits(set.digits)))
    };
    let sentences = Argument::list(
        sets.into_iter().flatten().map(sentence),
        "step-hint-sentences",
        "step-hint-sentences",
    );
    step.removing_various("step-als-chain").with("sets", sentences)
}
