//! Pen mode: when it is offered, and what its moves draw.

use serde::{Deserialize, Serialize};
use sparkdoku_draw::{BoardView, PenMark};
use sparkdoku_engine::{Cell, CellSet, Shape};

use super::{
    Controller,
    moves::{Move, PenMove},
};
use crate::{
    game::{Action, Mode, Paint, PenChange, Position, pen_marks},
    settings::Settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pen {
    pub paint: Paint,
    /// The player has asked for it in this game.
    pub is_wanted: bool,
    is_puzzle_published: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { paint: Paint::Green, is_wanted: false, is_puzzle_published: false }
    }
}

impl Pen {
    /// A game that was left with the pen in use opens with it.
    pub(super) fn for_game(position: Position, mode: Mode) -> Self {
        let rules = position.puzzle.rules();
        let has_marks = rules.shape().cells().any(|cell| !position.marks(cell).pen.is_empty());
        Self {
            is_wanted: has_marks || mode == Mode::Pen,
            is_puzzle_published: rules.published().is_some(),
            ..Self::default()
        }
    }

    pub fn is_offered_unasked(self, settings: &Settings) -> bool {
        self.is_puzzle_published || settings.has_sudokupad_habits()
    }

    /// Gives each mark the pen's colour, or takes it away if it has that colour.
    fn toggling(
        self,
        marks: &[(Cell, PenMark)],
        has_paint: impl Fn(Cell, PenMark) -> bool,
        shape: &Shape,
    ) -> Vec<PenChange> {
        let change = |&(cell, mark): &(Cell, PenMark)| {
            let paint = (!has_paint(cell, mark)).then_some(self.paint);
            pen_marks::on_both_sides((cell, mark, paint), shape)
        };
        marks.iter().flat_map(change).collect()
    }

    /// The first cell says which of a circle, a cross and nothing comes next.
    fn cycling(self, cells: CellSet, position: Position) -> Vec<PenChange> {
        let has = |mark| cells.first().and_then(|cell| position.marks(cell).pen.paint_of(mark));
        let next = match (has(PenMark::Circle), has(PenMark::Cross)) {
            (None, None) => Some(PenMark::Circle),
            (Some(_), _) => Some(PenMark::Cross),
            (None, Some(_)) => None,
        };
        let change = |cell, mark| (cell, mark, (next == Some(mark)).then_some(self.paint));
        let both = |cell| [change(cell, PenMark::Circle), change(cell, PenMark::Cross)];
        cells.iter().flat_map(both).collect()
    }
}

impl Controller {
    pub fn offered_modes(&self, settings: &Settings) -> &'static [Mode] {
        let has_pen = self.pen.is_wanted || self.pen.is_offered_unasked(settings);
        Mode::offered(settings.note_style, has_pen)
    }

    /// Shows the drag that is under way, which is no move until it ends.
    pub fn show_trace(&self, view: &mut BoardView) {
        let marks = self.gestures.traced().filter(|_| self.mode == Mode::Pen).unwrap_or_default();
        let has_paint =
            |cell: Cell, mark: PenMark| view[cell].pen[mark.index()] == Some(self.pen.paint as u8);
        for (cell, mark, paint) in self.pen.toggling(marks, has_paint, view.size.shape()) {
            view[cell].pen[mark.index()] = paint.map(|paint| paint as u8);
        }
    }

    /// Whether the move is one that takes up the pen, puts it away or chooses its colour.
    pub(super) fn change_pen(&mut self, request: &Move) -> bool {
        match *request {
            Move::WantPen(true) => (self.pen.is_wanted, self.mode) = (true, Mode::Pen),
            Move::WantPen(false) => {
                self.pen.is_wanted = false;
                self.mode = if self.mode == Mode::Pen { Mode::Digit } else { self.mode };
            }
            _ if self.mode != Mode::Pen => return false,
            Move::Paint(paint) => self.pen.paint = paint,
            Move::Write(digit, None) => {
                self.pen.paint = *Paint::ALL.get(digit.index()).unwrap_or(&self.pen.paint);
            }
            _ => return false,
        }
        true
    }

    /// `None` if the move is not the pen's. Drawing a line by key takes the cursor along.
    pub(super) fn draw(&mut self, request: &Move, position: Position) -> Option<Action> {
        let (pen, shape) = (self.pen, position.puzzle.rules().shape());
        let has_paint = |cell, mark| position.marks(cell).pen.paint_of(mark) == Some(pen.paint);
        let changes = match *request {
            _ if self.mode != Mode::Pen => return None,
            Move::Confirm => pen.cycling(self.selected, position),
            Move::Pen(PenMove::Toggle(ref marks)) => pen.toggling(marks, has_paint, shape),
            Move::Pen(PenMove::ToggleAtCursor(mark)) => {
                let cell = self.cursor?;
                let end = mark.twin(cell, shape).filter(|_| matches!(mark, PenMark::Line(_)));
                let end = end.map_or(cell, |(end, _)| end);
                (self.cursor, self.selected) = (Some(end), end.into());
                pen.toggling(&[(cell, mark)], has_paint, shape)
            }
            Move::Pen(PenMove::EraseAll) => {
                pen_marks::erasing(shape.cells().collect(), |cell| position.marks(cell).pen, shape)
            }
            _ => return None,
        };
        Some(Action::Draw { changes })
    }
}
