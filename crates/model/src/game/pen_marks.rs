//! The pen's marks in one cell, and changes to them.

use serde::{Deserialize, Serialize};
use sparkdoku_draw::PenMark;
use sparkdoku_engine::{Cell, CellSet, Shape};

use super::Paint;

/// The colour of each mark that the cell has, by the mark's index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::component::Component))]
#[serde(from = "Vec<(PenMark, Paint)>", into = "Vec<(PenMark, Paint)>")]
pub struct PenMarks(pub [Option<Paint>; PenMark::COUNT]);

impl PenMarks {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn paint_of(self, mark: PenMark) -> Option<Paint> {
        self.0[mark.index()]
    }

    pub fn iter(self) -> impl Iterator<Item = (PenMark, Paint)> {
        PenMark::all().filter_map(move |mark| Some((mark, self.paint_of(mark)?)))
    }
}

impl From<Vec<(PenMark, Paint)>> for PenMarks {
    fn from(list: Vec<(PenMark, Paint)>) -> Self {
        let mut marks = Self::default();
        list.into_iter().for_each(|(mark, paint)| marks.0[mark.index()] = Some(paint));
        marks
    }
}

impl From<PenMarks> for Vec<(PenMark, Paint)> {
    fn from(marks: PenMarks) -> Self {
        marks.iter().collect()
    }
}

/// A cell's mark gets this colour, or with none is taken away.
pub type PenChange = (Cell, PenMark, Option<Paint>);

/// The change in each cell that has the mark. There is none for a line that would leave the board.
pub(crate) fn on_both_sides(
    change: PenChange,
    shape: &Shape,
) -> impl Iterator<Item = PenChange> + use<> {
    let (cell, mark, paint) = change;
    let twin = mark.twin(cell, shape).map(|(cell, mark)| (cell, mark, paint));
    let is_on_board = twin.is_some() || !matches!(mark, PenMark::Line(_));
    is_on_board.then_some(change).into_iter().chain(twin)
}

/// What takes away every mark that touches these cells.
pub(crate) fn erasing(
    cells: CellSet,
    marks_of: impl Fn(Cell) -> PenMarks,
    shape: &Shape,
) -> Vec<PenChange> {
    let mut changes = Vec::new();
    for cell in cells.iter() {
        for (mark, _) in marks_of(cell).iter() {
            let twin = mark.twin(cell, shape).filter(|&(other, _)| !cells.contains(other));
            changes.push((cell, mark, None));
            changes.extend(twin.map(|(cell, mark)| (cell, mark, None)));
        }
    }
    changes
}
