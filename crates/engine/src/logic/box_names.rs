//! Names a box by where it is, since the board shows no box numbers.

use super::wording::Wording;
use crate::{
    House,
    message::{Argument, Message},
};

impl Wording<'_> {
    /// `the top-left box`, or `the box from r5c5 to r8c8` where no such name is clear.
    pub fn box_by_position(&self, house: House) -> Argument {
        const NAMES: [[&str; 3]; 3] = [
            ["top-left", "top-middle", "top-right"],
            ["middle-left", "centre", "middle-right"],
            ["bottom-left", "bottom-middle", "bottom-right"],
        ];
        let size = self.shape.size();
        let (down, across) = (size.side() / size.box_rows(), size.side() / size.box_columns());
        let third = |at: usize, count: usize| match at {
            0 => Some(0),
            _ if at + 1 == count => Some(2),
            _ => (down.max(across) <= 3).then_some(1),
        };
        let nth = self.shape.number(house) - 1;
        Argument::Message(match (third(nth / across, down), third(nth % across, across)) {
            (Some(row), Some(column)) => Message::new("step-hint-box")
                .with("position", Argument::Literal(NAMES[row][column])),
            _ => {
                let mut cells = self.shape.cells_in(house);
                let [first, last] = [cells.next(), cells.last()]
                    .map(|cell| self.cell(cell.expect("a box has several cells")));
                Message::new("step-hint-box-by-cells").with("first", first).with("last", last)
            }
        })
    }
}
