//! What the player has found out, as far as their digits and notes show.

use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet, Grid, Rules};

use crate::game::play::{Action, History, Marks, Notes, TakenOut};

pub struct Knowledge {
    pub board: Grid,
    pub ruled_out: Vec<(Cell, Digit)>,
    /// A note that was the true digit, and was taken out.
    pub lost: Option<(Cell, Digit)>,
    /// The candidates that the game left out of the notes because of a digit that has since gone.
    pub stale: Vec<(Cell, DigitSet)>,
}

impl Knowledge {
    /// A missing note counts as an elimination only in a cell whose notes were once complete: anywhere
    /// else it may just not have been written yet.
    pub fn of<'a>(
        (rules, solution): (&Rules, &Grid),
        marks: impl Fn(Cell) -> Marks,
        history: &History,
        actions: impl Iterator<Item = &'a Action>,
    ) -> Self {
        let (mut board, mut ruled_out, mut lost) = (Grid::empty(solution.size()), Vec::new(), None);
        solution.cells().for_each(|cell| board.set(cell, marks(cell).value));
        let (automatic, mut stale) = (AutomaticNotes::of(actions, solution), Vec::new());
        for (cell, truth) in solution.filled().filter(|&(cell, _)| board[cell].is_none()) {
            let (notes, by_hints) = (marks(cell).notes.all(), marks(cell).ruled_out);
            let candidates = rules.candidates_in(&board, cell) - by_hints;
            let ever = if notes.is_empty() { notes } else { history.once_noted(cell) | notes };
            let covers =
                |digits: DigitSet| !ever.is_empty() && (digits - by_hints - ever).is_empty();
            let AutomaticNotes { filled, removed, .. } = automatic[cell.index()];
            let was_complete = covers(candidates) || filled.is_some_and(covers);
            let removed = (removed & candidates) - notes;
            let left_out = if was_complete || !removed.is_empty() {
                (candidates - ever) | removed
            } else {
                removed
            };
            stale.extend((!left_out.is_empty()).then_some((cell, left_out)));
            let missing = if was_complete { candidates } else { ever } - notes - left_out;
            let TakenOut { digits, was_filled } = marks(cell).taken_out;
            let is_lost = missing.contains(truth) || was_filled && digits.contains(truth);
            lost = lost.or(is_lost.then_some((cell, truth)));
            let gone = if was_complete { by_hints | missing } else { by_hints };
            ruled_out.extend(gone.iter().map(|digit| (cell, digit)));
        }
        // Fill notes gave none to a cell that held a digit, or whose only candidate was taken. Such
        // cells get theirs too, if all the others have notes.
        let is_bare = |&cell: &Cell| board[cell].is_none() && marks(cell).notes.all().is_empty();
        let bare = || solution.cells().filter(is_bare);
        let got_none = |notes: AutomaticNotes| notes.was_entered || notes.filled.is_some();
        if !stale.is_empty() && bare().all(|cell| got_none(automatic[cell.index()])) {
            stale.retain(|(cell, _)| !is_bare(cell));
            stale.extend(bare().map(|cell| (cell, rules.candidates_in(&board, cell))));
        }
        Self { board, ruled_out, lost, stale }
    }
}

/// The cells that have a note for just the candidates that are left, and so show what is ruled out.
pub(super) fn fully_noted(
    rules: &Rules,
    board: &Grid,
    ruled_out: &[(Cell, Digit)],
    notes: impl Fn(Cell) -> Notes,
) -> CellSet {
    let is_full = |&cell: &Cell| {
        let is_right =
            |digit| notes(cell).all().contains(digit) != ruled_out.contains(&(cell, digit));
        rules.candidates_in(board, cell).iter().all(is_right)
    };
    board.cells().filter(|&cell| board[cell].is_none()).filter(is_full).collect()
}

/// What the game, and not the player, has done to one cell's notes.
#[derive(Clone, Copy, Default)]
struct AutomaticNotes {
    /// What Fill notes last wrote.
    filled: Option<DigitSet>,
    /// What entries have taken out, unless it was noted or removed by hand since.
    removed: DigitSet,
    /// The cell has held a digit.
    was_entered: bool,
}

impl AutomaticNotes {
    fn of<'a>(actions: impl Iterator<Item = &'a Action>, solution: &Grid) -> Vec<Self> {
        let mut all = vec![Self::default(); solution.size().side().pow(2)];
        for action in actions {
            let (cells, digits, is_automatic) = match *action {
                Action::Enter { cells, digit, ruled_out } => {
                    cells.iter().for_each(|cell| all[cell.index()].was_entered = true);
                    (ruled_out, digit.into(), true)
                }
                Action::AddNote { cells, digit, .. } => (cells, digit.into(), false),
                Action::RemoveNotes { cells, digits, .. } => (cells, digits, false),
                Action::FillNotes { ref notes, .. } => {
                    for &(cell, digits) in notes {
                        let notes = &mut all[cell.index()];
                        (notes.filled, notes.removed) = (Some(digits), notes.removed - digits);
                    }
                    continue;
                }
                Action::UpdateNotes { ref added, ref removed } => {
                    for &(cell, digits) in added {
                        all[cell.index()].removed = all[cell.index()].removed - digits;
                    }
                    for &(cell, digits) in removed {
                        all[cell.index()].removed = all[cell.index()].removed | digits;
                    }
                    continue;
                }
                Action::Restart => {
                    all.fill(Self::default());
                    continue;
                }
                _ => continue,
            };
            for cell in cells.iter() {
                let removed = &mut all[cell.index()].removed;
                *removed = if is_automatic { *removed | digits } else { *removed - digits };
            }
        }
        all
    }
}
