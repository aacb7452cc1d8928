//! What the player has found out, as far as their digits and notes show.

use sparkdoku_engine::{Cell, Digit, DigitSet, Grid};

use crate::rules::{Action, History, Marks};

pub struct Knowledge {
    pub board: Grid,
    pub ruled_out: Vec<(Cell, Digit)>,
    /// A note that was the true digit, and was taken out.
    pub lost: Option<(Cell, Digit)>,
}

impl Knowledge {
    /// A missing note counts as an elimination only in a cell whose notes were once complete: anywhere
    /// else it may just not have been written yet.
    pub fn of<'a>(
        solution: &Grid,
        marks: impl Fn(Cell) -> Marks,
        history: &History,
        actions: impl DoubleEndedIterator<Item = &'a Action>,
    ) -> Self {
        let (mut board, mut ruled_out, mut lost) = (Grid::empty(solution.size()), Vec::new(), None);
        solution.shape().cells().for_each(|cell| board.set(cell, marks(cell).value));
        let filled_in = actions.rev().find_map(|action| {
            if let Action::FillNotes { notes, .. } = action { Some(notes) } else { None }
        });
        for (cell, truth) in solution.filled().filter(|&(cell, _)| board[cell].is_none()) {
            let (notes, by_hints) = (marks(cell).notes.all(), marks(cell).ruled_out);
            let candidates = board.candidates(cell) - by_hints;
            let ever = if notes.is_empty() { notes } else { history.once_noted(cell) | notes };
            let covers =
                |digits: DigitSet| !ever.is_empty() && (digits - by_hints - ever).is_empty();
            let was_complete = covers(candidates)
                || filled_in
                    .into_iter()
                    .flatten()
                    .any(|&(at, digits)| at == cell && covers(digits));
            let missing = if was_complete { candidates } else { ever } - notes;
            lost = lost.or(missing.contains(truth).then_some((cell, truth)));
            let gone = if was_complete { by_hints | missing } else { by_hints };
            ruled_out.extend(gone.iter().map(|digit| (cell, digit)));
        }
        Self { board, ruled_out, lost }
    }
}
