//! Take some cells where a box and a line cross, some more cells of the line, and some more of the
//! box. They have as many candidates as cells, and no candidate of the crossing is in both other
//! parts. No digit can be in these cells twice, so all are in them, and each leaves the rest of its
//! house.
//!
//! ```text
//! 1234 1234 . | 12 . .
//! 34   .    . |
//! ```

use super::prelude::*;
use crate::logic::tools::groups;

/// The most cells in each of the pattern's three parts.
const MAX_PART_SIZE: usize = 4;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for &[block, line] in shape.crossings() {
        let crossing = shape.members(block.house) & shape.members(line.house);
        for (core, digits) in subsets(position, line.house, crossing, 16)
            .into_iter()
            .filter(|(core, digits)| core.len() >= 2 && digits.len() >= core.len() + 2)
        {
            let spare = digits.len() - core.len();
            // A set is useful only if it has more cells than digits from outside the crossing.
            let useful_sets = |house| {
                let mut useful_sets =
                    subsets(position, house, shape.members(house) - core, MAX_PART_SIZE + spare);
                useful_sets.retain(|&mut (cells, theirs)| {
                    (1..spare).contains(&cells.len().saturating_sub((theirs - digits).len()))
                });
                useful_sets
            };
            let in_box = useful_sets(block.house);
            for (line_cells, line_digits) in
                if in_box.is_empty() { smallvec![] } else { useful_sets(line.house) }
            {
                for &(box_cells, box_digits) in &in_box {
                    let needed = spare + (line_digits - digits).len() + (box_digits - digits).len();
                    if (line_digits & box_digits & digits).is_empty()
                        && (line_cells & box_cells).is_empty()
                        && line_cells.len() + box_cells.len() == needed
                    {
                        let (in_line, in_box) =
                            (Part::new(line_cells, line_digits), Part::new(box_cells, box_digits));
                        let roles = Roles::SueDeCoq { crossing: core, in_line, in_box };
                        let step =
                            Deduction::of_parts(&[Part::new(core, digits), in_line, in_box], roles)
                                .removing(
                                    position,
                                    line_digits | (digits - box_digits),
                                    shape.members(line.house) - core - line_cells,
                                )
                                .removing(
                                    position,
                                    box_digits | (digits - line_digits),
                                    shape.members(block.house) - core - box_cells,
                                );
                        found.offer(Deduction {
                            houses: smallvec![block.house, line.house],
                            ..step
                        })?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// Small sets of the house's blanks within `cells`, each with its candidates.
fn subsets(
    position: &Candidates,
    house: House,
    cells: CellSet,
    most_digits: usize,
) -> SmallVec<[(CellSet, DigitSet); 256]> {
    let (shape, mut subsets) = (position.shape(), SmallVec::new());
    for count in 1..=MAX_PART_SIZE {
        let digits = shape.cells_in(house).map(|cell| {
            if cells.contains(cell) { position.digits(cell) } else { DigitSet::default() }
        });
        let _ = groups::each(digits, count, most_digits.min(count + 5), |slots, digits| {
            subsets.push((shape.cells_at(house, slots).collect(), digits));
            GO_ON
        });
    }
    subsets
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let Roles::SueDeCoq { crossing, in_line, in_box } = step.roles else { unreachable!() };
    step.removing_various("step-sue-de-coq")
        .with("kind", step.box_kind())
        .with("crossing", step.all_cells(crossing))
        .with("box", step.house(step.houses[0]))
        .with("box-cells", step.all_cells(in_box.cells))
        .with("box-digits", step.all_digits(in_box.digits))
        .with("line", step.house(step.houses[1]))
        .with("line-cells", step.all_cells(in_line.cells))
        .with("line-digits", step.all_digits(in_line.digits))
}
