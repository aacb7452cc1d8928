//! What the player can ask for. Every key, tap and button makes one of these.

use bevy_math::IVec2;
use sparkdoku_draw::PenMark;
use sparkdoku_engine::{Cell, CellSet, Digit, Shape};

use crate::game::{HintEffect, Mode, Paint, PaintTarget, Sum};

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "ecs", derive(bevy_ecs::message::Message))]
pub enum Move {
    Select(Cell),
    /// Adds the cell to the selection, or with `false` takes it out.
    Include(Cell, bool),
    /// Selects every cell that holds this one's digit.
    SelectEqual(Cell),
    /// Enters the note of an empty cell that has just one.
    EnterOnlyNote(Cell),
    /// Moves by columns and rows, wrapping at the edges.
    Step {
        by: IVec2,
        extend: bool,
    },
    Deselect,
    /// A digit key. It writes in the selected cells, in the given mode or else the current one, and
    /// writing what is already there takes it away. In digit-first entry a plain key picks the digit up.
    Write(Digit, Option<Mode>),
    /// Enter, or a tap on a cell. In digit-first entry it writes the held digit, and in Pen mode it
    /// goes from a circle to a cross to nothing.
    Confirm,
    Paint(Paint),
    SetPaintTarget(PaintTarget),
    Pen(PenMove),
    /// Adds Pen to the modes and chooses it, or takes it out again.
    WantPen(bool),
    Erase,
    Undo,
    Redo,
    FillNotes,
    Restart,
    /// Undoes back to the last position with no wrong digit.
    Rewind,
    Check,
    /// Enters the solution in the cell at the cursor, which counts as a hint.
    Reveal,
    /// Fills every empty cell, if singles alone can.
    Finish,
    GiveUp,
    Bookmark,
    ReturnToBookmark,
    /// Strikes a combination out of the sum's list, or puts it back.
    Strike(Sum, Vec<Digit>),
    ToggleNotesHidden,
    /// Notes in the log that a hint was asked for.
    TakeHint,
    ApplyHint(HintEffect),
    SetMode(Mode),
    NextMode,
    TogglePause,
}

/// These do nothing outside Pen mode.
#[derive(Clone, Debug, PartialEq)]
pub enum PenMove {
    /// Draws each mark, or erases it if it is there in the pen's colour.
    Toggle(Vec<(Cell, PenMark)>),
    ToggleAtCursor(PenMark),
    EraseAll,
}

impl Move {
    /// Whether it has no meaning in a puzzle whose solution is not known.
    pub fn needs_solution(&self) -> bool {
        matches!(self, Self::Rewind | Self::Reveal | Self::Finish | Self::GiveUp | Self::TakeHint)
    }

    /// The mode once this move has been applied.
    pub(super) fn next_mode(&self, mode: Mode, offered: &[Mode]) -> Mode {
        match *self {
            Self::SetMode(chosen) => chosen.within(offered),
            Self::NextMode => mode.next(offered),
            _ => mode,
        }
    }

    /// The same for what a colour goes on.
    pub(super) fn next_target(&self, target: PaintTarget, shape: &Shape) -> PaintTarget {
        match (self, target) {
            (&Self::SetPaintTarget(chosen), _) => chosen,
            (&Self::Write(digit, None), PaintTarget::Choosing)
                if shape.digits().contains(digit) =>
            {
                PaintTarget::Note(digit)
            }
            (Self::SetMode(_) | Self::NextMode, PaintTarget::Choosing) => PaintTarget::Cell,
            _ => target,
        }
    }

    /// Whether every cell that it names is on the board.
    pub(super) fn fits(&self, shape: &Shape) -> bool {
        let cells: CellSet = match self {
            &(Self::Select(cell)
            | Self::Include(cell, _)
            | Self::SelectEqual(cell)
            | Self::EnterOnlyNote(cell)
            | Self::ApplyHint(HintEffect::Restore(cell, _) | HintEffect::Place(cell, _))) => {
                cell.into()
            }
            Self::ApplyHint(HintEffect::Refill(cells)) => cells.iter().map(|it| it.0).collect(),
            Self::ApplyHint(HintEffect::RuleOut(cells)) => cells.iter().map(|it| it.0).collect(),
            Self::Pen(PenMove::Toggle(marks)) => marks.iter().map(|it| it.0).collect(),
            _ => CellSet::default(),
        };
        (cells - shape.cells().collect()).is_empty()
    }
}
