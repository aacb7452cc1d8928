//! Carries out a move: on the controller itself, or as actions on the board.

use sparkdoku_engine::{Cell, CellSet, Known};

use super::{Controller, Move};
use crate::{
    game::{Action, Intent, Mode, PaintTarget, Position, stepped},
    settings::{EntryOrder, Settings},
};

/// What moves are played on: the game's cell entities, or a replay.
pub trait Board {
    fn position(&self) -> Position<'_>;
    /// See [`History::undos_to_safety`](crate::game::History::undos_to_safety).
    fn undos_to_safety(&self) -> Option<usize>;
    /// Whether the action did anything.
    fn perform(&mut self, action: &Action) -> bool;
}

impl Controller {
    /// Returns the actions that did something, for the log.
    pub fn play(
        &mut self,
        request: &Move,
        board: &mut impl Board,
        settings: &Settings,
    ) -> Vec<Action> {
        let position = board.position();
        let is_open = !position.is_over() || position.is_given_up() && *request == Move::Undo;
        if !is_open
            || !request.fits(position.puzzle.rules().shape())
            || self.change_state(request, position, settings)
        {
            return Vec::new();
        }
        let drawing = self.draw(request, position).map(|action| vec![action]);
        let actions =
            drawing.or_else(|| self.actions(request, board, settings)).unwrap_or_default();
        // No note may change unseen at the player's own hand.
        self.notes_hidden &= !actions.iter().any(|action| {
            matches!(
                action,
                Action::AddNote { .. }
                    | Action::RemoveNotes { .. }
                    | Action::FillNotes { .. }
                    | Action::PaintNote { .. }
                    | Action::RuleOut { .. }
            )
        });
        let mut done = Vec::new();
        for action in actions {
            let before = board.position().board();
            if action.fits(board.position().puzzle.clues()) && board.perform(&action) {
                done.push(action.clone());
                // A given may light more cells, through a trigger.
                while let Some(givens) = board.position().uncover().filter(|it| board.perform(it)) {
                    done.push(givens);
                }
                let update = board.position().update_notes_after(&action, &before, settings);
                done.extend(update.filter(|update| board.perform(update)));
            }
        }
        done
    }

    fn picks_up_digit(&self, settings: &Settings) -> bool {
        settings.entry_order == EntryOrder::DigitFirst
            && !matches!(self.mode, Mode::Colour | Mode::Pen)
    }

    /// Puts the cursor on a cell, and selects `selected`.
    fn reach(&mut self, cell: Cell, selected: CellSet) {
        (self.cursor, self.selected) = (Some(cell), selected);
    }

    /// Whether that was all that the move does.
    fn change_state(&mut self, request: &Move, position: Position, settings: &Settings) -> bool {
        let shape = position.puzzle.rules().shape();
        let is_choosing = self.mode == Mode::Colour && self.target == PaintTarget::Choosing;
        match *request {
            Move::TogglePause => self.paused ^= true,
            _ if self.paused || self.change_pen(request) => {}
            Move::Select(cell) => self.reach(cell, cell.into()),
            Move::Include(cell, true) => self.reach(cell, self.selected | cell.into()),
            Move::Include(cell, false) => self.reach(cell, self.selected - cell.into()),
            Move::SelectEqual(cell) if let Some(digit) = position.marks(cell).value => {
                let is_equal = |&other: &Cell| position.marks(other).value == Some(digit);
                self.selected = shape.cells().filter(is_equal).collect();
            }
            Move::Step { by, extend } if let Some(from) = self.cursor => {
                let cell = stepped(from, by, shape);
                self.reach(cell, if extend { self.selected | cell.into() } else { cell.into() });
            }
            Move::Deselect => (self.selected, self.held) = (CellSet::default(), None),
            Move::SetMode(_) | Move::NextMode => {
                self.mode = request.next_mode(self.mode, self.offered_modes(settings));
                self.target = request.next_target(self.target, shape);
            }
            Move::SetPaintTarget(_) => self.target = request.next_target(self.target, shape),
            Move::ToggleNotesHidden => self.notes_hidden ^= true,
            Move::Write(_, None) if is_choosing => {
                self.target = request.next_target(self.target, shape)
            }
            Move::Write(digit, None) if self.picks_up_digit(settings) => {
                self.held = Some(digit)
                    .filter(|&digit| shape.digits().contains(digit) && self.held != Some(digit));
            }
            _ => return false,
        }
        true
    }

    fn actions(
        &self,
        request: &Move,
        board: &impl Board,
        settings: &Settings,
    ) -> Option<Vec<Action>> {
        let (mode, selected, target) = (self.mode, self.selected, self.target);
        let position = board.position();
        let intent = Intent { position, settings, selected, target };
        let action = match *request {
            _ if request.needs_solution() && position.puzzle.known() == Known::Nothing => {
                return None;
            }
            Move::Write(digit, chosen) => intent.write(digit, chosen.unwrap_or(mode))?,
            Move::Confirm => {
                intent.write(self.held.filter(|_| self.picks_up_digit(settings))?, mode)?
            }
            Move::EnterOnlyNote(cell) if mode != Mode::Colour && !self.notes_hidden => {
                intent.enter_only_note(cell)?
            }
            Move::Paint(paint) => intent.paint(paint),
            Move::Erase => intent.erase(mode),
            Move::Undo => Action::Undo,
            Move::Redo => Action::Redo,
            Move::FillNotes => intent.fill_notes(),
            Move::Restart => Action::Restart,
            Move::Rewind => match board.undos_to_safety() {
                Some(undos) => Action::Rewind { undos },
                // Undo cannot reach a wrong digit that the game began with.
                None => {
                    let erase = Action::Erase { cells: position.wrong_cells() };
                    return Some(vec![Action::Rewind { undos: 0 }, erase]);
                }
            },
            Move::Check => Action::Check,
            Move::Reveal => {
                let cell = self.cursor.filter(|&cell| selected.contains(cell))?;
                return Some(intent.reveal(cell));
            }
            Move::Finish => intent.finish(),
            Move::GiveUp => Action::GiveUp { digits: position.unsolved().collect() },
            Move::Bookmark => Action::Bookmark,
            Move::ReturnToBookmark => Action::ReturnToBookmark,
            Move::Strike(ref sum, ref digits) => sum.strike(digits),
            Move::TakeHint => Action::Hint,
            Move::ApplyHint(ref effect) => intent.apply(effect),
            _ => return None,
        };
        Some(vec![action])
    }
}
