//! Shows the likely effect of each early move. The game applies the true rules later.

use sparkdoku_engine::{Cell, CellSet, Digit, Puzzle};
use sparkdoku_model::{
    game::{Action, EarlyMove, Log, Mode, Paint, Place, Replay, stepped},
    settings::{EntryOrder, Settings},
};

pub struct Board {
    pub puzzle: Puzzle,
    pub replay: Replay,
    pub cursor: Cell,
    pub mode: Mode,
    pub held: Option<Digit>,
    pub is_paused: bool,
}

impl Board {
    pub fn new(puzzle: Puzzle, log: &Log, mode: Mode, is_paused: bool) -> Option<Self> {
        let replay = Replay::of_log(puzzle.clues(), log);
        let cursor =
            puzzle.clues().shape().cells().find(|&cell| replay.marks(cell).value.is_none())?;
        Some(Self { puzzle, replay, cursor, mode, held: None, is_paused })
    }

    pub fn play(&mut self, early: EarlyMove, settings: &Settings) {
        let picks_up = settings.entry_order == EntryOrder::DigitFirst && self.mode != Mode::Colour;
        match early {
            EarlyMove::Tap(cell) => {
                self.cursor = cell;
                if let Some(digit) = self.held.filter(|_| picks_up) {
                    self.perform(self.write(digit, self.mode, settings));
                }
            }
            EarlyMove::Step(by, _) => {
                self.cursor = stepped(self.cursor, by.into(), self.puzzle.clues().shape())
            }
            EarlyMove::Write(digit, None) if picks_up => {
                self.held = Some(digit).filter(|&digit| self.held != Some(digit));
            }
            EarlyMove::Write(digit, mode) => {
                self.perform(self.write(digit, mode.unwrap_or(self.mode), settings))
            }
            EarlyMove::Numeral(..) => {}
            EarlyMove::Erase => self.perform(self.erase()),
            EarlyMove::Undo => self.perform(Action::Undo),
            EarlyMove::SetMode(mode) => self.mode = mode.within(settings.note_style),
        }
    }

    fn perform(&mut self, action: Action) {
        if action.fits(self.puzzle.clues()) {
            self.replay.perform(&action);
        }
    }

    fn write(&self, digit: Digit, mode: Mode, settings: &Settings) -> Action {
        let (cells, marks) = (self.cursor.into(), self.replay.marks(self.cursor));
        match mode {
            Mode::Digit if marks.value == Some(digit) => Action::Erase { cells },
            Mode::Digit => {
                let (clues, peers) =
                    (self.puzzle.clues(), self.puzzle.clues().shape().peers(self.cursor));
                let is_doubted =
                    settings.shows_mistakes() && self.puzzle.solution()[self.cursor] != Some(digit);
                let removes = (settings.remove_notes || settings.automatic_notes) && !is_doubted;
                let ruled_out: CellSet =
                    peers.iter().filter(|&peer| removes && clues[peer].is_none()).collect();
                Action::Enter { cells, digit, ruled_out }
            }
            Mode::Colour => {
                let paint = Paint::ALL.get(digit.index()).copied();
                Action::Paint { cells, paint: paint.filter(|_| paint != marks.paint) }
            }
            _ if marks.notes.all().contains(digit) => {
                Action::RemoveNotes { cells, digits: digit.into(), place: None }
            }
            Mode::Note => Action::AddNote { cells, digit, place: Place::Corner },
            Mode::Centre => Action::AddNote { cells, digit, place: Place::Centre },
        }
    }

    fn erase(&self) -> Action {
        let (cells, marks) = (self.cursor.into(), self.replay.marks(self.cursor));
        match marks.value {
            Some(_) => Action::Erase { cells },
            None => Action::RemoveNotes { cells, digits: marks.notes.all(), place: None },
        }
    }
}
