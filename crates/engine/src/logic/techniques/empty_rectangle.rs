//! In a box, a digit lies only in one row and one column. A line elsewhere has just two places for
//! it, one of them in that row. Either the other place holds the digit or the box's column does, so
//! it leaves the cell that sees both.
//!
//! ```text
//! . 4 . |
//! 4 . 4 | ─── b
//! . 4 . |     ║
//!   x   |     a
//! ```

use super::prelude::*;

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    let shape = position.shape();
    for digit in found.scope.digits.iter() {
        let places = position.cells_with(digit);
        let pairs = position.pairs_of(digit);
        for &[block, line] in shape
            .crossings()
            .iter()
            .filter(|[block, _]| position.missing(block.house).contains(digit))
        {
            let in_box = places & shape.members(block.house);
            let (arm, rest) =
                (in_box & shape.members(line.house), in_box - shape.members(line.house));
            let targets = (shape.seeing(rest) & places) - in_box;
            let is_node = |cells: CellSet| (1..=Node::MOST_CELLS).contains(&cells.len());
            if !is_node(arm) || !is_node(rest) || targets.is_empty() {
                continue;
            }
            let beyond = shape.members(line.house) - in_box;
            for &(house, a, b) in
                pairs.iter().filter(|&&(_, a, b)| beyond.contains(b) && !in_box.contains(a))
            {
                let nodes = [a.into(), b.into(), arm, rest].map(|cells| Node { cells, digit });
                let pattern = Deduction {
                    houses: smallvec![block.house, house],
                    ..Deduction::of_links(ChainLink::alternating(nodes))
                };
                found.offer(pattern.removing(
                    position,
                    digit.into(),
                    (targets & shape.peers(a)) - b.into(),
                ))?;
            }
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let (block, line, pair) = (step.houses[0], step.houses[1], step.links[0]);
    step.removing("step-empty-rectangle")
        .with("digit", step.all_digits(step.digits))
        .with("box", step.house(block))
        .with("line", step.house(line))
        .with("far", step.all_cells(pair.start().cells))
        .with("near", step.all_cells(pair.end().cells))
        .with("places", step.any_cell(step.links[2].end().cells))
}
