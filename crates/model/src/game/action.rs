//! What a move did. This is what the log keeps, so it is a stored format.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Grid};

use super::{Assistance, Marks, Paint, PenChange, Place};

/// An action names its cells and spells out its effect, so replaying it depends on neither the
/// selection, the mode nor the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Action {
    Enter {
        cells: CellSet,
        digit: Digit,
        /// The cells that lost their note of this digit.
        #[serde(default, skip_serializing_if = "none_of")]
        ruled_out: CellSet,
    },
    Erase {
        cells: CellSet,
    },
    AddNote {
        cells: CellSet,
        digit: Digit,
        #[serde(default)]
        place: Place,
    },
    RemoveNotes {
        cells: CellSet,
        digits: DigitSet,
        /// Both places, if none is named.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        place: Option<Place>,
    },
    /// Replaces the notes in one place, or with none named makes these the cells' only notes.
    FillNotes {
        notes: Vec<(Cell, DigitSet)>,
        place: Option<Place>,
    },
    /// Replaces the cells' colours.
    Paint {
        cells: CellSet,
        paint: Option<Paint>,
    },
    Restart,
    Undo,
    Redo,
    Rewind {
        undos: usize,
    },
    Check,
    /// A hint was asked for.
    Hint,
    /// A hint's eliminations, and the centre notes that it wrote.
    RuleOut {
        candidates: Vec<(Cell, DigitSet)>,
        notes: Vec<(Cell, DigitSet)>,
    },
    /// The limit of mistakes was reached, or hidden mistakes were looked into. The game is unranked.
    Unrank,
    /// Stands for moves that were made elsewhere. It comes first, and cannot be undone.
    Begin(Start),
    /// Colours the digit's note in these cells.
    PaintNote {
        cells: CellSet,
        digit: Digit,
        paint: Option<Paint>,
    },
    /// What the action before did to the notes, by a variant's rules or automatic notes. Undo takes both back together.
    UpdateNotes {
        added: Vec<(Cell, DigitSet)>,
        removed: Vec<(Cell, DigitSet)>,
    },
    /// The singles that ended the game. There are none if singles could not end it.
    Finish {
        digits: Vec<(Cell, Digit)>,
        helped: bool,
    },
    /// Shows the solution in the cells that lacked it.
    GiveUp {
        digits: Vec<(Cell, Digit)>,
    },
    /// Remembers the position, in place of any earlier bookmark.
    Bookmark,
    ReturnToBookmark,
    /// Strikes a combination out of the list of the cage that starts at this cell, or puts it back.
    Strike {
        cage: Cell,
        digits: DigitSet,
    },
    /// Leaves the cells' other colours, as `RemovePaint` does.
    AddPaint {
        cells: CellSet,
        paint: Paint,
    },
    RemovePaint {
        cells: CellSet,
        paint: Paint,
    },
    /// Draws or erases with the pen. A mark that two cells share is listed for both.
    Draw {
        changes: Vec<PenChange>,
    },
    /// The givens that came out of the fog with the action before. Undo takes both back together.
    Uncover {
        digits: Vec<(Cell, Digit)>,
    },
    /// As `Strike`, for the arrow, diagonal or sandwich on these cells. The digits rise, and may repeat.
    StrikeOnLine {
        line: CellSet,
        digits: Vec<Digit>,
    },
}

/// Where a game stood when it came from a file, or from a link with no room for its early moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// For each cell that has any.
    pub marks: Vec<(Cell, Marks)>,
    pub mistakes: u16,
    pub hints: u16,
    pub helped: bool,
}

fn none_of(cells: &CellSet) -> bool {
    cells.is_empty()
}

impl Action {
    /// How much of the player's thinking the game did.
    pub fn assistance(&self) -> Assistance {
        match self {
            Self::FillNotes { .. } => Assistance::Notes,
            Self::UpdateNotes { added, .. } if !added.is_empty() => Assistance::Notes,
            Self::Rewind { .. }
            | Self::Check
            | Self::Hint
            | Self::GiveUp { .. }
            | Self::Finish { helped: true, .. }
            | Self::Begin(Start { helped: true, .. }) => Assistance::Help,
            _ => Assistance::None,
        }
    }

    /// Whether it is the game's sequel to the player's move, and no step of its own.
    pub fn is_sequel(&self) -> bool {
        matches!(self, Self::UpdateNotes { .. } | Self::Uncover { .. })
    }

    /// The first digit that the action enters against the solution.
    pub fn mistake(&self, solution: &Grid) -> Option<(Cell, Digit)> {
        let &Self::Enter { cells, digit, .. } = self else { return None };
        cells
            .iter()
            .find(|&cell| solution[cell].is_some_and(|right| right != digit))
            .map(|cell| (cell, digit))
    }

    /// Whether the action keeps to the blanks and the digits of this puzzle.
    pub fn fits(&self, clues: &Grid) -> bool {
        let on_board = |cell: Cell| cell.index() < clues.size().side().pow(2);
        let blank = |cell| on_board(cell) && clues[cell].is_none();
        let known = |digits: DigitSet| (digits - clues.size().shape().digits()).is_empty();
        match *self {
            Self::Enter { cells, digit, ruled_out } => {
                known(digit.into()) && cells.iter().chain(ruled_out.iter()).all(blank)
            }
            Self::Erase { cells } => cells.iter().all(blank),
            Self::AddNote { cells, digit, .. } | Self::PaintNote { cells, digit, .. } => {
                known(digit.into()) && cells.iter().all(blank)
            }
            Self::RemoveNotes { cells, digits, .. } => known(digits) && cells.iter().all(blank),
            Self::FillNotes { ref notes, .. } => {
                notes.iter().all(|&(cell, digits)| blank(cell) && known(digits))
            }
            Self::RuleOut { ref candidates, ref notes } => {
                candidates.iter().chain(notes).all(|&(cell, digits)| blank(cell) && known(digits))
            }
            Self::UpdateNotes { ref added, ref removed } => {
                added.iter().chain(removed).all(|&(cell, digits)| blank(cell) && known(digits))
            }
            Self::Finish { ref digits, .. }
            | Self::GiveUp { ref digits }
            | Self::Uncover { ref digits } => {
                digits.iter().all(|&(cell, digit)| blank(cell) && known(digit.into()))
            }
            Self::Paint { cells, .. }
            | Self::AddPaint { cells, .. }
            | Self::RemovePaint { cells, .. } => cells.iter().all(on_board),
            Self::Draw { ref changes } => changes.iter().all(|&(cell, ..)| on_board(cell)),
            Self::Strike { cage, digits } => on_board(cage) && known(digits),
            Self::StrikeOnLine { line, ref digits } => {
                line.iter().all(on_board) && known(digits.iter().copied().collect())
            }
            Self::Begin(ref start) => start.marks.iter().all(|&(cell, marks)| {
                let gone = marks.ruled_out | marks.taken_out.digits;
                let digits = marks.notes.all() | gone | marks.value.into_iter().collect();
                on_board(cell) && known(digits) && (blank(cell) || marks.value == clues[cell])
            }),
            Self::Restart
            | Self::Undo
            | Self::Redo
            | Self::Rewind { .. }
            | Self::Check
            | Self::Hint
            | Self::Bookmark
            | Self::ReturnToBookmark
            | Self::Unrank => true,
        }
    }
}
