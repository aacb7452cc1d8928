//! Each digit on a thermometer is at least one more than the least that the cell before can be, and at
//! least one less than the most that the next can be.

use super::prelude::*;
use crate::board::MAX_SIDE;

/// The least and the most that each cell can be, from the bulb on.
fn ranges(line: &[Cell], options: impl Fn(Cell) -> DigitSet) -> SmallVec<[[i32; 2]; MAX_SIDE]> {
    let (mut least, mut most) = (0, MAX_SIDE as i32 + 1);
    let mut ranges = SmallVec::<[_; MAX_SIDE]>::from_iter(line.iter().map(|&cell| {
        least = (options(cell) & DigitSet::between(least + 1, MAX_SIDE as i32)).least();
        [least, most]
    }));
    for (range, &cell) in ranges.iter_mut().zip(line).rev() {
        most = (options(cell) & DigitSet::between(1, most - 1)).greatest();
        range[1] = most;
    }
    ranges
}

pub(in crate::logic) fn find(position: &Candidates, found: &mut Found) -> Flow {
    for (rule, line) in &model(position).thermometers {
        let cells = CellSet::from_iter(line.iter().copied());
        if cells.overlaps(found.changed) {
            let ranges = ranges(line, |cell| position.options(cell)).into_iter();
            let limits = ranges.map(|[least, most]| DigitSet::between(least, most));
            let step = pattern(cells, VariantRoles::Mark(Mark::new(*rule, cells)));
            found.offer(step.keeping(position, line.iter().copied().zip(limits)))?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn explain(step: &Wording) -> Message {
    let VariantRoles::Mark(mark) = roles(step) else { unreachable!() };
    let ranges = ranges(&step.rule(mark).cells, |cell| step.before.options(cell));
    let [lows, highs] = [0, 1].map(|end| {
        let limits = ranges.iter().map(|range| step.value(range[end]));
        Argument::list(limits, "step-list-comma", "step-list-and")
    });
    let message = step.removing_various("step-thermometer").with("rule", step.mark(mark));
    message.with("lows", lows).with("highs", highs)
}
