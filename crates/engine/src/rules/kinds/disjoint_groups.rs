//! Cells in the same place of their boxes hold different digits.

use super::prelude::*;
use crate::board::{HouseKind, Slots};

pub(in crate::rules) const DISJOINT_GROUPS: Definition = Definition {
    form: Form::Global,
    add: |_, model| groups(&model.shape).into_iter().for_each(|group| model.all_different(group)),
    is_broken: |_, filling| groups(filling.shape).iter().any(|group| filling.repeats(group.iter())),
    narrow: None,
    figures: no_figure,
};

/// In a jigsaw, a cell's place is counted in the reading order of its region.
fn groups(shape: &Shape) -> Vec<CellSet> {
    let places = || 0..shape.size().side();
    let boxes = || places().map(|nth| shape.house(HouseKind::Box, nth));
    let group =
        |place| boxes().flat_map(|house| shape.cells_at(house, Slots::only(place))).collect();
    places().map(group).collect()
}
