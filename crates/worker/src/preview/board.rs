//! Carries out the early moves on a replay, by the rules that the game will apply to them again.

use sparkdoku_engine::{Cell, CellSet, Digit, Puzzle};
use sparkdoku_model::{
    game::{Action, EarlyMove, Intent, Log, Mode, PaintTarget, Position, Replay, stepped},
    settings::{EntryOrder, Settings},
};

pub struct Board {
    pub puzzle: Puzzle,
    replay: Replay,
    pub cursor: Cell,
    pub selected: CellSet,
    pub mode: Mode,
    pub held: Option<Digit>,
}

impl Board {
    /// `None` if it has no empty cell.
    pub fn new(puzzle: Puzzle, log: &Log, mode: Mode, settings: &Settings) -> Option<Self> {
        let mut replay = Replay::of_log(puzzle.clues(), log);
        let cursor =
            puzzle.clues().shape().cells().find(|&cell| replay.marks(cell).value.is_none())?;
        if log.0.is_empty()
            && let Some(notes) = replay.position(&puzzle).automatic_notes(settings)
        {
            replay.perform(&notes);
        }
        let mode = mode.within(settings.note_style);
        Some(Self { puzzle, replay, cursor, selected: cursor.into(), mode, held: None })
    }

    pub fn position(&self) -> Position<'_> {
        self.replay.position(&self.puzzle)
    }

    pub fn play(&mut self, early: EarlyMove, settings: &Settings) {
        let before = self.position().board();
        let Some(action) = self.take(early, settings).filter(|it| it.fits(self.puzzle.clues()))
        else {
            return;
        };
        if !self.position().is_over()
            && !self.replay.perform(&action).is_empty()
            && let Some(notes) = self.position().update_notes_after(&action, &before, settings)
        {
            self.replay.perform(&notes);
        }
    }

    /// Carries out a move that leaves the marks alone, or returns the action for one that doesn't.
    fn take(&mut self, early: EarlyMove, settings: &Settings) -> Option<Action> {
        let picks_up = settings.entry_order == EntryOrder::DigitFirst && self.mode != Mode::Colour;
        let (position, selected) = (self.position(), self.selected);
        let intent = Intent { position, settings, selected, target: PaintTarget::Cell };
        match early {
            EarlyMove::Select(cell) => (self.cursor, self.selected) = (cell, cell.into()),
            EarlyMove::Step(by, extend) => {
                self.cursor = stepped(self.cursor, by.into(), self.puzzle.clues().shape());
                self.selected =
                    if extend { selected | self.cursor.into() } else { self.cursor.into() };
            }
            EarlyMove::SetMode(mode) => self.mode = mode.within(settings.note_style),
            EarlyMove::Write(digit, None) if picks_up => {
                self.held = Some(digit).filter(|&digit| self.held != Some(digit));
            }
            EarlyMove::Write(digit, mode) => return intent.write(digit, mode.unwrap_or(self.mode)),
            EarlyMove::Confirm => return intent.write(self.held.filter(|_| picks_up)?, self.mode),
            EarlyMove::Erase => return Some(intent.erase(self.mode)),
            EarlyMove::Undo => return Some(Action::Undo),
            EarlyMove::Redo => return Some(Action::Redo),
        }
        None
    }
}
