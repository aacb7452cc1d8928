//! Keeps every cell's notes in step with the digits on the board.

use sparkdoku_engine::{Cell, DigitSet, Grid};
use sparkdoku_model::game::Action;

use super::writer::BoardWriter;
use crate::app::settings::{Settings, ShowMistakes};

/// What brings the notes up to date, after the digits have changed from `before`. A note that the
/// player took out stays out.
pub(super) fn update(before: &Grid, writer: &BoardWriter, settings: &Settings) -> Action {
    let (board, clues) = (writer.board(), writer.game.puzzle.clues());
    let [earlier, now] = [before, &board].map(|board| trusted(board, writer, settings));
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    for cell in board.shape().cells().filter(|&cell| clues[cell].is_none()) {
        let (marks, allowed) = (writer.marks(cell), now.candidates(cell));
        let notes = marks.notes.all();
        let wanted = match marks.value {
            None if notes.is_empty() => allowed,
            Some(_) if notes.is_empty() => continue,
            _ => board.candidates(cell) - earlier.candidates(cell),
        };
        added.extend(unless_empty(cell, wanted - marks.ruled_out - notes));
        removed.extend(unless_empty(cell, notes - allowed));
    }
    Action::UpdateNotes { added, removed }
}

/// The board without the digits that the player can see are wrong or clash, which remove no notes.
fn trusted(board: &Grid, writer: &BoardWriter, settings: &Settings) -> Grid {
    let (puzzle, mut trusted) = (&writer.game.puzzle, board.clone());
    for (cell, digit) in board.filled().filter(|&(cell, _)| puzzle.clues()[cell].is_none()) {
        let is_doubted = match settings.show_mistakes {
            ShowMistakes::AtOnce => puzzle.solution()[cell] != Some(digit),
            ShowMistakes::Clashes => !board.candidates(cell).contains(digit),
            ShowMistakes::OnCheck => false,
        };
        if is_doubted {
            trusted.set(cell, None);
        }
    }
    trusted
}

fn unless_empty(cell: Cell, digits: DigitSet) -> Option<(Cell, DigitSet)> {
    (!digits.is_empty()).then_some((cell, digits))
}
