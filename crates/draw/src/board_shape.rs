//! What a board's rules mean for the room that it takes.

use sparkdoku_engine::{Division, Figure, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardShape {
    pub size: Size,
    /// Without boxes, as in a jigsaw, all the inner lines are thin.
    pub has_boxes: bool,
    /// Whether clues stand outside the grid on the left, at the top, on the right and at the bottom.
    pub outside: [bool; 4],
}

impl From<Size> for BoardShape {
    fn from(size: Size) -> Self {
        Self { size, has_boxes: size.has_boxes(), outside: [false; 4] }
    }
}

impl From<&Rules> for BoardShape {
    fn from(rules: &Rules) -> Self {
        let (last, mut outside) = (rules.size().side() - 1, [false; 4]);
        for figure in rules.figures() {
            if let Figure::Outside(cell, [down, right], _) = figure {
                let (row, column) = rules.shape().position(cell);
                outside[0] |= column == 0 && right > 0;
                outside[1] |= row == 0 && down > 0;
                outside[2] |= column == last && right < 0;
                outside[3] |= row == last && down < 0;
            }
        }
        Self { size: rules.size(), has_boxes: rules.shape().division() == Division::Boxes, outside }
    }
}
