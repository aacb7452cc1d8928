//! Works out the action that a move means, given the selection, the board and the settings.

use serde::{Deserialize, Serialize};
use sparkdoku_engine::{Cell, CellSet, Digit, DigitSet};

use super::{Action, Marks, Mode, Paint, Place, Position, pen_marks, singles};
use crate::settings::{NoteStyle, Settings};

/// What applying a hint does.
#[derive(Clone, Debug, PartialEq)]
pub enum HintEffect {
    Erase(CellSet),
    /// Puts a note back.
    Restore(Cell, Digit),
    /// Adds these notes.
    Refill(Vec<(Cell, DigitSet)>),
    Place(Cell, Digit),
    /// For each cell, the candidates that go and those that stay.
    RuleOut(Vec<(Cell, DigitSet, DigitSet)>),
}

/// What a colour goes on, in the selected cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum PaintTarget {
    #[default]
    Cell,
    /// The next digit key says which note.
    Choosing,
    Note(Digit),
}

pub struct Intent<'a> {
    pub position: Position<'a>,
    pub settings: &'a Settings,
    pub selected: CellSet,
    pub target: PaintTarget,
}

impl Intent<'_> {
    /// Writes in the cells that lack the digit. If none does, takes it out of them all.
    pub fn write(&self, digit: Digit, mode: Mode) -> Option<Action> {
        let is_grid = self.settings.note_style == NoteStyle::Grid;
        Some(match mode {
            Mode::Digit => self.enter(digit),
            Mode::Note | Mode::Centre if is_grid => self.note(digit, None),
            Mode::Note => self.note(digit, Some(Place::Corner)),
            Mode::Centre => self.note(digit, Some(Place::Centre)),
            Mode::Colour => self.paint(*Paint::ALL.get(digit.index())?),
            Mode::Pen => return None,
        })
    }

    fn enter(&self, digit: Digit) -> Action {
        let cells = self.writable(|marks| marks.value != Some(digit));
        if cells.is_empty() {
            return Action::Erase { cells: self.writable(|_| true) };
        }
        Action::Enter { cells, digit, ruled_out: self.ruled_out(cells, digit) }
    }

    /// The cells that lose their note of the digit when it is entered in `cells`.
    fn ruled_out(&self, cells: CellSet, digit: Digit) -> CellSet {
        let (position, mut board) = (self.position, self.position.board());
        cells.iter().for_each(|cell| board.set(cell, Some(digit)));
        if !position.removes_notes(&board, cells, digit, self.settings) {
            return CellSet::default();
        }
        let rules = position.rules();
        let peers = cells.iter().flat_map(|cell| rules.stated_peers(cell).iter());
        peers.filter(|&peer| position.marks(peer).notes.all().contains(digit)).collect()
    }

    fn note(&self, digit: Digit, place: Option<Place>) -> Action {
        let cells =
            self.writable(|marks| marks.value.is_none() && !marks.notes.at(place).contains(digit));
        if cells.is_empty() {
            let cells = self.writable(|marks| marks.value.is_none());
            return Action::RemoveNotes { cells, digits: digit.into(), place };
        }
        Action::AddNote { cells, digit, place: place.unwrap_or_default() }
    }

    pub fn paint(&self, paint: Paint) -> Action {
        if let PaintTarget::Note(digit) = self.target {
            let cells = self.with_note(digit);
            let colour = |cell| self.position.marks(cell).note_colours.0[digit.index()];
            let is_new = cells.iter().any(|cell| colour(cell) != Some(paint));
            return Action::PaintNote { cells, digit, paint: is_new.then_some(paint) };
        }
        let cells = self.selected;
        let paints = || cells.iter().map(|cell| self.position.marks(cell).paints);
        let is_new = paints().any(|paints| !paints.contains(paint));
        match paints().flat_map(|paints| paints.iter()).any(|other| other != paint) {
            true if is_new => Action::AddPaint { cells, paint },
            true => Action::RemovePaint { cells, paint },
            // This has the same effect, and earlier releases can read it in a link.
            false => Action::Paint { cells, paint: is_new.then_some(paint) },
        }
    }

    /// Takes off the top layer: digits, notes, colours and then the pen's marks. Colours and the
    /// pen's marks come first in their own modes.
    pub fn erase(&self, mode: Mode) -> Action {
        if let (Mode::Colour, PaintTarget::Note(digit)) = (mode, self.target) {
            return Action::PaintNote { cells: self.with_note(digit), digit, paint: None };
        }
        let is_painted =
            self.selected.iter().any(|cell| !self.position.marks(cell).paints.is_empty());
        let filled = self.writable(|marks| marks.value.is_some());
        let noted = self.writable(|marks| !marks.notes.all().is_empty());
        let (is_blank, shape) = ((filled | noted).is_empty(), self.position.puzzle.rules().shape());
        let changes =
            pen_marks::erasing(self.selected, |cell| self.position.marks(cell).pen, shape);
        if !changes.is_empty() && (mode == Mode::Pen || is_blank && !is_painted) {
            Action::Draw { changes }
        } else if is_painted && (mode == Mode::Colour || is_blank) {
            Action::Paint { cells: self.selected, paint: None }
        } else if filled.is_empty() {
            Action::RemoveNotes {
                cells: noted,
                digits: self.position.puzzle.clues().size().shape().digits(),
                place: None,
            }
        } else {
            Action::Erase { cells: filled }
        }
    }

    /// Candidates come from the digits on the board, right or wrong, and never from the solution.
    pub fn fill_notes(&self) -> Action {
        let (board, rules) = (self.position.board(), self.position.rules());
        let blanks = board.cells().filter(|&cell| board[cell].is_none());
        let known = match self.settings.automatic_notes {
            true => &self.position.trusted(&board, self.settings),
            false => &board,
        };
        let notes = |cell| {
            let candidates = rules.candidates_in(known, cell);
            let left = self.position.marks(cell).full_notes(candidates);
            // Eliminations that leave no digit cannot all be right.
            (cell, if left.is_empty() { candidates } else { left })
        };
        Action::FillNotes {
            notes: blanks.map(notes).collect(),
            place: (self.settings.note_style != NoteStyle::Grid).then_some(Place::Centre),
        }
    }

    pub fn place(&self, cell: Cell, digit: Digit) -> Action {
        Action::Enter { cells: cell.into(), digit, ruled_out: self.ruled_out(cell.into(), digit) }
    }

    /// Nothing for a digit that is already known to be right. While mistakes are hidden, learning
    /// that it is right is no hint, but the game is no longer ranked.
    pub fn reveal(&self, cell: Cell) -> Vec<Action> {
        let puzzle = self.position.puzzle;
        match puzzle.solution()[cell].filter(|_| !self.position.is_given(cell)) {
            Some(digit) if self.position.marks(cell).value != Some(digit) => {
                vec![Action::Hint, self.place(cell, digit)]
            }
            Some(_) if !self.settings.shows_mistakes() => vec![Action::Unrank],
            _ => Vec::new(),
        }
    }

    pub fn enter_only_note(&self, cell: Cell) -> Option<Action> {
        let marks = self.position.marks(cell);
        let is_plain = marks.value.is_none() && marks.notes.all().len() == 1;
        marks.notes.all().iter().next().filter(|_| is_plain).map(|digit| self.place(cell, digit))
    }

    /// Filling as many cells as a row has is a convenience. Filling more is help, and so is learning
    /// that singles are not enough.
    pub fn finish(&self) -> Action {
        let digits = singles::finish(self.position.board(), &self.position.rules())
            .filter(|_| self.position.wrong_cells().is_empty())
            .unwrap_or_default();
        let helped = !(1..=self.position.puzzle.clues().size().side()).contains(&digits.len());
        Action::Finish { digits, helped }
    }

    pub fn apply(&self, effect: &HintEffect) -> Action {
        match *effect {
            HintEffect::Erase(cells) => Action::Erase { cells },
            HintEffect::Restore(cell, digit) => {
                let has_centre = !self.position.marks(cell).notes.centre.is_empty();
                Action::AddNote {
                    cells: cell.into(),
                    digit,
                    place: if has_centre { Place::Centre } else { Place::Corner },
                }
            }
            HintEffect::Refill(ref cells) => Action::FillNotes {
                notes: cells.iter().map(|&(cell, more)| (cell, self.centre(cell) | more)).collect(),
                place: Some(Place::Centre),
            },
            HintEffect::Place(cell, digit) => self.place(cell, digit),
            HintEffect::RuleOut(ref cells) => {
                // A cell with no note to take out gets the candidates that stay, so the step shows.
                let unchanged = cells.iter().filter(|&&(cell, gone, left)| {
                    let notes = self.position.marks(cell).notes.all();
                    (notes & gone).is_empty() && !(left - notes).is_empty()
                });
                Action::RuleOut {
                    candidates: cells.iter().map(|&(cell, gone, _)| (cell, gone)).collect(),
                    notes: unchanged
                        .map(|&(cell, _, left)| (cell, self.centre(cell) | left))
                        .collect(),
                }
            }
        }
    }

    fn with_note(&self, digit: Digit) -> CellSet {
        self.writable(|marks| marks.value.is_none() && marks.notes.all().contains(digit))
    }

    fn centre(&self, cell: Cell) -> DigitSet {
        self.position.marks(cell).notes.centre
    }

    /// The selected cells that are not givens and pass the test.
    fn writable(&self, test: impl Fn(Marks) -> bool) -> CellSet {
        self.selected
            .iter()
            .filter(|&cell| !self.position.is_given(cell) && test(self.position.marks(cell)))
            .collect()
    }
}
